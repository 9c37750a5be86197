#pragma once

#include <vector>

#include "options.hpp"
#include "pane.hpp"
#include "recorder.hpp"

namespace spikes {

/// Plays the scene on simulated frame times, with no window and no sleeping: for --seconds, or
/// else for one round or the whole capture, whichever is longer. A replay ends the run with it.
std::vector<Run> run_headless(const Options& options, const MaybeCapture& capture,
                              Recorder& recorder);

/// Plays each mode through the same --trials seeded rounds. Progress goes to standard error.
std::vector<Run> run_trials(const Options& options, const MaybeCapture& capture);

}  // namespace spikes
