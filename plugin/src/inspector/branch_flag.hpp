#pragma once

#include <cstddef>
#include <optional>
#include <string>

#include <fixstep/replay.hpp>

namespace fixstep::detail {

/// Does what --branch says, if it is given. Returns a line for the user if the file has several.
std::optional<std::string> use_branch_flag(Replay& replay, std::optional<std::size_t> branch);

}  // namespace fixstep::detail
