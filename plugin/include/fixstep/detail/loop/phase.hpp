#pragma once

#include <fixstep/detail/base/cxx17.hpp>

namespace fixstep::detail {

/// Where in a frame the game's code is running: before the world has stepped, or after. Box2D's own
/// step counts as `before`.
enum class Phase { between_frames, before, after };

}  // namespace fixstep::detail
