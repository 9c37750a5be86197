#pragma once

#include <fixstep/box2d/detail/box2d_2_4.hpp>
#include <fixstep/box2d/pose_of.hpp>
#include <fixstep/pose.hpp>
#include <fixstep/stepping/detail/blend_pose.hpp>

namespace fixstep::detail {

inline bool same_pose(const Pose& a, const Pose& b) {
    return a.position.x == b.position.x && a.position.y == b.position.y && a.angle == b.angle;
}

/// Where one b2World::Step took a body.
struct Motion {
    b2Body* body = nullptr;
    Pose from;
    Pose to;
};

inline Pose pose_during(const Motion& motion, const b2Body& body, double alpha) {
    const b2Vec2& centre = body.GetLocalCenter();
    return unless_set(
        blend_about({centre.x, centre.y}, motion.from, motion.to, alpha, b2_linearSlop), motion.to,
        pose_of(body));
}

}  // namespace fixstep::detail
