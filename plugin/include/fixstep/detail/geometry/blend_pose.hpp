#pragma once

// How a body is drawn between two substeps. Both engines use it.

#include <fixstep/detail/base/blend.hpp>
#include <fixstep/detail/geometry/pose_of_point.hpp>
#include <fixstep/pose.hpp>

namespace fixstep::detail {

/// The pose `alpha` of the way, for a body whose centre of mass is at `centre` on it. It is that
/// point which travels straight, and the body's origin swings around it.
/// `graze` is 5 mm in the world's own units.
inline Pose blend_about(Vec2 centre, const Pose& from, const Pose& to, double alpha, float graze) {
    Pose pose = blend(from, to, alpha);

    // A box's centre comes out a rounding error away from its origin: not worth three sines.
    const float at_origin = graze / 500;
    if (centre.x * centre.x + centre.y * centre.y > at_origin * at_origin &&
        from.angle != to.angle) {
        const Vec2 straight = blend(rotated(centre, from.angle), rotated(centre, to.angle), alpha);
        const Vec2 turned = rotated(centre, pose.angle);
        pose.position.x += straight.x - turned.x;
        pose.position.y += straight.y - turned.y;
    }
    return pose;
}

/// `blended`, except for what the game has set: each of x, y and the angle that is `now` no longer
/// as the step `left` it.
inline Pose unless_set(const Pose& blended, const Pose& left, const Pose& now) {
    return {{now.position.x == left.position.x ? blended.position.x : now.position.x,
             now.position.y == left.position.y ? blended.position.y : now.position.y},
            now.angle == left.angle ? blended.angle : now.angle};
}

}  // namespace fixstep::detail
