#pragma once

#include <string>

#include "../text/paths.hpp"
#include "../text/safe_text.hpp"

namespace fixstep::detail {

/// Where a replay is saved.
struct Destination {
    std::string name;  ///< For messages.
    SafeText::Open open;
};

/// The path gets the newest replay, and older ones stand beside it. Throws std::runtime_error if it
/// names a file that is no replay, or its folder is missing.
Destination file_destination(const NamedPath& path);

/// Says that it couldn't be written.
std::string unwritable(const std::string& name);

}  // namespace fixstep::detail
