#include <cmath>

#include "support/catch.hpp"
#include "support/worlds.hpp"

using namespace fixstep;

namespace {

constexpr double one_and_a_half = 1.5 * substep_seconds;

}  // namespace

TEST_CASE("a pose blends the last two substeps, for dynamic and kinematic bodies") {
    MovingCrate crate;
    crate.body->SetType(GENERATE(b2_dynamicBody, b2_kinematicBody));
    CHECK(crate.drawn_x() == 0);
    crate.physics.step(2.25 * substep_seconds);
    CHECK(crate.drawn_x() == Approx(0.125));
    CHECK(crate.drawn_angle() == near(0.125, 1e-4));
    crate.physics.step(0.5 * substep_seconds);
    CHECK(crate.drawn_x() == Approx(0.175));
}

TEST_CASE("a spinning off-centre body is drawn turning about its centre of mass") {
    World world({0, 0});
    Body body = add_ball(world, {0, 0}, 0.2F, b2_dynamicBody, false, {2, 0});
    body->SetAngularVelocity(45);
    Stepper physics(world);
    physics.step(one_and_a_half);

    const auto centre_x = [&](b2Vec2 origin, float angle) {
        return origin.x + 2 * std::cos(angle);
    };
    REQUIRE(centre_x(0.5F * body->GetPosition(), 0.375F) > 2.1F);  // blending the origin
    const Pose pose = physics.draw_pose(*body);
    CHECK(pose.angle == near(0.375, 0.005));
    CHECK(centre_x({pose.position.x, pose.position.y}, pose.angle) == near(2, 1e-3));
}

TEST_CASE("a sleeping body is drawn where it is, and blends from the substep that wakes it") {
    Crate crate;
    Body sleeper = add_box(crate.world, {1.5F, 0});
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
        crate.body->SetTransform(aim ? crate.body->GetPosition() : b2Vec2{100, 0},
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
    CHECK(crate.drawn_angle() == near(aim ? 2 : 0.05, 1e-4));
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
    Body fresh{};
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
        const auto place = place_of(crate.body);
        const b2Vec2 position = crate.body->GetPosition();
        crate.world.DestroyBody(crate.body);
        crate.body = add_box(crate.world, position);
        REQUIRE(place_of(crate.body) == place);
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

TEST_CASE("a drawn angle doesn't jump at half a turn") {
    const float spin = GENERATE(-40.0F, -3.0F, 3.0F, 40.0F);
    Crate crate;
    crate.body->SetAngularVelocity(spin);
    crate.physics.step(substep_seconds);
    float last = 0;
    for (int frame = 0; frame < 600; ++frame) {
        crate.physics.step(1.0 / 144);
        const float angle = crate.physics.draw_pose(*crate.body).angle;
        REQUIRE(angle - last == near(spin / 144, 0.004));
        last = angle;
    }
}
