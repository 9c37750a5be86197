#pragma once

#include <string>
#include <utility>

#include <fixstep/box2d.hpp>

namespace spikes {

inline constexpr const char* plain_step_name = "world.Step(dt)";

inline std::string box2d_version() {
#if FIXSTEP_BOX2D_VERSION == 23
    return "2.3";
#elif defined(B2_API)  // 2.4.1 calls itself 2.4.0, and 2.4.2 calls itself 2.4.1
    return "2.4." + std::to_string(b2_version.revision + 1);
#else
    return "2.4.0";
#endif
}

/// A handle.
class Body {
public:
    explicit Body(b2Body* body) : body_(body) {}

    /// As fixstep takes it.
    [[nodiscard]] b2Body& get() const { return *body_; }

    [[nodiscard]] float rise() const { return body_->GetLinearVelocity().y; }
    void set_velocity(fixstep::Vec2 velocity) const { body_->SetLinearVelocity(velocity); }
    void remove_friction() const { body_->GetFixtureList()->SetFriction(0); }
    void keep_upright() const { body_->SetFixedRotation(true); }
#if FIXSTEP_BOX2D_VERSION == 23
    void disable() const {
        body_->SetActive(false);
    }
#else
    void disable() const {
        body_->SetEnabled(false);
    }
#endif

    [[nodiscard]] bool is_standing() const {
        for (b2ContactEdge* edge = body_->GetContactList(); edge != nullptr; edge = edge->next) {
            const b2Contact& contact = *edge->contact;
            if (contact.GetManifold()->pointCount == 0) {
                continue;
            }
            b2WorldManifold manifold{};
            contact.GetWorldManifold(&manifold);
            const bool is_b = contact.GetFixtureB()->GetBody() == body_;
            if ((is_b ? manifold.normal.y : -manifold.normal.y) > 0.5F) {
                return true;
            }
        }
        return false;
    }

private:
    b2Body* body_;
};

class World : private b2ContactListener {
public:
    explicit World(float gravity) : world_({0, -gravity}) { world_.SetContactListener(this); }

    /// As fixstep takes it.
    [[nodiscard]] b2World& get() { return world_; }
    [[nodiscard]] const b2World& get() const { return world_; }

    [[nodiscard]] bool is_continuous() const { return world_.GetContinuousPhysics(); }

    /// The usual call of a game without fixstep.
    void step(float dt, const fixstep::Settings& settings) {
        world_.Step(dt, settings.velocity_iterations, settings.position_iterations);
    }

    /// Static if it has no density.
    Body add_box(fixstep::Vec2 centre, fixstep::Vec2 size, float density) {
        b2BodyDef definition;
        definition.type = density > 0 ? b2_dynamicBody : b2_staticBody;
        definition.position = centre;
        b2Body* body = world_.CreateBody(&definition);
        b2PolygonShape shape;
        shape.SetAsBox(size.x / 2, size.y / 2);
        body->CreateFixture(&shape, density);
        return Body(body);
    }

    void add_sensor(fixstep::Vec2 centre, fixstep::Vec2 size) {
        add_box(centre, size, 0).get().GetFixtureList()->SetSensor(true);
    }

    /// A static body with no shape, to hang things from.
    Body add_anchor() {
        const b2BodyDef definition;
        return Body(world_.CreateBody(&definition));
    }

    void add_hinge(Body a, Body b, fixstep::Vec2 point) {
        b2RevoluteJointDef joint;
        joint.Initialize(&a.get(), &b.get(), point);
        world_.CreateJoint(&joint);
    }

    /// Call once after each step. True if a moving body entered a sensor in it.
    bool take_sensor_touch() { return std::exchange(sensor_touched_, false); }

private:
    void BeginContact(b2Contact* contact) override {
        if (contact->GetFixtureA()->IsSensor() || contact->GetFixtureB()->IsSensor()) {
            sensor_touched_ = true;
        }
    }

    b2World world_;
    bool sensor_touched_ = false;
};

}  // namespace spikes
