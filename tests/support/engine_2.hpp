#pragma once

#include <algorithm>
#include <cstdint>
#include <map>
#include <vector>

#include <fixstep/box2d.hpp>

using World = b2World;
using Body = b2Body*;
using Shape = b2Fixture*;

/// One plain step, as fixstep takes it by default.
inline void plain_step(World& world, float dt = 1.0F / 60, const fixstep::Settings& settings = {}) {
    world.Step(dt, settings.velocity_iterations, settings.position_iterations);
}

inline Body add_body(World& world, b2Vec2 position, const b2Shape& shape, b2BodyType type) {
    b2BodyDef definition;
    definition.type = type;
    definition.position = position;
    b2Body* body = world.CreateBody(&definition);
    body->CreateFixture(&shape, 1);
    return body;
}

/// At the default size, a dynamic one weighs 1 kg.
inline Body add_box(World& world, b2Vec2 position, b2BodyType type = b2_dynamicBody,
                    b2Vec2 size = {1, 1}, bool sensor = false) {
    b2PolygonShape shape;
    shape.SetAsBox(size.x / 2, size.y / 2);
    Body body = add_body(world, position, shape, type);
    body->GetFixtureList()->SetSensor(sensor);
    return body;
}

inline Body add_ball(World& world, b2Vec2 position, float radius, b2BodyType type = b2_dynamicBody,
                     bool sensor = false, b2Vec2 offset = {0, 0}) {
    b2CircleShape shape;
    shape.m_radius = radius;
    shape.m_p = offset;
    Body body = add_body(world, position, shape, type);
    body->GetFixtureList()->SetSensor(sensor);
    return body;
}

inline Shape shape_of(Body body) {
    return body->GetFixtureList();
}

/// A body's one shape, as the stepper takes it.
inline const b2Fixture& whole(Body body) {
    return *shape_of(body);
}

inline Body body_of(Shape shape) {
    return shape->GetBody();
}

inline void set_bounce(Body body, float restitution, float friction = 0.2F) {
    shape_of(body)->SetRestitution(restitution);
    shape_of(body)->SetFriction(friction);
}

inline void set_filter(Body body, uint16 category, uint16 mask) {
    b2Filter filter;
    filter.categoryBits = category;
    filter.maskBits = mask;
    shape_of(body)->SetFilterData(filter);
}

/// Where the engine keeps a body. A new body takes the place of the last one destroyed.
inline std::uintptr_t place_of(Body body) {
    return reinterpret_cast<std::uintptr_t>(body);
}

/// Counts the sensor overlaps that the engine itself reports. Call update() after each step.
class Heard : b2ContactListener {
public:
    explicit Heard(World& world) { world.SetContactListener(this); }
    void update() {}
    int count = 0;

private:
    void BeginContact(b2Contact* contact) override {
        count += contact->GetFixtureA()->IsSensor() || contact->GetFixtureB()->IsSensor() ? 1 : 0;
    }
};

/// `ahead` and `behind` are its ghost vertices.
inline Body add_open_chain(World& world, const std::vector<b2Vec2>& points, b2Vec2 ahead,
                           b2Vec2 behind) {
    b2ChainShape chain;
#if FIXSTEP_BOX2D_VERSION == 23
    chain.CreateChain(points.data(), static_cast<int>(points.size()));
    chain.SetPrevVertex(ahead);
    chain.SetNextVertex(behind);
#else
    chain.CreateChain(points.data(), static_cast<int>(points.size()), ahead, behind);
#endif
    return add_body(world, {0, 0}, chain, b2_staticBody);
}

/// Solid from above only, except on 2.3. The points go from left to right.
inline Body add_chain(World& world, std::vector<b2Vec2> points) {
    std::reverse(points.begin(), points.end());
    return add_open_chain(world, points, points.front() + b2Vec2(1, 0),
                          points.back() - b2Vec2(1, 0));
}

inline void hit(Body body, b2Vec2 impulse) {
    body->ApplyLinearImpulse(impulse, body->GetWorldCenter(), true);
}

inline void keep_upright(Body body) {
    body->SetFixedRotation(true);
}

/// Platforms that a callback makes solid only for a body whose feet are above them.
class OneWay : b2ContactListener {
public:
    OneWay(World& world, Body body, float half_height) : body_(body), half_height_(half_height) {
        world.SetContactListener(this);
    }
    void add(Body platform, float top) { tops_[platform] = top; }
    void before_step() { feet_ = body_->GetPosition().y - half_height_; }

private:
    void PreSolve(b2Contact* contact, const b2Manifold* /*old*/) override {
        for (const b2Fixture* fixture : {contact->GetFixtureA(), contact->GetFixtureB()}) {
            const auto top = tops_.find(fixture->GetBody());
            if (top != tops_.end() && feet_ < top->second - 0.4F * half_height_) {
                contact->SetEnabled(false);
            }
        }
    }

    Body body_;
    float half_height_;
    float feet_ = 0;
    std::map<const b2Body*, float> tops_;
};
