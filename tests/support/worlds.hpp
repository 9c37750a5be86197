#pragma once

#include <vector>

#include "support/engine.hpp"

inline constexpr double substep_seconds = 1.0 / 60;

/// Stacks of ten boxes on ground whose top is at y = 0.
inline std::vector<Body> add_stacks(World& world, int boxes) {
    std::vector<Body> added;
    for (int i = 0; i < boxes; ++i) {
        const int stack = i / 10;
        const float x = 2 * static_cast<float>(stack % 100);
        const int floor = stack / 100;
        const float ground = 20 * static_cast<float>(floor);
        if (i % 1000 == 0) {
            add_box(world, {100, ground - 0.5F}, b2_staticBody, {220, 1});
        }
        added.push_back(add_box(world, {x, ground + 0.515F + 1.015F * static_cast<float>(i % 10)}));
    }
    return added;
}

/// 1 kg, and no gravity.
struct Crate {
    World world{{0, 0}};
    Body body = add_box(world, {0, 0});
    fixstep::Stepper physics{world};

    void push(float newtons) { physics.apply_force(*body, {newtons, 0}); }

    /// As much torque as changes its spin by the same number.
    void twist(float newtons) { physics.apply_torque(*body, newtons * body->GetInertia()); }

    /// With the engine's own call, as in a game without fixstep.
    void push_plainly(float newtons) const { body->ApplyForceToCenter({newtons, 0}, true); }

    [[nodiscard]] float speed() const { return body->GetLinearVelocity().x; }
    [[nodiscard]] float drawn_x() const { return physics.draw_pose(*body).position.x; }
};

/// 0.1 m and 0.1 rad a substep.
struct MovingCrate : Crate {
    MovingCrate() {
        body->SetLinearVelocity({6, 0});
        body->SetAngularVelocity(6);
    }

    [[nodiscard]] float drawn_angle() const { return physics.draw_pose(*body).angle; }
};

/// The accumulator that games write for themselves, to show a fault before its cure.
struct Textbook {
    double waiting = 0;

    int step(World& world, double elapsed) {
        int substeps = 0;
        waiting += elapsed;
        while (waiting > substep_seconds - 1e-9) {
            waiting -= substep_seconds;
            plain_step(world);
            ++substeps;
        }
        return substeps;
    }
};

inline void nothing(fixstep::Substep /*substep*/) {}
