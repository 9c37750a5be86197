#pragma once

#include <string>
#include <vector>

#include <fixstep/detail/inspector/filled_rect.hpp>

#include "frame_graph.hpp"

namespace fixstep::detail {

/// The overlay's panel, for a window of this width: the frame rate and `status`, the graph, the
/// keys, and a `notice`.
std::vector<FilledRect> draw_panel(unsigned width, const std::string& status,
                                   const FrameGraph& graph, const std::string& notice);

}  // namespace fixstep::detail
