#pragma once

// The parts of a Box2D 2 world, with their marks and their fingerprints.

#include <cstddef>
#include <cstdint>

#include <fixstep/detail/base/fingerprint.hpp>
#include <fixstep/detail/box2d2/body_internals.hpp>
#include <fixstep/detail/box2d2/box2d_2.hpp>
#include <fixstep/detail/box2d2/next_body.hpp>
#include <fixstep/detail/history/box2d2/world_internals.hpp>
#include <fixstep/detail/history/part.hpp>
#include <fixstep/detail/keep/owned.hpp>

namespace fixstep::detail::engine {

/// Visits each body, fixture and joint.
template <class Visit>
void for_each_piece(b2World& world, Visit visit) {
    for (b2Body* body = world.GetBodyList(); body != nullptr; body = next_body(*body)) {
        visit(*body);
        for (b2Fixture* each = body->GetFixtureList(); each != nullptr; each = each->GetNext()) {
            visit(*each);
        }
    }
    for (b2Joint* joint = world.GetJointList(); joint != nullptr; joint = joint->GetNext()) {
        visit(*joint);
    }
}

inline void mark_parts(b2World& world) {
    for (b2Body* body = world.GetBodyList(); body != nullptr; body = next_body(*body)) {
        set_mark(*body, Mark::known_to_history, true);
    }
    for (b2Joint* joint = world.GetJointList(); joint != nullptr; joint = joint->GetNext()) {
        index_of(*joint) = -1;
    }
}

inline bool is_marked(b2Body& body) {
    return has_mark(body, Mark::known_to_history);
}

/// A fixture has no room for a mark of its own.
inline bool is_marked(b2Fixture& fixture) {
    return is_marked(*fixture.GetBody());
}

inline bool is_marked(b2Joint& joint) {
    return index_of(joint) != 0;
}

inline Part part_of(b2Body& body) {
    const Owned id = as_owned(&body);
    Fingerprint print;
    print.add(id.key, body.GetType(), body.GetPosition(), body.GetAngle(), body.GetLinearVelocity(),
              body.GetAngularVelocity(), body.GetMass(), body.GetInertia(), body.GetLocalCenter(),
              body.GetLinearDamping(), body.GetAngularDamping(), body.GetGravityScale(),
              body.IsBullet(), body.IsSleepingAllowed(), body.IsFixedRotation(), is_enabled(body));
    return {id, {}, print.value(), is_marked(body)};
}

inline void add_outline(Fingerprint& print, const b2Shape& shape) {
    if (shape.m_type == b2Shape::e_circle) {
        print.add(static_cast<const b2CircleShape&>(shape).m_p);
    } else if (shape.m_type == b2Shape::e_edge) {
        const auto& edge = static_cast<const b2EdgeShape&>(shape);
        print.add(edge.m_vertex1, edge.m_vertex2);
    } else if (shape.m_type == b2Shape::e_polygon) {
        const auto& polygon = static_cast<const b2PolygonShape&>(shape);
        print.add_bytes(polygon.m_vertices,
                        sizeof(b2Vec2) * static_cast<std::size_t>(polygon.m_count));
    } else {
        const auto& chain = static_cast<const b2ChainShape&>(shape);
        print.add_bytes(chain.m_vertices, sizeof(b2Vec2) * static_cast<std::size_t>(chain.m_count));
    }
}

inline Part part_of(b2Fixture& fixture) {
    const Owned id = as_owned(&fixture);
    const b2Filter& filter = fixture.GetFilterData();
    Fingerprint print;
    print.add(id.key, fixture.GetDensity(), fixture.GetFriction(), fixture.GetRestitution(),
              fixture.IsSensor(), filter.categoryBits, filter.maskBits, filter.groupIndex,
              fixture.GetShape()->m_radius);
#ifdef b2_lengthUnitsPerMeter  // from 2.4.1 on
    print.add(fixture.GetRestitutionThreshold());
#endif
    add_outline(print, *fixture.GetShape());
    return {id, {as_owned(fixture.GetBody())}, print.value(), is_marked(fixture)};
}

inline std::size_t size_of(const b2Joint& joint) {
    switch (joint.GetType()) {
        case e_distanceJoint:
            return sizeof(b2DistanceJoint);
        case e_frictionJoint:
            return sizeof(b2FrictionJoint);
        case e_gearJoint:
            return sizeof(b2GearJoint);
        case e_motorJoint:
            return sizeof(b2MotorJoint);
        case e_mouseJoint:
            return sizeof(b2MouseJoint);
        case e_prismaticJoint:
            return sizeof(b2PrismaticJoint);
        case e_pulleyJoint:
            return sizeof(b2PulleyJoint);
        case e_revoluteJoint:
            return sizeof(b2RevoluteJoint);
        case e_weldJoint:
            return sizeof(b2WeldJoint);
        case e_wheelJoint:
            return sizeof(b2WheelJoint);
#ifdef B2_ROPE_JOINT_H  // until 2.4.0
        case e_ropeJoint:
            return sizeof(b2RopeJoint);
#endif
        default:
            return sizeof(b2Joint);
    }
}

/// What a kind of joint adds to b2Joint is its settings, and what only a step changes.
inline Part part_of(b2Joint& joint) {
    const Owned id = as_owned(&joint);
    Fingerprint print;
    print.add(id.key, joint.GetCollideConnected());
    print.add_bytes(reinterpret_cast<const char*>(&joint) + sizeof(b2Joint),
                    size_of(joint) - sizeof(b2Joint));
    return {id,
            {as_owned(joint.GetBodyA()), as_owned(joint.GetBodyB())},
            print.value(),
            is_marked(joint)};
}

template <class Visit>
void for_each_part(b2World& world, Visit visit) {
    Fingerprint print;
    print.add(world.GetGravity(), world.GetAllowSleeping(), world.GetWarmStarting(),
              world.GetContinuousPhysics(), world.GetSubStepping(), world.GetAutoClearForces());
    visit(Part{{}, {}, print.value()});
    for_each_piece(world, [&](auto& piece) { visit(part_of(piece)); });
}

}  // namespace fixstep::detail::engine
