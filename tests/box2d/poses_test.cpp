#include "support/catch.hpp"
#include "support/worlds.hpp"

using namespace fixstep;

namespace {

constexpr double one_and_a_half = 1.5 * substep_seconds;

/// 0.1 m and 0.1 rad a substep.
struct MovingCrate : Crate {
    MovingCrate() {
        body->SetLinearVelocity({6, 0});
        body->SetAngularVelocity(6);
    }

    [[nodiscard]] float drawn_angle() const { return physics.draw_pose(*body).angle; }
};

}  // namespace

TEST_CASE("a pose blends the last two substeps, for dynamic and kinematic bodies") {
    MovingCrate crate;
    crate.body->SetType(GENERATE(b2_dynamicBody, b2_kinematicBody));
    CHECK(crate.drawn_x() == 0);
    crate.physics.step(2.25 * substep_seconds);
    CHECK(crate.drawn_x() == Approx(0.125));
    CHECK(crate.drawn_angle() == Approx(0.125));
    crate.physics.step(0.5 * substep_seconds);
    CHECK(crate.drawn_x() == Approx(0.175));
}

TEST_CASE("a spinning off-centre body is drawn turning about its centre of mass") {
    b2World world({0, 0});
    b2CircleShape weight;
    weight.m_radius = 0.2F;
    weight.m_p = {2, 0};
    b2Body* body = add_body(world, {0, 0}, weight, b2_dynamicBody);
    body->SetAngularVelocity(60);
    Stepper physics(world);
    physics.step(one_and_a_half);

    const auto centre_x = [&](b2Vec2 origin, float angle) {
        return b2Mul(b2Transform(origin, b2Rot(angle)), weight.m_p).x;
    };
    REQUIRE(centre_x(0.5F * body->GetPosition(), 0.5F) > 2.2F);  // blending the origin
    const Pose pose = physics.draw_pose(*body);
    CHECK(pose.angle == Approx(0.5));
    CHECK(centre_x({pose.position.x, pose.position.y}, pose.angle) == Approx(2));
}

TEST_CASE("a sleeping body is drawn where it is, and blends from the substep that wakes it") {
    Crate crate;
    b2Body* sleeper = add_box(crate.world, {1.5F, 0});
    sleeper->SetAwake(false);
    crate.body->SetLinearVelocity({6, 0});
    crate.physics.step(0.5 * substep_seconds);
    for (int i = 0; i < 60 && sleeper->GetPosition().x == 1.5F; ++i) {
        CHECK(crate.physics.draw_pose(*sleeper).position.x == 1.5F);
        crate.physics.step(substep_seconds);
    }
    REQUIRE(sleeper->GetPosition().x > 1.52F);
    CHECK(crate.physics.draw_pose(*sleeper).position.x ==
          Approx((1.5F + sleeper->GetPosition().x) / 2));
}

TEST_CASE("a position and an angle that the game sets are each drawn as set") {
    MovingCrate crate;
    const bool aim = GENERATE(true, false);
    const auto set = [&](Substep) {
        crate.body->SetTransform(aim ? crate.body->GetPosition() : b2Vec2(100, 0),
                                 aim ? 2 : crate.body->GetAngle());
    };
    SECTION("between frames") {
        crate.physics.step(one_and_a_half);
        set({});
    }
    SECTION("in after") {
        crate.physics.step(one_and_a_half, nothing, set);
    }
    crate.physics.step(0ms);
    CHECK(crate.drawn_x() == Approx(aim ? 0.05 : 100));
    CHECK(crate.drawn_angle() == Approx(aim ? 2 : 0.05));
}

TEST_CASE("a game that clamps x is still drawn evenly in y") {
    Crate crate;
    crate.body->SetLinearVelocity({3, 6});
    const auto clamp = [&](Substep) {
        crate.body->SetTransform({0, crate.body->GetPosition().y}, 0);
    };
    crate.physics.step(substep_seconds, nothing, clamp);
    for (int frame = 1; frame < 50; ++frame) {
        crate.physics.step(1.0 / 144, nothing, clamp);
        CHECK(crate.drawn_x() == 0);
        CHECK(crate.physics.draw_pose(*crate.body).position.y == near(frame * 6.0 / 144, 1e-5));
    }
}

TEST_CASE("a body moved or made in before blends from where it was put") {
    MovingCrate crate;
    b2Body* fresh = nullptr;
    crate.physics.step(one_and_a_half, [&](Substep) {
        crate.body->SetTransform({100, 0}, 0);
        fresh = add_box(crate.world, {50, 20});
        fresh->SetLinearVelocity({6, 0});
    });
    CHECK(crate.drawn_x() == Approx(100.05));
    CHECK(crate.physics.draw_pose(*fresh).position.x == Approx(50.05));
}

TEST_CASE("a body made in a destroyed one's address and very pose inherits nothing") {
    MovingCrate crate;
    const auto replace = [&](Substep) {
        const void* address = crate.body;
        const b2Vec2 position = crate.body->GetPosition();
        crate.world.DestroyBody(crate.body);
        crate.body = add_box(crate.world, position);
        REQUIRE(crate.body == address);
    };
    SECTION("between frames") {
        crate.physics.step(one_and_a_half);
        replace({});
    }
    SECTION("in after") {
        crate.physics.step(one_and_a_half, nothing, replace);
    }
    CHECK(crate.drawn_x() == Approx(0.1));
}

TEST_CASE("after ShiftOrigin, bodies are drawn where they are until the next substep") {
    MovingCrate crate;
    crate.physics.step(one_and_a_half);
    crate.world.ShiftOrigin({10, 0});
    CHECK(crate.drawn_x() == Approx(-9.9));
    crate.physics.step(substep_seconds);
    CHECK(crate.drawn_x() == Approx(-9.85));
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
    stranger.physics.step(one_and_a_half);
    CHECK(listener.crate.physics.draw_pose(*stranger.body).position.x == Approx(0.1));
}
