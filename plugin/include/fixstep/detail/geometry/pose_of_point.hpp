#pragma once

#include <cmath>

#include <fixstep/pose.hpp>

namespace fixstep::detail {

inline Vec2 rotated(Vec2 v, float angle) {
    const float cosine = std::cos(angle);
    const float sine = std::sin(angle);
    return {cosine * v.x - sine * v.y, sine * v.x + cosine * v.y};
}

/// The pose of a point that is at `local` on a body, and with its negative, the way back.
inline Pose pose_of_point(const Pose& body, Vec2 local) {
    const Vec2 arm = rotated(local, body.angle);
    return {{body.position.x + arm.x, body.position.y + arm.y}, body.angle};
}

}  // namespace fixstep::detail
