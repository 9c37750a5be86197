#pragma once

#include <string>

#include <fixstep/text/detail/paths.hpp>

namespace fixstep::detail {

/// Whether `path` is a folder, or ends in a separator.
bool names_a_folder(const std::string& path);

/// Throws std::runtime_error if it isn't there and can't be made.
void make_folder(const std::string& folder);

/// A path that no file has, and that sorts after those of all earlier tries:
/// try-000012-cave-2.replay
NamedPath next_replay_in(const std::string& folder, const std::string& level);

}  // namespace fixstep::detail
