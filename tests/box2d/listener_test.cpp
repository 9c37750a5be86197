#include <cmath>
#include <string>

#include "support/catch.hpp"
#include "support/worlds.hpp"

using namespace fixstep;

TEST_CASE("the game's listener hears every call that it hears in a plain loop") {
    struct Ears : b2ContactListener {
        std::string heard;
        void BeginContact(b2Contact* /*contact*/) override { heard += 'b'; }
        void EndContact(b2Contact* /*contact*/) override { heard += 'e'; }
        void PreSolve(b2Contact* /*contact*/, const b2Manifold* /*old*/) override { heard += 'p'; }
        void PostSolve(b2Contact* /*contact*/, const b2ContactImpulse* /*impulse*/) override {
            heard += 's';
        }
    };
    const auto listen = [](bool with_fixstep) {
        Ears ears;
        b2World world({0, -10});
        world.SetContactListener(&ears);
        add_box(world, {0, -0.5F}, b2_staticBody);
        set_bounce(add_ball(world, {0, 1}, 0.1F), 0.8F);
        Stepper physics(world);
        for (int i = 0; i < 120; ++i) {
            with_fixstep ? static_cast<void>(physics.run_substeps(1)) : plain_step(world);
        }
        CHECK(world.GetContactManager().m_contactListener == &ears);
        return ears.heard;
    };
    const std::string plain = listen(false);
    REQUIRE_THAT(plain, contains("b") && contains("e") && contains("p") && contains("s"));
    CHECK(listen(true) == plain);
}

TEST_CASE("inside as_drawn, a point on a body follows its drawn angle") {
    MovingCrate crate;
    crate.physics.step(1.5 * substep_seconds);
    REQUIRE(crate.body->GetWorldPoint({10, 0}).y == Approx(10 * std::sin(0.1)));
    const auto drawn = crate.physics.as_drawn();
    CHECK(crate.body->GetWorldPoint({10, 0}).y == Approx(10 * std::sin(0.05)));
}

TEST_CASE("step_world in a listener throws, and the step goes on") {
    struct Impatient : b2ContactListener {
        void BeginContact(b2Contact* /*contact*/) override {
            CHECK_THROWS_WITH(physics->step_world(), contains("a listener"));
            ++calls;
        }
        Stepper* physics = nullptr;
        int calls = 0;
    };
    Impatient listener;
    Crate crate;
    listener.physics = &crate.physics;
    crate.world.SetContactListener(&listener);
    add_box(crate.world, {0.5F, 0});
    const bool is_own_step = GENERATE(false, true);
    crate.physics.update(substep_seconds, [&](Substep) {
        is_own_step ? plain_step(crate.world) : crate.physics.step_world();
    });
    CHECK(listener.calls == 1);
    CHECK(crate.world.GetProfile().step >= 0);
}
