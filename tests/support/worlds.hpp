#pragma once

#include <fixstep/box2d.hpp>

inline constexpr double substep_seconds = 1.0 / 60;

/// One plain step, as fixstep takes it by default.
inline void plain_step(b2World& world) {
    world.Step(1.0F / 60, 8, 3);
}

inline b2Body* add_body(b2World& world, b2Vec2 position, const b2Shape& shape, b2BodyType type) {
    b2BodyDef definition;
    definition.type = type;
    definition.position = position;
    b2Body* body = world.CreateBody(&definition);
    body->CreateFixture(&shape, 1);
    return body;
}

/// At the default size, a dynamic one weighs 1 kg.
inline b2Body* add_box(b2World& world, b2Vec2 position, b2BodyType type = b2_dynamicBody,
                       b2Vec2 size = {1, 1}) {
    b2PolygonShape shape;
    shape.SetAsBox(size.x / 2, size.y / 2);
    return add_body(world, position, shape, type);
}

/// Stacks of ten boxes on ground whose top is at y = 0.
inline void add_stacks(b2World& world, int boxes) {
    for (int i = 0; i < boxes; ++i) {
        const int stack = i / 10;
        const float x = 2 * static_cast<float>(stack % 100);
        const int floor = stack / 100;
        const float ground = 20 * static_cast<float>(floor);
        if (i % 1000 == 0) {
            add_box(world, {100, ground - 0.5F}, b2_staticBody, {220, 1});
        }
        add_box(world, {x, ground + 0.515F + 1.015F * static_cast<float>(i % 10)});
    }
}

/// 1 kg, and no gravity.
struct Crate {
    b2World world{{0, 0}};
    b2Body* body = add_box(world, {0, 0});
    fixstep::Stepper physics{world};

    void push(float newtons) const { body->ApplyForceToCenter({newtons, 0}, true); }
    [[nodiscard]] float speed() const { return body->GetLinearVelocity().x; }
    [[nodiscard]] float drawn_x() const { return physics.draw_pose(*body).position.x; }
};

/// The accumulator that games write for themselves, to show a fault before its cure.
struct Textbook {
    double waiting = 0;

    int step(b2World& world, double elapsed) {
        int substeps = 0;
        for (waiting += elapsed; waiting > substep_seconds - 1e-9; waiting -= substep_seconds) {
            plain_step(world);
            ++substeps;
        }
        return substeps;
    }
};

inline void nothing(fixstep::Substep /*substep*/) {}
