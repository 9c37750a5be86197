#pragma once

#include <string>

namespace spikes {

/// One line on standard error, whatever characters the message holds.
void say(const std::string& message);

}  // namespace spikes
