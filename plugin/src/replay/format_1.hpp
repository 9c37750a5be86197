#pragma once

#include "replay_file.hpp"

namespace fixstep::detail {

/// Gives the changes of a file of format 1 today's meaning. False if they would need more than the
/// limit of memory.
[[nodiscard]] bool upgrade_format_1(ReplayFile& file);

}  // namespace fixstep::detail
