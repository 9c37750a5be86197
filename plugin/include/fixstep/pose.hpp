#pragma once

#include <fixstep/detail/cxx17.hpp>

namespace fixstep {

/// A point in the world, in metres.
struct Vec2 {
    float x = 0;
    float y = 0;
};

struct Pose {
    Vec2 position;
    float angle = 0;  ///< Radians, not wrapped, as in Box2D.
};

}  // namespace fixstep
