#pragma once

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <map>
#include <vector>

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

/// Solid from above only. The points go from left to right.
inline Body add_chain(World& world, std::vector<b2Vec2> points) {
    std::reverse(points.begin(), points.end());
    const b2Vec2 beyond{b2GetLengthUnitsPerMeter(), 0};
    points.insert(points.begin(), points.front() + beyond);
    points.push_back(points.back() - beyond);
    const Body body = add_bare_body(world, {0, 0}, b2_staticBody);
#if FIXSTEP_BOX2D_VERSION == 31
    b2ChainDef chain = b2DefaultChainDef();
    chain.points = points.data();
    chain.count = static_cast<int>(points.size());
    b2CreateChain(*body, &chain);
#else
    const b2ShapeDef shape = b2DefaultShapeDef();
    for (std::size_t i = 3; i < points.size(); ++i) {
        const b2ChainSegment link{points[i - 3], {points[i - 2], points[i - 1]}, points[i], -1};
        b2CreateChainSegmentShape(*body, &shape, &link);
    }
#endif
    return body;
}

inline void hit(Body body, b2Vec2 impulse) {
    body->ApplyLinearImpulseToCenter(impulse, true);
}

inline void keep_upright(Body body) {
    b2MassData mass = b2Body_GetMassData(*body);
    mass.rotationalInertia = 0;
    b2Body_SetMassData(*body, mass);
}

/// Platforms that a callback makes solid only for a body whose feet are above them.
class OneWay {
public:
    OneWay(World& world, Body body, float half_height) : body_(body), half_height_(half_height) {
#if FIXSTEP_BOX2D_VERSION == 31
        b2World_SetPreSolveCallback(
            world, [](Shape a, Shape b, b2Manifold*, void* self) { return is_solid(a, b, self); },
            this);
#else
        b2World_SetPreSolveCallback(
            world,
            [](Shape a, Shape b, b2Manifold* manifold, void* self) {
                manifold->pointCount = is_solid(a, b, self) ? manifold->pointCount : 0;
            },
            [](Shape a, Shape b, b2Pos, b2Vec2, void* self) { return is_solid(a, b, self); }, this);
#endif
    }
    void add(Body platform, float top) {
        b2Shape_EnablePreSolveEvents(shape_of(platform), true);
        tops_[shape_of(platform).index1] = top;
    }
    void before_step() {
        feet_ = body_->GetPosition().y - half_height_;
    }

private:
    static bool is_solid(Shape a, Shape b, void* context) {
        const auto& self = *static_cast<OneWay*>(context);
        const float top = self.tops_.at(self.tops_.count(a.index1) != 0 ? a.index1 : b.index1);
        return self.feet_ >= top - 0.4F * self.half_height_;
    }

    Body body_;
    float half_height_;
    float feet_ = 0;
    std::map<int, float> tops_;
};

/// While it lives, Box2D has so many units to a metre.
struct LengthUnit {
    explicit LengthUnit(float units) { b2SetLengthUnitsPerMeter(units); }
    LengthUnit(const LengthUnit&) = delete;
    LengthUnit& operator=(const LengthUnit&) = delete;
    ~LengthUnit() { b2SetLengthUnitsPerMeter(1); }
};
