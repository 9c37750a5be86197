#pragma once

// The sample throttles, stalls and graphs its frames with the inspector's own parts. A game gets
// them through fixstep::sfml::Inspector.

#include <fixstep/inspector/detail/frame_graph.hpp>
#include <fixstep/inspector/detail/pacer.hpp>
#include <fixstep/inspector/detail/patch.hpp>

namespace spikes {

using Graph = fixstep::detail::FrameGraph;
using Pacer = fixstep::detail::Pacer;
using Patch = fixstep::detail::Patch;

}  // namespace spikes
