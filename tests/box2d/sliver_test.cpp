#include <fixstep/slicer.hpp>

#include "support/catch.hpp"
#include "support/worlds.hpp"

using namespace fixstep;

TEST_CASE("a sliver makes a resting stack jump, and the slicer never steps one") {
    const auto largest_speed = [](auto step_through) {
        b2World world({0, -10});
        world.SetAllowSleeping(false);
        add_stacks(world, 10);
        const auto step = [&](float dt) { world.Step(dt, 8, 3); };
        for (int i = 0; i < 200; ++i) {
            step(0.034F);
        }
        step_through(step);
        step(0.034F);
        return world.GetBodyList()->GetLinearVelocity().Length();
    };
    REQUIRE(largest_speed([](auto step) {
                step(0.034F);
                step(1e-9F);
            }) > 1);
    CHECK(largest_speed([](auto step) { Slicer().advance(34ms + 1ns, step); }) < 0.1F);
}
