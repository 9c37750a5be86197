// The classic form of the bug, with no Box2D in it: the game moves the ghost, then tests for an
// overlap. Gravity is always on, so one long step takes even a standing ghost past the floor.

#include <algorithm>
#include <chrono>
#include <memory>
#include <vector>

#include "scenes/scene.hpp"

namespace spikes {
namespace {

class Floor : public Scene {
public:
    explicit Floor(Start start) {
        rules().ghost.jump({6 * start.across - 3, standing_y});
        add_pit(2 * wall_x);
    }

private:
    static constexpr Prop slab{Look::stone, {{0, -0.25F}, 0}, {2 * wall_x, 0.5F}};
    static constexpr float standing_y = ghost_size.y / 2;

    void control(float dt, Steering input) override {
        Rules& now = rules();
        now.rise = (input.jump && now.standing ? jump_speed : now.rise) - gravity * dt;
        const float reach = wall_x - ghost_size.x / 2;
        moved_.x = std::clamp(ghost_position().x + input.move * walk_speed * dt, -reach, reach);
        moved_.y = std::max(ghost_position().y + now.rise * dt, pit_floor_y + standing_y);
    }

    bool collide() override {
        Rules& now = rules();
        now.standing = overlaps_ghost(moved_, slab);
        if (now.standing) {
            moved_.y = standing_y;
            now.rise = 0;
        }
        now.ghost.set(moved_);
        return now.standing;
    }

    [[nodiscard]] fixstep::Vec2 ghost_position() const override { return rules().ghost.current(); }

    [[nodiscard]] fixstep::Pose ghost_pose(const Viewpoint& viewpoint) const override {
        // A prediction knows nothing of this floor, so it is kept above it here.
        const fixstep::Vec2 drawn = viewpoint.value_of(rules().ghost);
        const bool is_above = ghost_position().y >= standing_y;
        return {{drawn.x, is_above ? std::max(drawn.y, standing_y) : drawn.y}, 0};
    }

    void stop_ghost() override { rules().ghost.jump(ghost_position()); }

    [[nodiscard]] std::vector<Prop> extras() const override { return {slab}; }

    fixstep::Vec2 moved_;  // from control() to collide()
};

}  // namespace

SceneKind floor_scene() {
    return {"floor", "the game's own overlap test holds a ghost on a thin floor",
            std::chrono::milliseconds(800),
            [](Start start) -> std::unique_ptr<Scene> { return std::make_unique<Floor>(start); }};
}

}  // namespace spikes
