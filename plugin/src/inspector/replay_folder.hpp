#pragma once

#include <string>

#include "../replay/destination.hpp"

namespace fixstep::detail {

/// Whether `path` is a folder, or ends in a separator.
bool names_a_folder(const std::string& path);

/// Each try gets a name that sorts after those of all earlier ones: try-000012-cave-2.replay
Destination folder_destination(const std::string& folder, const std::string& level);

/// Throws std::runtime_error if it isn't there and can't be made, or is full of tries.
void prepare_folder(const std::string& folder);

}  // namespace fixstep::detail
