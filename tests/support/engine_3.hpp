#pragma once

#include <cmath>

#include <fixstep/box2d.hpp>

using Shape = b2ShapeId;

#ifdef B2_VERSION_MAJOR
inline auto& enable_sleep = b2Body_EnableSleeping;
#else
inline auto& enable_sleep = b2Body_EnableSleep;
#endif

// NOLINTBEGIN(readability-identifier-naming): these are Box2D 2.4's names.

/// Used as a pointer to a b2Body is: `body->GetPosition()`, and `*body` for the stepper.
struct Body {
    b2BodyId id{};

    const Body* operator->() const { return this; }
    b2BodyId operator*() const { return id; }
    bool operator==(const Body& other) const { return B2_ID_EQUALS(id, other.id); }

    [[nodiscard]] b2Vec2 GetPosition() const {
        const auto position = b2Body_GetPosition(id);
        return {static_cast<float>(position.x), static_cast<float>(position.y)};
    }
    [[nodiscard]] float GetAngle() const { return b2Rot_GetAngle(b2Body_GetRotation(id)); }
    [[nodiscard]] b2Vec2 GetLinearVelocity() const { return b2Body_GetLinearVelocity(id); }
    [[nodiscard]] float GetAngularVelocity() const { return b2Body_GetAngularVelocity(id); }
    [[nodiscard]] float GetInertia() const { return b2Body_GetRotationalInertia(id); }
    [[nodiscard]] bool IsAwake() const { return b2Body_IsAwake(id); }
    void SetLinearVelocity(b2Vec2 velocity) const { b2Body_SetLinearVelocity(id, velocity); }
    void SetAngularVelocity(float velocity) const { b2Body_SetAngularVelocity(id, velocity); }
    void SetAwake(bool awake) const { b2Body_SetAwake(id, awake); }
    void SetBullet(bool bullet) const { b2Body_SetBullet(id, bullet); }
    void SetSleepingAllowed(bool allowed) const { enable_sleep(id, allowed); }
    void SetType(b2BodyType type) const { b2Body_SetType(id, type); }
    void ApplyLinearImpulseToCenter(b2Vec2 impulse, bool wake) const {
        b2Body_ApplyLinearImpulseToCenter(id, impulse, wake);
    }
    void ApplyForceToCenter(b2Vec2 force, bool wake) const {
        b2Body_ApplyForceToCenter(id, force, wake);
    }

    /// What is given as it was read stays as it is, bit for bit.
    void SetTransform(b2Vec2 position, float angle) const {
        auto now = b2Body_GetTransform(id);
        now.p.x = position.x == GetPosition().x ? now.p.x : position.x;
        now.p.y = position.y == GetPosition().y ? now.p.y : position.y;
        b2Body_SetTransform(id, now.p,
                            angle == GetAngle() ? now.q : b2Rot{std::cos(angle), std::sin(angle)});
    }
};

class World {
public:
    explicit World(b2Vec2 gravity, b2WorldDef definition = b2DefaultWorldDef()) {
        definition.gravity = gravity;
        id_ = b2CreateWorld(&definition);
    }
    World(const World&) = delete;
    World& operator=(const World&) = delete;
    ~World() { b2DestroyWorld(id_); }

    operator b2WorldId() const { return id_; }
    static void DestroyBody(Body body) { b2DestroyBody(body.id); }
    void SetAllowSleeping(bool allowed) const { b2World_EnableSleeping(id_, allowed); }
    [[nodiscard]] int GetBodyCount() const { return b2World_GetCounters(id_).bodyCount; }

    /// Box2D 3 has no such flag. It always clears forces.
    void SetAutoClearForces(bool /*flag*/) {}

private:
    b2WorldId id_{};
};

// NOLINTEND(readability-identifier-naming)

inline void plain_step(World& world, float dt = 1.0F / 60, const fixstep::Settings& settings = {}) {
    b2World_Step(world, dt, settings.solver_steps);
}

inline Body add_bare_body(World& world, b2Vec2 position, b2BodyType type) {
    b2BodyDef definition = b2DefaultBodyDef();
    definition.type = type;
    definition.position = {position.x, position.y};
    return {b2CreateBody(world, &definition)};
}

inline b2ShapeDef shape_with_events(bool sensor) {
    b2ShapeDef definition = b2DefaultShapeDef();
    definition.isSensor = sensor;
    definition.enableSensorEvents = true;
    definition.enableContactEvents = true;
    definition.enableHitEvents = true;
    return definition;
}

inline Body add_box(World& world, b2Vec2 position, b2BodyType type = b2_dynamicBody,
                    b2Vec2 size = {1, 1}, bool sensor = false) {
    const Body body = add_bare_body(world, position, type);
    const b2ShapeDef shape = shape_with_events(sensor);
    const b2Polygon box = b2MakeBox(size.x / 2, size.y / 2);
    b2CreatePolygonShape(*body, &shape, &box);
    return body;
}

inline Body add_ball(World& world, b2Vec2 position, float radius, b2BodyType type = b2_dynamicBody,
                     bool sensor = false, b2Vec2 offset = {0, 0}) {
    const Body body = add_bare_body(world, position, type);
    const b2ShapeDef shape = shape_with_events(sensor);
    const b2Circle ball{offset, radius};
    b2CreateCircleShape(*body, &shape, &ball);
    return body;
}

inline Shape shape_of(Body body) {
    b2ShapeId shape{};
    b2Body_GetShapes(*body, &shape, 1);
    return shape;
}

inline Shape whole(Body body) {
    return shape_of(body);
}

inline Body body_of(Shape shape) {
    return {b2Shape_GetBody(shape)};
}

inline void set_bounce(Body body, float restitution, float friction = 0.2F) {
    b2Shape_SetRestitution(shape_of(body), restitution);
    b2Shape_SetFriction(shape_of(body), friction);
}

inline void set_filter(Body body, std::uint16_t category, std::uint16_t mask) {
    b2Shape_SetFilter(shape_of(body), {category, mask, 0});
}

inline std::int32_t place_of(Body body) {
    return body.id.index1;
}

class Heard {
public:
    explicit Heard(World& world) : world_(world) {}
    void update() { count += b2World_GetSensorEvents(world_).beginCount; }
    int count = 0;

private:
    b2WorldId world_;
};
