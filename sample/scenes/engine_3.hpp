#pragma once

#include <array>
#include <cstddef>
#include <string>

#include <fixstep/box2d.hpp>

namespace spikes {

inline constexpr const char* plain_step_name = "b2World_Step(dt)";

inline std::string box2d_version() {
    const b2Version version = b2GetVersion();
    return std::to_string(version.major) + "." + std::to_string(version.minor) + "." +
           std::to_string(version.revision);
}

/// A handle.
class Body {
public:
    explicit Body(b2BodyId body) : body_(body) {}

    /// As fixstep takes it.
    [[nodiscard]] b2BodyId get() const { return body_; }

    [[nodiscard]] float rise() const { return b2Body_GetLinearVelocity(body_).y; }
    void set_velocity(fixstep::Vec2 velocity) const { b2Body_SetLinearVelocity(body_, velocity); }
    void disable() const { b2Body_Disable(body_); }

    void remove_friction() const {
        b2ShapeId shape{};
        b2Body_GetShapes(body_, &shape, 1);
        b2Shape_SetFriction(shape, 0);
    }

    void keep_upright() const {
#if FIXSTEP_BOX2D_VERSION == 31
        b2Body_SetFixedRotation(body_, true);
#else
        b2MotionLocks locks{};
        locks.angularZ = true;
        b2Body_SetMotionLocks(body_, locks);
#endif
    }

    [[nodiscard]] bool is_standing() const {
        std::array<b2ContactData, 8> contacts{};
        const int count =
            b2Body_GetContactData(body_, contacts.data(), static_cast<int>(contacts.size()));
        for (int i = 0; i < count; ++i) {
            const b2ContactData& contact = contacts.at(static_cast<std::size_t>(i));
            const bool is_b = b2Shape_GetBody(contact.shapeIdB).index1 == body_.index1;
            if ((is_b ? contact.manifold.normal.y : -contact.manifold.normal.y) > 0.5F) {
                return true;
            }
        }
        return false;
    }

private:
    b2BodyId body_;
};

class World {
public:
    explicit World(float gravity) {
        b2WorldDef definition = b2DefaultWorldDef();
        definition.gravity = {0, -gravity};
        world_ = b2CreateWorld(&definition);
    }
    World(const World&) = delete;
    World& operator=(const World&) = delete;
    ~World() { b2DestroyWorld(world_); }

    /// As fixstep takes it.
    [[nodiscard]] b2WorldId get() const { return world_; }

    [[nodiscard]] bool is_continuous() const { return b2World_IsContinuousEnabled(world_); }

    /// The usual call of a game without fixstep.
    void step(float dt, const fixstep::Settings& settings) const {
        b2World_Step(world_, dt, settings.solver_steps);
    }

    /// Static if it has no density.
    Body add_box(fixstep::Vec2 centre, fixstep::Vec2 size, float density) {
        b2ShapeDef shape = b2DefaultShapeDef();
        shape.density = density;
        shape.material.friction = 0.2F;  // as in Box2D 2.4
        shape.enableSensorEvents = density > 0;
        return add(density > 0 ? b2_dynamicBody : b2_staticBody, centre, size, shape);
    }

    /// Kinematic, like one on a door or a lift. Box2D 3.2 sweeps a static sensor by itself.
    void add_sensor(fixstep::Vec2 centre, fixstep::Vec2 size) {
        b2ShapeDef shape = b2DefaultShapeDef();
        shape.isSensor = true;
        shape.enableSensorEvents = true;
        add(b2_kinematicBody, centre, size, shape);
    }

    /// A static body with no shape, to hang things from.
    [[nodiscard]] Body add_anchor() const {
        const b2BodyDef definition = b2DefaultBodyDef();
        return Body(b2CreateBody(world_, &definition));
    }

    void add_hinge(Body a, Body b, fixstep::Vec2 point) const {
        const b2Vec2 on_a = b2Body_GetLocalPoint(a.get(), {point.x, point.y});
        const b2Vec2 on_b = b2Body_GetLocalPoint(b.get(), {point.x, point.y});
        b2RevoluteJointDef joint = b2DefaultRevoluteJointDef();
#if FIXSTEP_BOX2D_VERSION == 31
        joint.bodyIdA = a.get();
        joint.bodyIdB = b.get();
        joint.localAnchorA = on_a;
        joint.localAnchorB = on_b;
#else
        joint.base.bodyIdA = a.get();
        joint.base.bodyIdB = b.get();
        joint.base.localFrameA.p = on_a;
        joint.base.localFrameB.p = on_b;
#endif
        b2CreateRevoluteJoint(world_, &joint);
    }

    /// Call once after each step. True if a moving body entered a sensor in it.
    [[nodiscard]] bool take_sensor_touch() const {
        return b2World_GetSensorEvents(world_).beginCount > 0;
    }

private:
    Body add(b2BodyType type, fixstep::Vec2 centre, fixstep::Vec2 size, const b2ShapeDef& shape) {
        b2BodyDef definition = b2DefaultBodyDef();
        definition.type = type;
        definition.position = {centre.x, centre.y};
        const b2BodyId body = b2CreateBody(world_, &definition);
        const b2Polygon box = b2MakeBox(size.x / 2, size.y / 2);
        b2CreatePolygonShape(body, &shape, &box);
        return Body(body);
    }

    b2WorldId world_{};
};

}  // namespace spikes
