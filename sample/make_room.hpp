#pragma once

#include <filesystem>

#include "options.hpp"

namespace spikes {

/// Moves a file that is there aside, as fixstep does with replays. Returns the path to write to, or
/// an empty one if no file can be made.
std::filesystem::path make_room_for(const OutputFile& file);

}  // namespace spikes
