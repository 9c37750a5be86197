#pragma once

// Whether Box2D would make an impact where a cast says that two shapes meet. In each cast, A is the
// body that is predicted.

#include <fixstep/detail/box2d3/api.hpp>

namespace fixstep::detail::box2d3 {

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
inline b2ShapeProxy shrunk(b2ShapeProxy shape, float graze) {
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

inline b2Vec2 travel_of(const b2TOIInput& cast) {
    return (cast.sweepA.c2 - cast.sweepA.c1) - (cast.sweepB.c2 - cast.sweepB.c1);
}

/// The way from A's middle to B, as the cast starts.
inline b2DistanceOutput gap_from_middle(const b2TOIInput& cast) {
    const b2ShapeProxy middle{{middle_of(cast.proxyA)}, 1, 0};
    return core_distance(middle, b2GetSweepTransform(&cast.sweepA, 0), cast.proxyB,
                         b2GetSweepTransform(&cast.sweepB, 0));
}

/// For shapes that overlap already: whether A goes further in. Box2D 3 can end a step so.
inline bool goes_deeper(const b2TOIInput& cast, float graze) {
    const b2DistanceOutput gap = gap_from_middle(cast);
    return gap.distance > 0 && b2Dot(gap.normal, travel_of(cast)) > graze;
}

/// For a B that is a link of a chain: whether A can't hit its solid side. That is so if A's middle
/// is on its open side, or if all of A moves out of it. `swing` is how far turning takes A's
/// corners.
inline bool passes_link(const b2TOIInput& cast, float swing) {
    const b2Transform link = b2GetSweepTransform(&cast.sweepB, 0);
    const b2Vec2* ends = cast.proxyB.points;
    const b2Vec2 outwards = b2RotateVector(link.q, b2Normalize(b2RightPerp(ends[1] - ends[0])));
    const b2Vec2 middle =
        b2TransformPoint(b2GetSweepTransform(&cast.sweepA, 0), middle_of(cast.proxyA));
    return b2Dot(outwards, middle - b2TransformPoint(link, ends[0])) < 0 ||
           b2Dot(outwards, travel_of(cast)) > swing;
}

}  // namespace fixstep::detail::box2d3
