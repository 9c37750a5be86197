#pragma once

#include <fixstep/pose.hpp>

namespace fixstep::detail {

/// A force, and a torque about the centre of mass.
struct Push {
    Vec2 force;
    float torque = 0;

    [[nodiscard]] bool is_zero() const { return force.x == 0 && force.y == 0 && torque == 0; }
};

inline Push operator+(const Push& a, const Push& b) {
    return {{a.force.x + b.force.x, a.force.y + b.force.y}, a.torque + b.torque};
}

inline Push operator-(const Push& a, const Push& b) {
    return {{a.force.x - b.force.x, a.force.y - b.force.y}, a.torque - b.torque};
}

}  // namespace fixstep::detail
