#pragma once

#include <cmath>
#include <utility>

#include <fixstep/detail/box2d3/api.hpp>
#include <fixstep/detail/box2d3/contacts.hpp>
#include <fixstep/detail/box2d3/impact_rules.hpp>
#include <fixstep/detail/box2d3/pose_store.hpp>
#include <fixstep/detail/geometry/course.hpp>
#include <fixstep/pose.hpp>

namespace fixstep::detail::box2d3 {

/// As seen from `origin`.
inline Course course_of(b2BodyId body, Position origin, float dt) {
    const auto now = b2Body_GetTransform(body);
    const b2Vec2 travel = dt * b2Body_GetLinearVelocity(body);
    return {{relative(now.p, origin), b2Rot_GetAngle(now.q)},
            local_centre(body),
            {travel.x, travel.y},
            dt * b2Body_GetAngularVelocity(body)};
}

inline b2Sweep sweep_along(const Course& course) {
    const Pose from = course.centre_at(0);
    const Pose to = course.centre_at(1);
    return {course.centre,
            from.position,
            to.position,
            {std::cos(from.angle), std::sin(from.angle)},
            {std::cos(to.angle), std::sin(to.angle)}};
}

/// The share of a cast that is free, which is its `maxFraction` if it meets no impact.
inline float free_share(const b2TOIInput& cast, float graze) {
    const float share = time_of_impact(&cast).fraction;
    return share > 0 || goes_deeper(cast, graze) ? share : cast.maxFraction;
}

/// The share of its next substep that a body covers before it hits anything; at most `limit`.
inline float share_before_impact(b2WorldId world, b2BodyId body, const PoseStore& poses, float dt,
                                 float limit) {
    if (b2Body_GetType(body) != b2_dynamicBody || !b2Body_IsAwake(body)) {
        return limit;
    }
    const float slop = graze();
    const Position origin = b2Body_GetPosition(body);
    const Course own = course_of(body, origin, dt);
    for_each_id(body, b2Body_GetShapeCount(body), b2Body_GetShapes, [&](b2ShapeId shape) {
        const b2ShapeProxy whole = proxy_of(shape);
        const float reach = reach_of(whole, own.centre);
        if (b2Shape_IsSensor(shape) || own.is_slight(reach, slop)) {
            return;
        }
        const Contacts contacts(shape, poses, slop);
        bool is_lifted = false;
        b2TOIInput cast{shrunk(whole, slop), {}, sweep_along(own), {}, 0};
        for_each_shape_in(world, origin, own.bounds(reach + whole.radius), [&](b2ShapeId other) {
            const b2BodyId others_body = b2Shape_GetBody(other);
            if (limit <= 0 || same_id(others_body, body) || b2Shape_IsSensor(other) ||
                !filters_agree(shape, other)) {
                return;
            }
            cast.proxyB = proxy_of(other);
            cast.sweepB = sweep_along(course_of(others_body, origin, dt));
            cast.maxFraction = limit;
            if (b2Shape_GetType(other) == b2_chainSegmentShape &&
                passes_link(cast, std::abs(own.turn) * reach)) {
                return;
            }
            float share = free_share(cast, slop);
            if (share < limit && !std::exchange(is_lifted, true)) {  // most casts never need it
                const b2Vec2 lift = contacts.lift();
                cast.sweepA.c1 += lift;
                cast.sweepA.c2 += lift;
                share = free_share(cast, slop);
            }
            if (share < limit && !kept_apart_by_a_joint(body, others_body) &&
                !contacts.passes_through(other, cast, world)) {
                limit = share;
            }
        });
    });
    return limit;
}

}  // namespace fixstep::detail::box2d3
