
#include "support/catch.hpp"
#include "support/random.hpp"
#include "support/worlds.hpp"

// 300 N on 1 kg adds 5 m/s in one substep.

TEST_CASE("a kick acts once, at every frame rate and in any frame") {
    const double fps = GENERATE(8.0, 20.0, 30.0, 50.0, 60.0, 144.0, 240.0);
    const int kick_frame = GENERATE(0, 1, 2, 3, 4, 5);
    // In the first frame, nothing tells a steady force from the kick that comes with it.
    const float steady = kick_frame == 0 ? 0 : GENERATE(0.0F, 10.0F);
    Crate crate;
    for (int frame = 0; frame < fps; ++frame) {
        crate.push(frame == kick_frame ? steady + 300 : steady);
        crate.physics.step(1 / fps);
    }
    CAPTURE(fps, kick_frame, steady);
    CHECK(crate.speed() == near(steady + 5, 1e-3));
}

TEST_CASE("a kick at 20 fps is no faster than at 60") {
    Crate plain;
    for (int substep = 0; substep < 3; ++substep) {  // held for its frame, as other forces are
        plain.push_plainly(300);
        plain_step(plain.world);
    }
    REQUIRE(plain.speed() == Approx(15));

    Crate crate;
    crate.push(300);
    crate.physics.step(1 / 20.0);
    CHECK(crate.speed() == Approx(5));
}

TEST_CASE("a kick acts once in frames of any length") {
    Random random(GENERATE(range(0, 20)));
    Crate crate;
    for (int kick = 0; kick < 20; ++kick) {
        crate.push(kick % 2 == 0 ? 300 : -240);
        const auto start = crate.physics.totals().substeps;
        for (int frame = 0; frame < 2 || crate.physics.totals().substeps < start + 2; ++frame) {
            crate.physics.step(1ms * (1 + random.below(random.chance(0.5) ? 10 : 80)));
        }
    }
    CHECK(crate.speed() == near(10 * (5 - 4), 1e-3));
}

TEST_CASE("a kick on a new body acts once, with its torque") {
    Crate crate;
    crate.physics.step(1s);
    crate.body = add_box(crate.world, {0, 9});
    crate.push(300);
    crate.twist(6);  // as from a push 3 mm off its centre
    for (int frame = 0; frame < 3; ++frame) {
        crate.physics.step(1 / 20.0);
    }
    CHECK(crate.speed() == Approx(5));
    CHECK(crate.body->GetAngularVelocity() == Approx(0.1));
}

TEST_CASE("a strong twist acts once, and leaves a new thrust alone") {
    Crate crate;
    crate.push(6);
    crate.twist(600);
    crate.physics.step(1 / 20.0);
    crate.physics.step(1 / 20.0);
    CHECK(crate.body->GetAngularVelocity() == Approx(10));
    CHECK(crate.speed() == Approx(0.3));
}

TEST_CASE("a kick back in the very next frame acts once too") {
    Crate crate;
    for (const float force : {300.0F, -240.0F, 0.0F}) {
        crate.push(force);
        crate.physics.step(1 / 20.0);
    }
    CHECK(crate.speed() == Approx(1));
}

TEST_CASE("a strong force that stays is paid in full from its second frame on") {
    const double fps = GENERATE(8.0, 20.0, 50.0, 144.0);
    Crate crate;
    for (int frame = 0; frame < fps / 4 + 1; ++frame) {
        crate.push(120);
        crate.physics.step(1 / fps);
        if (frame > 0) {
            CAPTURE(fps, frame);
            REQUIRE(crate.speed() ==
                    near(2.0 * static_cast<double>(crate.physics.totals().substeps), 1e-3));
        }
    }
}

TEST_CASE("a steady force holds a body up from the first frame") {
    World world({-10, 0});
    Body body = add_box(world, {0, 0});
    fixstep::Stepper physics(world);
    for (int frame = 0; frame < 20; ++frame) {
        physics.apply_force(*body, {10, 0});
        physics.step(0.1);
    }
    CHECK(body->GetPosition().x == near(0, 1e-5));
}

TEST_CASE("a tap of thrust acts for the whole of its frame") {
    Crate crate;
    for (int frame = 0; frame < 20; ++frame) {
        crate.push(frame % 2 == 0 ? 30 : 0);
        crate.physics.step(0.1);
    }
    CHECK(crate.speed() == Approx(30));
}

TEST_CASE("a spring that is pulled once a frame moves as if its force were simply held") {
    const int substeps_a_frame = GENERATE(2, 3);
    Crate crate;
    Crate plain;
    for (Crate* each : {&crate, &plain}) {
        each->body->SetTransform({1, 0}, 0);
    }
    for (int frame = 0; frame < 20; ++frame) {
        crate.push(-20 * crate.body->GetPosition().x);
        crate.physics.step(substeps_a_frame * substep_seconds);
        const float pull = -20 * plain.body->GetPosition().x;
        for (int substep = 0; substep < substeps_a_frame; ++substep) {
            plain.push_plainly(pull);
            plain_step(plain.world);
        }
    }
    CHECK(crate.body->GetPosition().x == plain.body->GetPosition().x);
}

TEST_CASE("a blast acts once on the far bodies too, and leaves a steady force alone") {
    const double fps = GENERATE(20.0, 60.0, 240.0);
    World world({0, 0});
    Body at_6 = add_box(world, {6, 0});
    Body at_7 = add_box(world, {7, 5});
    Body in_the_wind = add_box(world, {0, 10});
    fixstep::Stepper physics(world);
    for (int frame = 0; frame < fps; ++frame) {
        physics.apply_force(*in_the_wind, {10, 0});
        if (frame == 5) {
            physics.apply_force(*at_6, {400.0F / 6, 0});
            physics.apply_force(*at_7, {400.0F / 7, 0});
        }
        physics.step(1 / fps);
    }
    CAPTURE(fps);
    CHECK(at_6->GetLinearVelocity().x == near(1.11, 0.005));
    CHECK(at_7->GetLinearVelocity().x == near(0.95, 0.005));
    CHECK(in_the_wind->GetLinearVelocity().x == near(10, 1e-3));
}

TEST_CASE("a thrust that begins with another body's kick is paid in full") {
    Crate crate;
    Body other = add_box(crate.world, {0, 5});
    for (int frame = 0; frame < 20; ++frame) {
        crate.push(frame >= 5 ? 10 : 0);
        crate.physics.apply_force(*other, {frame == 5 ? 300.0F : 0.0F, 0});
        crate.physics.step(1.0 / 20);
    }
    CHECK(crate.speed() == near(7.5, 1e-3));
}
