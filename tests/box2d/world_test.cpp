// What only Box2D 2.4 has: a listener, a lock, auto-clear and ShiftOrigin.

#include <stdexcept>

#include "support/catch.hpp"
#include "support/worlds.hpp"

using namespace fixstep;

TEST_CASE("ClearForces in before removes a held force for that substep, and nothing else does") {
    Crate crate;
    crate.push(60);
    crate.physics.step(1ms);
    crate.world.ClearForces();
    crate.body->SetAwake(false);
    crate.body->SetType(b2_staticBody);
    crate.body->SetType(b2_dynamicBody);
    crate.physics.step(50ms, [&](Substep s) { s.index == 1 ? crate.world.ClearForces() : void(); });
    CHECK(crate.speed() == Approx(2));
}

TEST_CASE("the auto-clear flag and the listener are put back when a listener throws") {
    struct Listener : b2ContactListener {
        void BeginContact(b2Contact* /*contact*/) override { throw std::runtime_error("oops"); }
    } listener;
    Crate crate;
    crate.world.SetContactListener(&listener);
    add_box(crate.world, {0.5F, 0});
    REQUIRE_THROWS_WITH(crate.physics.step(50ms), "oops");
    CHECK(crate.world.GetAutoClearForces());
    CHECK(crate.world.GetContactManager().m_contactListener == &listener);
    CHECK_THROWS_AS(crate.physics.step(50ms), std::logic_error);
}

TEST_CASE("the auto-clear flag is left as found") {
    const bool auto_clear = GENERATE(true, false);
    Crate crate;
    crate.world.SetAutoClearForces(auto_clear);
    const auto check = [&](Substep) { CHECK(crate.world.GetAutoClearForces() == auto_clear); };
    crate.physics.step(50ms, check, check);
    CHECK_THROWS(crate.physics.step(50ms, [](Substep) { throw std::runtime_error("oops"); }));
    check({});
}

TEST_CASE("step on a locked world throws") {
    struct Listener : b2ContactListener {
        Crate crate;
        int calls = 0;
        void BeginContact(b2Contact* /*contact*/) override {
            ++calls;
            CHECK_THROWS_AS(crate.physics.step(1s), std::logic_error);
        }
    } listener;
    listener.crate.world.SetContactListener(&listener);
    add_box(listener.crate.world, {0.5F, 0});
    plain_step(listener.crate.world);
    CHECK(listener.calls == 1);
}

TEST_CASE("a pose can be asked for inside a contact listener, and for another world's body") {
    struct Listener : b2ContactListener {
        MovingCrate crate;
        int calls = 0;
        void BeginContact(b2Contact* /*contact*/) override {
            ++calls;
            CHECK(crate.drawn_x() == crate.body->GetPosition().x);
        }
    } listener;
    listener.crate.world.SetContactListener(&listener);
    add_box(listener.crate.world, {1.4F, 0});
    listener.crate.physics.step(8 * substep_seconds);
    CHECK(listener.calls > 0);

    MovingCrate stranger;
    stranger.physics.step(1.5 * substep_seconds);
    CHECK(listener.crate.physics.draw_pose(*stranger.body).position.x == Approx(0.1));
}

TEST_CASE("a force from after survives the game's own ClearForces") {
    Crate crate;
    crate.physics.step(substep_seconds, nothing, [&](Substep) { crate.push_plainly(60); });
    crate.world.ClearForces();
    crate.physics.step(50ms);
    CHECK(crate.speed() == Approx(1));
}

TEST_CASE("a force from a contact listener acts as in plain Box2D") {
    struct Listener : b2ContactListener {
        Crate crate;
        Listener() {
            crate.world.SetContactListener(this);
            add_box(crate.world, {0, 0}, b2_staticBody, {1, 1}, true);
        }
        void BeginContact(b2Contact* /*contact*/) override { crate.push_plainly(60); }
    } listener;
    listener.crate.physics.step(100ms);
    CHECK(listener.crate.speed() == Approx(1));
}

TEST_CASE("the checksum is FNV-1a") {
    // Of six zero floats and a 1.0F, worked out apart from this code.
    CHECK(checksum(Crate().world) == 0x1626D252385F0A38U);
}

TEST_CASE("a body is drawn smoothly across ShiftOrigin") {
    Crate crate;
    crate.body->SetLinearVelocity({60, 0});
    crate.physics.step(2.25 * substep_seconds);
    REQUIRE(crate.drawn_x() == Approx(1.25));
    crate.world.ShiftOrigin({100, 0});
    CHECK(crate.drawn_x() == Approx(-98.75));
    {
        const auto drawn = crate.physics.as_drawn();
        CHECK(crate.body->GetPosition().x == Approx(-98.75));
    }
    CHECK(crate.body->GetPosition().x == Approx(-98));
}
