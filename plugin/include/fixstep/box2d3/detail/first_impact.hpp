#pragma once

#include <cmath>

#include <fixstep/box2d3/detail/api.hpp>
#include <fixstep/stepping/detail/course.hpp>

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

inline bool kept_apart_by_a_joint(b2BodyId a, b2BodyId b) {
    bool apart = false;
    for_each_id(a, b2Body_GetJointCount(a), b2Body_GetJoints, [&](b2JointId joint) {
        const bool joins =
            same_id(b2Joint_GetBodyA(joint), b) || same_id(b2Joint_GetBodyB(joint), b);
        apart = apart || (joins && !b2Joint_GetCollideConnected(joint));
    });
    return apart;
}

inline b2Vec2 middle_of(const b2ShapeProxy& shape) {
    b2Vec2 sum{0, 0};
    for (int i = 0; i < shape.count; ++i) {
        sum += shape.points[i];
    }
    return (1 / static_cast<float>(shape.count)) * sum;
}

/// A little smaller all around, so that what it rests or slides on doesn't stop it.
inline b2ShapeProxy shrunk(b2ShapeProxy shape) {
    if (shape.radius > 2 * graze || shape.count < 3) {
        shape.radius = b2MaxFloat(shape.radius - graze, 0);
        return shape;
    }
    const b2ShapeProxy whole = shape;
    const b2Vec2 middle = middle_of(whole);
    const auto normal = [&](int i) {
        return b2Normalize(b2RightPerp(whole.points[(i + 1) % whole.count] - whole.points[i]));
    };
    float depth = 3 * graze;  // a cast stops one graze short of a sharp shape
    for (int i = 0; i < whole.count; ++i) {
        depth = b2MinFloat(depth, b2Dot(normal(i), whole.points[i] - middle) / 2);
    }
    for (int i = 0; i < whole.count; ++i) {
        const b2Vec2 earlier = normal((i + whole.count - 1) % whole.count);
        shape.points[i] -= depth / (1 + b2Dot(earlier, normal(i))) * (earlier + normal(i));
    }
    return shape;
}

/// For shapes that overlap already: whether A goes further in. Box2D 3 can end a step so.
inline bool goes_deeper(const b2TOIInput& cast) {
    const b2ShapeProxy middle{{middle_of(cast.proxyA)}, 1, 0};
    const b2DistanceOutput gap = core_distance(middle, b2GetSweepTransform(&cast.sweepA, 0),
                                               cast.proxyB, b2GetSweepTransform(&cast.sweepB, 0));
    const b2Vec2 travel = (cast.sweepA.c2 - cast.sweepA.c1) - (cast.sweepB.c2 - cast.sweepB.c1);
    return gap.distance > 0 && b2Dot(gap.normal, travel) > graze;
}

/// The share of its next substep that a body covers before it hits anything; at most `limit`.
inline float share_before_impact(b2WorldId world, b2BodyId body, float dt, float limit) {
    if (b2Body_GetType(body) != b2_dynamicBody || !b2Body_IsAwake(body)) {
        return limit;
    }
    const Position origin = b2Body_GetPosition(body);
    const Course own = course_of(body, origin, dt);
    for_each_id(body, b2Body_GetShapeCount(body), b2Body_GetShapes, [&](b2ShapeId shape) {
        const b2ShapeProxy whole = proxy_of(shape);
        const float reach = reach_of(whole, own.centre);
        if (b2Shape_IsSensor(shape) || own.is_slight(reach)) {
            return;
        }
        b2TOIInput cast{shrunk(whole), {}, sweep_along(own), {}, 0};
        for_each_shape_in(world, origin, own.bounds(reach + whole.radius), [&](b2ShapeId other) {
            const b2BodyId others_body = b2Shape_GetBody(other);
            if (limit <= 0 || same_id(others_body, body) || b2Shape_IsSensor(other) ||
                !filters_agree(shape, other)) {
                return;
            }
            cast.proxyB = proxy_of(other);
            cast.sweepB = sweep_along(course_of(others_body, origin, dt));
            cast.maxFraction = limit;
            const float share = time_of_impact(&cast).fraction;
            if (share < limit && (share > 0 || goes_deeper(cast)) &&
                !kept_apart_by_a_joint(body, others_body)) {
                limit = share;
            }
        });
    });
    return limit;
}

}  // namespace fixstep::detail::box2d3
