#pragma once

#include <fixstep/pose.hpp>

namespace fixstep::detail {

/// A force, and a torque about the centre of mass.
struct Push {
    Vec2 force;
    float torque = 0;

    [[nodiscard]] bool is_zero() const { return force.x == 0 && force.y == 0 && torque == 0; }
};

}  // namespace fixstep::detail
