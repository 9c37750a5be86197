#pragma once

#include <iosfwd>
#include <string>

#include "replay_file.hpp"

namespace fixstep::detail {

/// Of any format. Throws std::runtime_error that gives `name`, the line and the cause.
ReplayFile read_replay(std::istream& input, const std::string& name);

}  // namespace fixstep::detail
