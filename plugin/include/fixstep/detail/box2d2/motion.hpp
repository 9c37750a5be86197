#pragma once

#include <fixstep/box2d/pose_of.hpp>
#include <fixstep/detail/base/bits.hpp>
#include <fixstep/detail/box2d2/body_internals.hpp>
#include <fixstep/detail/box2d2/box2d_2.hpp>
#include <fixstep/detail/geometry/blend_pose.hpp>
#include <fixstep/pose.hpp>

namespace fixstep::detail {

inline bool same_pose(const Pose& a, const Pose& b) {
    return a.position.x == b.position.x && a.position.y == b.position.y && a.angle == b.angle;
}

/// Quicker than same_pose, but to this 0 and -0 differ.
inline bool same_bits(const Pose& a, const Pose& b) {
    return ((bits_of(a.position.x) ^ bits_of(b.position.x)) |
            (bits_of(a.position.y) ^ bits_of(b.position.y)) |
            (bits_of(a.angle) ^ bits_of(b.angle))) == 0;
}

/// Where one b2World::Step took a body.
struct Motion {
    b2Body* body = nullptr;
    Pose from;
    Pose to;
};

/// For a body that a step left at `to`. What the game has set since is given as it is.
inline Pose pose_between(const Pose& from, const Pose& to, const b2Body& body, double alpha) {
    const b2Vec2& centre = body.GetLocalCenter();
    const Pose blended = blend_about({centre.x, centre.y}, from, to, alpha, b2_linearSlop);
    const Pose now = pose_of(body);
    if (same_bits(now, to)) {
        return blended;
    }

    // SetTransform makes these two equal. ShiftOrigin moves both, and the motion goes with them.
    const bool was_shifted = !(sweep_of(body).c0 == sweep_of(body).c);
    if (was_shifted) {
        return {{now.position.x + (blended.position.x - to.position.x),
                 now.position.y + (blended.position.y - to.position.y)},
                blended.angle};
    }
    return unless_set(blended, to, now);
}

}  // namespace fixstep::detail
