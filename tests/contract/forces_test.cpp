#include <cmath>
#include <stdexcept>
#include <vector>

#include "support/catch.hpp"
#include "support/worlds.hpp"

using namespace fixstep;

// 60 N on 1 kg adds 1 m/s a substep. Each test runs with Box2D's auto-clear on and off.
namespace {

struct AnyCrate : Crate {
    explicit AnyCrate(bool auto_clear) { world.SetAutoClearForces(auto_clear); }
};

}  // namespace

TEST_CASE("a force applied in before acts for that substep") {
    AnyCrate crate(GENERATE(true, false));
    std::vector<float> speeds;
    crate.physics.step(
        50ms, [&](Substep s) { crate.push(s.index == 1 ? 60 : 0); },
        [&](Substep) { speeds.push_back(std::round(crate.speed())); });
    CHECK(speeds == std::vector<float>{0, 1, 1});
}

TEST_CASE("a force applied in after acts for the next substep, whenever that comes") {
    AnyCrate crate(GENERATE(true, false));
    crate.physics.step(substep_seconds, nothing, [&](Substep) { crate.push(60); });
    CHECK(crate.speed() == 0);

    SECTION("in a frame of several") {}
    SECTION("after frames with none") {
        crate.physics.step(1ms);
        crate.physics.step(1ms);
    }
    SECTION("after a pause") {
        crate.physics.set_time_scale(0);
        crate.physics.step(1s);
        crate.physics.set_time_scale(1);
    }
    crate.physics.step(50ms);
    CHECK(crate.speed() == Approx(1));
}

TEST_CASE("a force applied outside step acts on every substep of that frame, and no other") {
    AnyCrate crate(GENERATE(true, false));
    crate.push(60);
    crate.physics.step(50ms);
    CHECK(crate.speed() == Approx(3));
    crate.physics.step(50ms);
    CHECK(crate.speed() == Approx(3));
}

TEST_CASE("a force from outside adds to those from the callbacks") {
    AnyCrate crate(GENERATE(true, false));
    crate.physics.step(substep_seconds, nothing, [&](Substep) { crate.push(3000); });
    crate.push(60);
    crate.physics.step(2 * substep_seconds, [&](Substep) { crate.push(600); });
    CHECK(crate.speed() == Approx(50 + 2 * 10 + 2 * 1));
}

TEST_CASE(
    "with no force before, the strongest of the waiting forces counts, and the newest on a tie") {
    const auto [first, second, third, speed] = GENERATE(table<float, float, float, float>({
        {60, 0, 0, 1},
        {60, -180, 120, -3},
        {60, 0, 120, 2},
        {60, -60, 0, -1},
        {-60, 30, 60, 1},
    }));
    AnyCrate crate(GENERATE(true, false));
    crate.physics.step(substep_seconds);
    for (const float force : {first, second, third}) {
        crate.push(force);
        crate.twist(force);
        crate.physics.step(6ms);
    }
    CHECK(crate.speed() == Approx(speed));
    CHECK(crate.body->GetAngularVelocity() == Approx(speed));
}

TEST_CASE("the waiting force is chosen for each body, and for force and torque apart") {
    Crate crate;
    Body other = add_box(crate.world, {0, 9});
    crate.push(120);
    crate.physics.apply_force(*other, {60, 0});
    crate.physics.step(9ms);
    crate.push(60);
    crate.twist(60);
    crate.physics.apply_force(*other, {180, 0});
    crate.physics.step(9ms);
    CHECK(crate.speed() == Approx(2));
    CHECK(crate.body->GetAngularVelocity() == Approx(1));
    CHECK(other->GetLinearVelocity().x == Approx(3));
}

TEST_CASE("a one-frame dash against a steady force counts, from the very first frames") {
    Crate crate;
    for (const float force : {60.0F, 60.0F - 90}) {
        crate.push(force);
        crate.physics.step(1.0 / 120);
    }
    CHECK(crate.speed() == Approx(-0.5));
}

TEST_CASE("a one-frame dash against a steady force counts on whichever frame it comes") {
    const int fps = GENERATE(90, 120, 144, 240, 1000);
    const float dash = GENERATE(-90.0F, -20.0F, 45.0F);
    const int dash_frame = fps / 5 + GENERATE(range(0, 24));
    Crate crate;
    for (int frame = 0; frame < fps; ++frame) {
        const float force = frame == dash_frame ? 60 + dash : 60;
        crate.push(force);
        crate.twist(force / 2);
        crate.physics.step(1.0 / fps);
    }
    CAPTURE(fps, dash, dash_frame);
    CHECK(crate.speed() == near(60 + dash / 60, 1e-3));
    CHECK(crate.body->GetAngularVelocity() == near(30 + dash / 120, 1e-3));
}

TEST_CASE("thrust that turns always points the newest way") {
    Crate crate;
    crate.physics.step(substep_seconds, nothing);
    for (int frame = 0; frame < 600; ++frame) {
        const float heading = 0.02F * static_cast<float>(frame);
        crate.body->SetLinearVelocity({0, 0});
        crate.physics.apply_force(*crate.body, {60 * std::cos(heading), 60 * std::sin(heading)});
        if (crate.physics.step(1.0 / 144).substeps > 0 && frame > 3) {
            REQUIRE(crate.body->GetLinearVelocity().y == near(std::sin(heading), 1e-5));
        }
    }
}

TEST_CASE("a pause discards held forces and those applied during it") {
    Crate plain;
    AnyCrate crate(GENERATE(true, false));
    crate.push(600);
    crate.physics.step(1ms);
    crate.physics.set_time_scale(0);
    for (int frame = 0; frame < 10; ++frame) {
        plain.push_plainly(60);
        crate.push(60);
        crate.physics.step(16ms);
    }
    plain_step(plain.world);
    REQUIRE(plain.speed() == Approx(10));
    crate.physics.set_time_scale(1);
    crate.physics.step(20ms);
    CHECK(crate.speed() == 0);
}

TEST_CASE("a queued substep takes the forces of its own frame") {
    Crate crate;
    crate.physics.set_time_scale(0);
    crate.push(600);
    crate.physics.step(16ms);
    crate.push(60);
    crate.physics.queue_substep();
    crate.physics.step(16ms);
    CHECK(crate.speed() == Approx(1));
}

TEST_CASE("a held force survives a teleport, and never passes to a new body") {
    Crate crate;
    crate.physics.step(substep_seconds, nothing, [&](Substep) { crate.push(60); });
    crate.push(60);
    crate.physics.step(1ms);

    const bool replace = GENERATE(true, false);
    if (replace) {
        const auto place = place_of(crate.body);
        crate.world.DestroyBody(crate.body);
        crate.body = add_box(crate.world, {0, 0});  // in the very same pose, too
        REQUIRE(place_of(crate.body) == place);
    } else {
        crate.body->SetTransform({40, 40}, 1);
    }
    crate.physics.step(substep_seconds);
    CHECK(crate.speed() == Approx(replace ? 0 : 2));
}

TEST_CASE("a frame's force doesn't wake a body that a callback put to sleep") {
    Crate crate;
    crate.push(60);
    crate.physics.step(50ms, nothing, [&](Substep) { crate.body->SetAwake(false); });
    Crate plain;
    plain.push_plainly(60);
    plain_step(plain.world);
    CHECK(crate.body->GetPosition().x == plain.body->GetPosition().x);
}

TEST_CASE("a callback that throws neither loses a force nor multiplies one") {
    AnyCrate crate(GENERATE(true, false));
    const auto push_and_throw = [&](Substep) {
        crate.push(60);
        throw std::runtime_error("oops");
    };
    CHECK_THROWS(crate.physics.step(substep_seconds, nothing, push_and_throw));
    CHECK_THROWS(crate.physics.step(substep_seconds, push_and_throw));
    REQUIRE(crate.physics.step(substep_seconds, [&](Substep) { crate.push(600); }).substeps == 2);
    CHECK(crate.speed() == Approx(1 + 2 * 10));
}

TEST_CASE("run_substeps is one frame for forces, even in a pause") {
    Crate crate;
    crate.physics.set_time_scale(GENERATE(0, 1));
    crate.push(60);
    CHECK(crate.physics.run_substeps(20, [&](Substep) { crate.push(6); }).substeps == 20);
    crate.physics.run_substeps(5);
    CHECK(crate.speed() == Approx(22));
    CHECK(crate.drawn_x() == crate.body->GetPosition().x);
}
