// Box2D's continuous collision protects a body from static ground only, and the plank is loose.

#include "scenes/body_scene.hpp"

#include <chrono>
#include <memory>

namespace spikes {
namespace {

class Plank : public BodyScene {
public:
    explicit Plank(Start start) : BodyScene(drop_point(start, thickness)) {
        add_pit(6);
        add_box(Look::wood, {0, thickness / 2}, {8, thickness}, 2);
    }

private:
    static constexpr float thickness = 0.25F;
};

}  // namespace

SceneKind plank_scene() {
    return {"plank", "a ghost drops onto a loose plank", std::chrono::milliseconds(760),
            [](Start start) -> std::unique_ptr<Scene> { return std::make_unique<Plank>(start); }};
}

}  // namespace spikes
