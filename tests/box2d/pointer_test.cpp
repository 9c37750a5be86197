#include <algorithm>
#include <cstdlib>
#include <utility>

#include "support/catch.hpp"
#include "support/worlds.hpp"

using namespace fixstep;

namespace {

/// Moves a pointer along x at `speed`. `use(x, motion)` runs before each substep, with the pointer
/// from Input or else as games read it: the newest position, and all motion since it was last read.
template <class Use>
void move_hand(b2World& world, int fps, float speed, double seconds, bool with_input, Use use) {
    Stepper physics(world);
    Input input;
    input.move_pointer({0, 0});
    float last_read = 0;
    for (int frame = 1; frame <= seconds * fps; ++frame) {
        const float x = speed * static_cast<float>(frame) / static_cast<float>(fps);
        input.move_pointer(b2Vec2(x, 0));
        physics.step(1.0 / fps, [&](Substep) {
            input.next(physics);
            with_input ? use(input.pointer().x, input.pointer_motion().x)
                       : use(x, x - std::exchange(last_read, x));
        });
    }
}

}  // namespace

TEST_CASE("a paddle that the mouse drives at 5 m/s hits a ball to 10 m/s") {
    const int fps = GENERATE(30, 144);
    const auto worst_error = [&](bool with_input) {
        float worst = 0;
        for (int start = 0; start < 20; ++start) {
            b2World world({0, 0});
            b2Body* paddle = add_box(world, {0, 0}, b2_kinematicBody);
            b2Body* ball = add_ball(world, {2 + 0.02F * static_cast<float>(start), 0}, 0.1F);
            set_bounce(ball, 1);
            move_hand(world, fps, 5, 1, with_input, [&](float, float motion) {
                paddle->SetLinearVelocity({60 * motion, 0});
            });
            worst = std::max(worst, std::abs(ball->GetLinearVelocity().x - 10));
        }
        return worst;
    };
    REQUIRE(worst_error(false) > 1.5F);
    CHECK(worst_error(true) < 0.01F);
}

TEST_CASE("a mouse joint throws at the hand's 10 m/s") {
    const int fps = GENERATE(20, 30);
    const auto thrown = [&](bool with_input) {
        b2World world({0, 0});
        b2MouseJointDef definition;
        definition.bodyA = add_box(world, {0, 9}, b2_staticBody);
        definition.bodyB = add_box(world, {0, 0});
        definition.maxForce = 1e6F;
#if FIXSTEP_BOX2D_VERSION == 23
        definition.frequencyHz = 15;
#else
        b2LinearStiffness(definition.stiffness, definition.damping, 15, 0.7F, definition.bodyA,
                          definition.bodyB);
#endif
        auto& joint = *static_cast<b2MouseJoint*>(world.CreateJoint(&definition));
        move_hand(world, fps, 10, 1, with_input, [&](float x, float) { joint.SetTarget({x, 0}); });
        return definition.bodyB->GetLinearVelocity().x;
    };
    REQUIRE(thrown(false) < 8);
    CHECK(thrown(true) == near(10, 0.01));
}
