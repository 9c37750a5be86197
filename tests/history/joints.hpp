#pragma once

// Every kind of joint, userData, and what the engine reports, on either engine.

#include <cstddef>
#include <cstdint>
#include <utility>
#include <vector>

#include "support/worlds.hpp"

#if FIXSTEP_BOX2D_VERSION < 30

using Joint = b2Joint*;
inline constexpr std::size_t joint_kinds = 10;

/// A gear needs two joints under it, so it adds three.
inline void add_joint(World& world, std::size_t kind, Body ground, Body a, Body b,
                      std::vector<Joint>& joints) {
    const b2Vec2 at = b->GetPosition();
    const auto add = [&](auto definition, auto... more) {
        definition.Initialize(a, b, more...);
        joints.push_back(world.CreateJoint(&definition));
    };
    const auto pin = [&](Body body) {
        b2RevoluteJointDef definition;
        definition.Initialize(ground, body, body->GetPosition());
        return world.CreateJoint(&definition);
    };
    b2MouseJointDef mouse;
    b2GearJointDef gear;
    switch (kind) {
        case 0:
            return add(b2DistanceJointDef(), a->GetPosition(), at);
        case 1:
            return add(b2FrictionJointDef(), at);
        case 2:
            return add(b2MotorJointDef());
        case 3:
            return add(b2PrismaticJointDef(), at, b2Vec2(1, 0));
        case 4:
            return add(b2PulleyJointDef(), b2Vec2(-5, 30), b2Vec2(5, 30), a->GetPosition(), at,
                       1.5F);
        case 5:
            return add(b2RevoluteJointDef(), at);
        case 6:
            return add(b2WeldJointDef(), at);
        case 7:
            return add(b2WheelJointDef(), at, b2Vec2(0, 1));
        case 8:
            mouse.bodyA = ground;
            mouse.bodyB = b;
            mouse.target = at;
            mouse.maxForce = 50;
#ifdef b2_lengthUnitsPerMeter  // from 2.4.1 on
            mouse.stiffness = 20;
#endif
            return joints.push_back(world.CreateJoint(&mouse));
        default:
            gear.bodyA = a;
            gear.bodyB = b;
            gear.joint1 = pin(a);
            gear.joint2 = pin(b);
            joints.insert(joints.end(), {gear.joint1, gear.joint2, world.CreateJoint(&gear)});
    }
}

inline void destroy_joint(World& world, Joint joint) {
    world.DestroyJoint(joint);
}

inline void add_part(Body body) {
    b2CircleShape circle;
    circle.m_radius = 0.3F;
    circle.m_p = {0.4F, 0};
    body->CreateFixture(&circle, 1);
}

inline void destroy_part(Body body) {
    if (shape_of(body)->GetNext() != nullptr) {
        body->DestroyFixture(shape_of(body));
    }
}

/// A void* in 2.4.0, and a struct since.
template <class Thing>
void set_tag(Thing* thing, void* tag) {
#ifdef B2_API
    thing->GetUserData().pointer = reinterpret_cast<std::uintptr_t>(tag);
#else
    thing->SetUserData(tag);
#endif
}

template <class Thing>
std::uintptr_t tag_of(Thing* thing) {
#ifdef B2_API
    return thing->GetUserData().pointer;
#else
    return reinterpret_cast<std::uintptr_t>(thing->GetUserData());
#endif
}

/// A hash of the listener's calls.
class Calls : b2ContactListener {
public:
    explicit Calls(World& world) { world.SetContactListener(this); }
    std::uint64_t take() { return std::exchange(hash_, {}).value(); }

private:
    void note(float kind, const b2Contact* contact) {
        hash_.add(kind, contact->GetFixtureA()->GetBody()->GetPosition().x,
                  contact->GetFixtureB()->GetBody()->GetPosition().x, contact->GetChildIndexA());
    }
    void BeginContact(b2Contact* contact) override { note(1, contact); }
    void EndContact(b2Contact* contact) override { note(2, contact); }
    void PreSolve(b2Contact* contact, const b2Manifold* /*old*/) override { note(3, contact); }
    void PostSolve(b2Contact* contact, const b2ContactImpulse* impulse) override {
        note(impulse->normalImpulses[0], contact);
    }

    fixstep::detail::Hash hash_;
};

#else

using Joint = b2JointId;
inline constexpr std::size_t joint_kinds = 7;

inline void add_joint(World& world, std::size_t kind, Body /*ground*/, Body a, Body b,
                      std::vector<Joint>& joints) {
    const auto add = [&](auto definition, auto create) {
        definition.base.bodyIdA = *a;
        definition.base.bodyIdB = *b;
        definition.base.localFrameA.p = b2Body_GetLocalPoint(*a, b2Body_GetPosition(*b));
        joints.push_back(create(world, &definition));
    };
    switch (kind) {
        case 0:
            return add(b2DefaultDistanceJointDef(), b2CreateDistanceJoint);
        case 1:
            return add(b2DefaultFilterJointDef(), b2CreateFilterJoint);
        case 2:
            return add(b2DefaultMotorJointDef(), b2CreateMotorJoint);
        case 3:
            return add(b2DefaultPrismaticJointDef(), b2CreatePrismaticJoint);
        case 4:
            return add(b2DefaultRevoluteJointDef(), b2CreateRevoluteJoint);
        case 5:
            return add(b2DefaultWeldJointDef(), b2CreateWeldJoint);
        default:
            return add(b2DefaultWheelJointDef(), b2CreateWheelJoint);
    }
}

inline void destroy_joint(World& /*world*/, Joint joint) {
    b2DestroyJoint(joint);
}

inline void add_part(Body body) {
    const b2ShapeDef shape = shape_with_events(false);
    const b2Circle circle{{0.4F, 0}, 0.3F};
    b2CreateCircleShape(*body, &shape, &circle);
}

inline void destroy_part(Body body) {
    if (b2Body_GetShapeCount(*body) > 1) {
        b2DestroyShape(shape_of(body), true);
    }
}

inline void set_tag(Body body, void* tag) {
    b2Body_SetUserData(*body, tag);
}
inline void set_tag(Shape shape, void* tag) {
    b2Shape_SetUserData(shape, tag);
}
inline void set_tag(Joint joint, void* tag) {
    b2Joint_SetUserData(joint, tag);
}
inline std::uintptr_t tag_of(Body body) {
    return reinterpret_cast<std::uintptr_t>(b2Body_GetUserData(*body));
}
inline std::uintptr_t tag_of(Shape shape) {
    return reinterpret_cast<std::uintptr_t>(b2Shape_GetUserData(shape));
}
inline std::uintptr_t tag_of(Joint joint) {
    return reinterpret_cast<std::uintptr_t>(b2Joint_GetUserData(joint));
}

/// A hash of the last step's events.
class Calls {
public:
    explicit Calls(World& world) : world_(world) {}

    [[nodiscard]] std::uint64_t take() const {
        const b2ContactEvents events = b2World_GetContactEvents(world_);
        fixstep::detail::Hash hash;
        hash.add(events.beginCount, events.endCount, events.hitCount);
        for (int i = 0; i < events.beginCount; ++i) {
            hash.add(events.beginEvents[i].shapeIdA.index1, events.beginEvents[i].shapeIdB.index1);
        }
        return hash.value();
    }

private:
    b2WorldId world_;
};

#endif
