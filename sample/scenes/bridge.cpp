// A long step passes through these planks as through the loose one, and stretches their joints.

#include "scenes/body_scene.hpp"

namespace spikes {
namespace {

class Bridge : public BodyScene {
public:
    explicit Bridge(Start start) : BodyScene(drop_point(start, 0)) {
        constexpr int planks = 12;
        constexpr float left = -planks / 2.0F;
        add_pit(planks);

        b2BodyDef fixed;
        b2Body* banks = world().CreateBody(&fixed);
        b2Body* previous = banks;
        for (int i = 0; i < planks; ++i) {
            const float x = left + static_cast<float>(i);
            b2Body& plank = add_box(Look::wood, {x + 0.5F, deck_y}, {1, 0.25F}, 4);
            hinge(*previous, plank, x);
            previous = &plank;
        }
        hinge(*previous, *banks, -left);
    }

private:
    static constexpr float deck_y = -0.125F;

    void hinge(b2Body& a, b2Body& b, float x) {
        b2RevoluteJointDef joint;
        joint.Initialize(&a, &b, {x, deck_y});
        world().CreateJoint(&joint);
    }
};

}  // namespace

SceneKind bridge_scene() {
    return {"bridge", "a ghost drops onto a rope bridge", std::chrono::milliseconds(890),
            [](Start start) -> std::unique_ptr<Scene> { return std::make_unique<Bridge>(start); }};
}

}  // namespace spikes
