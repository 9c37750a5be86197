// The classic form of the bug, with no Box2D in it: the game moves the ghost, then tests for an
// overlap. Gravity is always on, so one long step takes even a standing ghost past the floor.

#include <algorithm>

#include "scenes/scene.hpp"

namespace spikes {
namespace {

class Floor : public Scene {
public:
    explicit Floor(Start start) : position_{6 * start.across - 3, standing_y}, drawn_(position_) {
        add_pit(2 * wall_x);
    }

private:
    static constexpr Prop slab{Look::stone, {{0, -0.25F}, 0}, {2 * wall_x, 0.5F}};
    static constexpr float standing_y = ghost_size.y / 2;

    void control(float dt, Steering input) override {
        rise_ = (input.jump && standing_ ? jump_speed : rise_) - gravity * dt;
        const float reach = wall_x - ghost_size.x / 2;
        position_.x = std::clamp(position_.x + input.move * walk_speed * dt, -reach, reach);
        position_.y = std::max(position_.y + rise_ * dt, pit_floor_y + standing_y);
    }

    bool collide() override {
        standing_ = overlaps_ghost(position_, slab);
        if (standing_) {
            position_.y = standing_y;
            rise_ = 0;
        }
        drawn_.set(position_);
        return standing_;
    }

    [[nodiscard]] fixstep::Vec2 ghost_position() const override { return position_; }

    [[nodiscard]] fixstep::Pose ghost_pose(const Viewpoint& viewpoint) const override {
        // A prediction knows nothing of this floor, so it is kept above it here.
        const fixstep::Vec2 drawn = viewpoint.value_of(drawn_);
        return {{drawn.x, position_.y >= standing_y ? std::max(drawn.y, standing_y) : drawn.y}, 0};
    }

    void stop_ghost() override { drawn_.jump(position_); }

    [[nodiscard]] std::vector<Prop> extras() const override { return {slab}; }

    fixstep::Vec2 position_;
    fixstep::Interpolated<fixstep::Vec2> drawn_;
    float rise_ = 0;
    bool standing_ = true;
};

}  // namespace

SceneKind floor_scene() {
    return {"floor", "the game's own overlap test holds a ghost on a thin floor",
            std::chrono::milliseconds(800),
            [](Start start) -> std::unique_ptr<Scene> { return std::make_unique<Floor>(start); }};
}

}  // namespace spikes
