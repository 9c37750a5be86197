// Box2D tests this sensor only once a step, so a long step carries the ghost past.

#include <algorithm>
#include <chrono>
#include <memory>
#include <vector>

#include "scenes/body_scene.hpp"

namespace spikes {
namespace {

class Switch : public BodyScene {
public:
    explicit Switch(Start start) : BodyScene({start.across - 7, 0}) {
        add_box(Look::earth, {0, -3.5F}, {2 * wall_x, 7});
        world().add_sensor(beam.pose.position, beam.size);
    }

private:
    static constexpr Prop beam{Look::beam, {{-2.5F, 1.25F}, 0}, {0.5F, 2.5F}};
    static constexpr float run_speed = 8;
    static constexpr float finish_x = 5;
    static constexpr double wait_seconds = 0.4;

    bool collide() override {
        rules().tripped = world().take_sensor_touch() || rules().tripped;
        return false;
    }

    /// The ghost runs by itself until it is past the spikes, or the player steers.
    void control(float dt, Steering input) override {
        rules().running = rules().running && input.move == 0 && ghost_position().x < finish_x;
        if (rules().running) {
            // A step in which the wait ends runs for the rest of it.
            const auto share = static_cast<float>((time() + dt - wait_seconds) / dt);
            input.move = std::clamp(share, 0.0F, 1.0F) * run_speed / walk_speed;
        }
        BodyScene::control(dt, input);
    }

    [[nodiscard]] std::vector<Prop> extras() const override {
        const float height = rules().tripped ? 0.12F : spike_height;
        return {{rules().tripped ? Look::beam_tripped : Look::beam, beam.pose, beam.size},
                {Look::spikes, {{2.5F, height / 2}, 0}, {3, height}},
                {Look::flag, {{finish_x - 0.6F, 0.9F}, 0}, {0.7F, 1.8F}}};
    }
};

}  // namespace

SceneKind switch_scene() {
    return {"switch", "a running ghost must trip the beam that lowers the spikes",
            std::chrono::milliseconds(740),
            [](Start start) -> std::unique_ptr<Scene> { return std::make_unique<Switch>(start); }};
}

}  // namespace spikes
