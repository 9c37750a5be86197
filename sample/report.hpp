#pragma once

#include <iosfwd>
#include <vector>

#include "options.hpp"
#include "pane.hpp"

namespace spikes {

/// A short table, or JSON.
void print_report(std::ostream& out, const Options& options, const MaybeCapture& capture,
                  const std::vector<Run>& runs);

}  // namespace spikes
