#pragma once

#include <string>

#include <fixstep/text/detail/paths.hpp>

#include "../text/safe_text.hpp"

namespace fixstep::detail {

/// Where the tries of one game are saved.
struct Destination {
    std::string name;  ///< For messages.
    SafeText::Open open_first;
    SafeText::Open open_another;

    /// Whether the newest try is in the first file. If not, it is in the one that was opened last.
    bool keeps_newest_in_first = true;
};

/// The path gets the newest replay, and older ones stand beside it. Throws std::runtime_error if it
/// names a file that is no replay, or its folder is missing.
Destination file_destination(const NamedPath& path);

/// Says that it couldn't be written.
std::string unwritable(const std::string& name);

}  // namespace fixstep::detail
