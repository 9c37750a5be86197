#pragma once

#include <vector>

#include "options.hpp"
#include "pane.hpp"
#include "recorder.hpp"

namespace spikes {

/// Plays until the window is closed, the program is interrupted or --seconds have passed.
std::vector<Run> run_window(const Options& options, const MaybeCapture& capture,
                            Recorder& recorder);

}  // namespace spikes
