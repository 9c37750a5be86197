#pragma once

#include <vector>

#include "support/worlds.hpp"

/// A 0.2 m ball flying along x, and what the engine and the stepper each report of it.
struct Range {
    World world{{0, 0}};
    Body ball;
    Heard heard{world};
    std::vector<Body> crossed;

    Range(float start, float speed, bool is_sensor = false)
        : ball(add_ball(world, {start, 0}, 0.1F, b2_dynamicBody, is_sensor)) {
        ball->SetLinearVelocity({speed, 0});
    }

    /// 0.1 m thick.
    Body add_sensor(b2Vec2 position, b2BodyType type = b2_staticBody) {
        return add_box(world, position, type, {0.1F, 2}, true);
    }

    void fly(int substeps) {
        fixstep::Stepper physics(world);
        for (int i = 0; i < substeps; ++i) {
            physics.step(substep_seconds, nothing, [&](fixstep::Substep) {
                heard.update();
                for (Shape sensor : physics.crossed_sensors(whole(ball))) {
                    crossed.push_back(body_of(sensor));
                }
            });
        }
    }

    [[nodiscard]] int reports() const { return heard.count + static_cast<int>(crossed.size()); }
};
