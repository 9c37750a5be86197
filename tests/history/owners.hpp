#pragma once

// Objects whose destructors destroy their part of the world, as in most games.

#include <algorithm>
#include <memory>
#include <utility>
#include <vector>

#include <fixstep/keep.hpp>

#include "history/joints.hpp"
#include "support/worlds.hpp"

#if FIXSTEP_BOX2D_VERSION < 30

inline b2Body* handle_of(Body body) {
    return body;
}

inline void destroy_shape(Shape shape) {
    shape->GetBody()->DestroyFixture(shape);
}

inline int joint_count(World& world) {
    return world.GetJointCount();
}

inline void set_gravity_scale(Body body, float scale) {
    body->SetGravityScale(scale);
}

inline void set_damping(Body body, float damping) {
    body->SetLinearDamping(damping);
}

inline void set_motor_speed(Joint revolute, float speed) {
    static_cast<b2RevoluteJoint*>(revolute)->SetMotorSpeed(speed);
}

inline void disable(Body body) {
#if FIXSTEP_BOX2D_VERSION == 23
    body->SetActive(false);
#else
    body->SetEnabled(false);
#endif
}

#else

inline b2BodyId handle_of(Body body) {
    return *body;
}

inline void destroy_shape(Shape shape) {
    b2DestroyShape(shape, true);
}

inline int joint_count(World& world) {
    return b2World_GetCounters(world).jointCount;
}

inline void set_gravity_scale(Body body, float scale) {
    b2Body_SetGravityScale(*body, scale);
}

inline void set_damping(Body body, float damping) {
    b2Body_SetLinearDamping(*body, damping);
}

inline void set_motor_speed(Joint revolute, float speed) {
#ifdef B2_VERSION_MAJOR
    b2RevoluteJoint_SetTargetMotorSpeed(revolute, speed);
#else
    b2RevoluteJoint_SetMotorSpeed(revolute, speed);
#endif
}

inline void disable(Body body) {
    b2Body_Disable(*body);
}

#endif

/// Every object that has been made, and not destroyed. One that is left stays reachable from here.
inline std::vector<const void*>& undestroyed() {
    static auto* const all = new std::vector<const void*>;
    return *all;
}

struct Counted {
    Counted() { undestroyed().push_back(this); }
    Counted(const Counted&) = delete;
    Counted& operator=(const Counted&) = delete;
    ~Counted() {
        auto& all = undestroyed();
        all.erase(std::find(all.begin(), all.end(), this));
    }
};

/// Its body's userData is a tag on the heap, which its destructor finds there and frees.
struct Barrel : Counted {
    Barrel(World& its_world, b2Vec2 place, bool says_so = true)
        : world(&its_world), body(add_box(its_world, place)), says_it_owns(says_so) {
        set_tag(body, tag);
    }
    Barrel(const Barrel&) = delete;
    Barrel& operator=(const Barrel&) = delete;
    ~Barrel() {
        delete reinterpret_cast<int*>(tag_of(body));  // NOLINT(performance-no-int-to-ptr)
        world->DestroyBody(body);
    }

    void keep(fixstep::Keep& keep) {
        keep(health);
        if (says_it_owns) {
            keep.owns(handle_of(body));
        }
    }

    World* world;
    Body body;
    int* tag = new int(7);
    bool says_it_owns;
    int health = 3;
};

/// A second shape on a barrel.
struct Badge : Counted {
    explicit Badge(std::shared_ptr<Barrel> its_barrel) : barrel(std::move(its_barrel)) {
        add_part(barrel->body);
        shape = shape_of(barrel->body);
    }
    Badge(const Badge&) = delete;
    Badge& operator=(const Badge&) = delete;
    ~Badge() { destroy_shape(shape); }

    void keep(fixstep::Keep& keep) {
        keep(barrel);
        keep.owns(shape);
    }

    std::shared_ptr<Barrel> barrel;
    Shape shape{};
};

/// A joint between two bodies. It doesn't keep them alive, so a game must drop it first.
struct Rope : Counted {
    Rope(World& its_world, Body a, Body b) : world(&its_world), ends{a, b} {
        std::vector<Joint> made;
        add_joint(its_world, 5, a, a, b, made);
        joint = made[0];
    }
    Rope(const Rope&) = delete;
    Rope& operator=(const Rope&) = delete;
    ~Rope() { destroy_joint(*world, joint); }

    void keep(fixstep::Keep& keep) const { keep.owns(joint); }

    World* world;
    std::pair<Body, Body> ends;
    Joint joint{};
};

using Barrels = std::vector<std::shared_ptr<Barrel>>;
