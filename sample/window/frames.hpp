#pragma once

// The sample throttles, stalls and graphs its frames with the inspector's own parts. A game gets
// them through fixstep::sfml::Inspector.

#include <fixstep/detail/inspector/filled_rect.hpp>

#include "src/inspector/frame_graph.hpp"
#include "src/inspector/pacer.hpp"

namespace spikes {

using Graph = fixstep::detail::FrameGraph;
using Pacer = fixstep::detail::Pacer;
using FilledRect = fixstep::detail::FilledRect;

}  // namespace spikes
