#pragma once

// The parts of a Box2D 3 world, with their fingerprints. An id has a generation, so they need no
// marks.

#include <cstddef>

#include <fixstep/detail/base/fingerprint.hpp>
#include <fixstep/detail/box2d3/api.hpp>
#include <fixstep/detail/history/box2d3/joint_settings.hpp>
#include <fixstep/detail/history/part.hpp>
#include <fixstep/detail/keep/owned.hpp>

namespace fixstep::detail::engine {

#ifdef B2_VERSION_MAJOR
inline auto& may_sleep = b2Body_IsSleepingEnabled;
#else
inline auto& may_sleep = b2Body_IsSleepEnabled;
#endif

inline Part part_of(b2BodyId body) {
    const auto at = b2Body_GetTransform(body);
    const b2MassData mass = b2Body_GetMassData(body);
    const b2MotionLocks locks = b2Body_GetMotionLocks(body);
    Fingerprint print;
    print.add(as_owned(body).key, b2Body_GetType(body), at.p, at.q.c, at.q.s,
              b2Body_GetLinearVelocity(body), b2Body_GetAngularVelocity(body), mass.mass,
              mass.center, mass.rotationalInertia, b2Body_GetLinearDamping(body),
              b2Body_GetAngularDamping(body), b2Body_GetGravityScale(body), b2Body_IsBullet(body),
              may_sleep(body), b2Body_GetSleepThreshold(body), b2Body_IsEnabled(body),
              locks.linearX, locks.linearY, locks.angularZ);
    return {as_owned(body), {}, print.value()};
}

inline Part part_of(b2ShapeId shape, b2BodyId body) {
    const b2SurfaceMaterial material = b2Shape_GetSurfaceMaterial(shape);
    const b2Filter filter = b2Shape_GetFilter(shape);
    const b2ShapeProxy outline = box2d3::proxy_of(shape);
    Fingerprint print;
    print.add(as_owned(shape).key, b2Shape_GetDensity(shape), material.friction,
              material.restitution, material.rollingResistance, material.tangentSpeed,
              material.userMaterialId, filter.categoryBits, filter.maskBits, filter.groupIndex,
              b2Shape_AreSensorEventsEnabled(shape), b2Shape_AreContactEventsEnabled(shape),
              b2Shape_ArePreSolveEventsEnabled(shape), b2Shape_AreHitEventsEnabled(shape),
              outline.radius);
    print.add_bytes(outline.points, sizeof(b2Vec2) * static_cast<std::size_t>(outline.count));
    return {
        as_owned(shape), {as_owned(body), as_owned(b2Shape_GetParentChain(shape))}, print.value()};
}

inline Part part_of(b2JointId joint) {
    Fingerprint print;
    print.add(as_owned(joint).key);
    add_settings(print, joint);
    return {as_owned(joint),
            {as_owned(b2Joint_GetBodyA(joint)), as_owned(b2Joint_GetBodyB(joint))},
            print.value()};
}

/// `for_each_body(visit)` visits the world's bodies. A chain comes once for each of its segments.
template <class ForEachBody, class Visit>
void for_each_part(b2WorldId world, ForEachBody for_each_body, Visit visit) {
    Fingerprint print;
    print.add(b2World_GetGravity(world), b2World_IsSleepingEnabled(world),
              b2World_IsContinuousEnabled(world), b2World_GetRestitutionThreshold(world),
              b2World_GetHitEventThreshold(world), b2World_GetMaximumLinearSpeed(world));
    visit(Part{{}, {}, print.value()});

    for_each_body([&](b2BodyId body) {
        visit(part_of(body));
        box2d3::for_each_id(body, b2Body_GetShapeCount(body), b2Body_GetShapes, [&](b2ShapeId id) {
            const Part shape = part_of(id, body);
            visit(shape);
            if (const Owned chain = shape.carriers[1]; chain.key != 0) {
                visit(Part{chain, {as_owned(body)}});
            }
        });
        box2d3::for_each_id(body, b2Body_GetJointCount(body), b2Body_GetJoints, [&](b2JointId id) {
            if (box2d3::same_id(b2Joint_GetBodyA(id), body)) {
                visit(part_of(id));
            }
        });
    });
}

}  // namespace fixstep::detail::engine
