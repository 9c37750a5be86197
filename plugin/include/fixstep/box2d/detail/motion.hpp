#pragma once

#include <fixstep/box2d/detail/box2d_2_4.hpp>
#include <fixstep/detail/blend.hpp>
#include <fixstep/pose.hpp>

namespace fixstep::detail {

inline Pose pose_of(const b2Body& body) {
    return {{body.GetPosition().x, body.GetPosition().y}, body.GetAngle()};
}

inline bool same_position(const Pose& a, const Pose& b) {
    return a.position.x == b.position.x && a.position.y == b.position.y;
}

inline bool same_pose(const Pose& a, const Pose& b) {
    return same_position(a, b) && a.angle == b.angle;
}

/// Where one b2World::Step took a body.
struct Motion {
    b2Body* body = nullptr;
    Pose from;
    Pose to;
};

/// How far a turning body's origin swings from a straight line, since it is the centre of mass
/// that travels straight.
inline b2Vec2 swing(const Motion& motion, const b2Vec2& centre, double alpha) {
    const auto arm = [&](float angle) { return b2Mul(b2Rot(angle), centre); };
    return blend(arm(motion.from.angle), arm(motion.to.angle), alpha) -
           arm(blend(motion.from.angle, motion.to.angle, alpha));
}

/// The pose `alpha` of the way through a motion. A position or an angle that is no longer what the
/// step left was set by the game, and is returned as set.
inline Pose pose_during(const Motion& motion, const b2Body& body, double alpha) {
    Pose pose = pose_of(body);
    if (same_position(pose, motion.to)) {
        pose.position = blend(motion.from.position, motion.to.position, alpha);

        // A box's centre comes out a rounding error away from its origin: not worth three sines.
        constexpr float near_origin = 1e-5F;
        const b2Vec2& centre = body.GetLocalCenter();
        if (centre.LengthSquared() > near_origin * near_origin &&
            motion.from.angle != motion.to.angle) {
            const b2Vec2 offset = swing(motion, centre, alpha);
            pose.position = {pose.position.x + offset.x, pose.position.y + offset.y};
        }
    }
    if (pose.angle == motion.to.angle) {
        pose.angle = blend(motion.from.angle, motion.to.angle, alpha);
    }
    return pose;
}

}  // namespace fixstep::detail
