// A long step passes through these planks as through the loose one, and stretches their joints.

#include "scenes/body_scene.hpp"

#include <chrono>
#include <memory>

namespace spikes {
namespace {

class Bridge : public BodyScene {
public:
    explicit Bridge(Start start) : BodyScene(drop_point(start, 0)) {
        constexpr int planks = 12;
        constexpr float left = -planks / 2.0F;
        add_pit(planks);

        const Body banks = world().add_anchor();
        Body previous = banks;
        for (int i = 0; i < planks; ++i) {
            const float x = left + static_cast<float>(i);
            const Body plank = add_box(Look::wood, {x + 0.5F, deck_y}, {1, 0.25F}, 4);
            world().add_hinge(previous, plank, {x, deck_y});
            previous = plank;
        }
        world().add_hinge(previous, banks, {-left, deck_y});
    }

private:
    static constexpr float deck_y = -0.125F;
};

}  // namespace

SceneKind bridge_scene() {
    return {"bridge", "a ghost drops onto a rope bridge", std::chrono::milliseconds(890),
            [](Start start) -> std::unique_ptr<Scene> { return std::make_unique<Bridge>(start); }};
}

}  // namespace spikes
