// Faults that users of other engines have reported, cut down to numbers.

#include <cstdint>
#include <vector>

#include "support/catch.hpp"
#include "support/worlds.hpp"

using namespace fixstep;

TEST_CASE("the game doesn't race after the window is dragged") {
    Crate crate;
    REQUIRE(Textbook().step(crate.world, 3) == 180);
    const Frame frame = crate.physics.step(3s);
    CHECK(frame.substeps == 8);
    CHECK(seconds(frame.dropped) == near(2.867, 0.0005));
    CHECK(crate.physics.step(substep_seconds).substeps == 1);
}

TEST_CASE("physics doesn't explode after a breakpoint") {
    Crate plain;
    plain.push_plainly(1);
    plain_step(plain.world, 600);
    REQUIRE(plain.body->GetPosition().x > 1);

    Crate crate;
    crate.push(1);
    const Frame frame = crate.physics.step(600s, [](Substep s) { CHECK(s.dt == 1.0F / 60); });
    CHECK(frame.substeps == 8);
    CHECK(frame.alpha == near(0.5, 0.5));
    CHECK(crate.body->GetPosition().x == near(0.0095, 0.0006));
}

TEST_CASE("there is no fast-forward after a pause") {
    Crate crate;
    REQUIRE(Textbook().step(crate.world, 60 + substep_seconds) > 3000);
    crate.physics.set_time_scale(0);
    const Frame paused = crate.physics.step(60s);
    CHECK(paused.substeps == 0);
    CHECK(paused.dropped == 0s);
    crate.physics.set_time_scale(1);
    CHECK(crate.physics.step(substep_seconds).substeps == 1);
}

TEST_CASE("a jump press is neither lost nor counted twice") {
    const int tap_frame = GENERATE(0, 2);
    Crate crate;
    Input input;
    int pressed = 0;
    int flagged = 0;
    std::vector<int> substeps;
    for (const int frame : {0, 1, 2}) {
        const bool tapped = frame == tap_frame;
        if (tapped) {
            input.press(0);
            input.release(0);
        }
        const auto update = [&](Substep) {
            input.next(crate.physics);
            pressed += input.pressed(0) ? 1 : 0;
            flagged += tapped ? 1 : 0;
        };
        substeps.push_back(crate.physics.step(frame < 2 ? 5ms : 30ms, update).substeps);
    }
    REQUIRE(flagged == (tap_frame == 0 ? 0 : 2));
    CHECK(substeps == std::vector<int>{0, 0, 2});
    CHECK(pressed == 1);
}

TEST_CASE("thrust doesn't depend on the frame rate") {
    const int fps = GENERATE(15, 60, 240);
    Crate plain;
    Textbook textbook;
    Crate crate;
    for (int frame = 0; frame < fps; ++frame) {
        plain.push_plainly(10);
        textbook.step(plain.world, 1.0 / fps);
        crate.push(10);
        crate.physics.step(1.0 / fps);
    }
    REQUIRE(plain.speed() == Approx(10.0 * fps / 60));
    CHECK(crate.speed() == Approx(10));
}

TEST_CASE("a dash works on whichever frame it comes") {
    int lost_by_clearing = 0;
    for (int dash = 0; dash < 4; ++dash) {
        Crate plain;
        Textbook textbook;
        Crate crate;
        for (int frame = 0; frame < 12; ++frame) {
            const float force = frame == dash ? 120 : 0;
            plain.push_plainly(force);
            if (textbook.step(plain.world, 1.0 / 240) == 0) {
                plain.push_plainly(-force);  // which clears it
            }
            crate.push(force);
            crate.physics.step(1.0 / 240);
        }
        lost_by_clearing += plain.speed() == 0 ? 1 : 0;
        CHECK(crate.speed() == Approx(2));
    }
    REQUIRE(lost_by_clearing == 3);
}

TEST_CASE("a body and its camera are drawn evenly on a fast display and in slow motion") {
    const auto [fps, scale, stride] =
        GENERATE(table<double, double, double>({{144, 1, 6.0 / 144}, {60, 0.1, 0.01}}));
    Crate crate;
    crate.body->SetLinearVelocity({6, 0});
    Interpolated<float> camera(0);
    const auto follow = [&](Substep) { camera.set(crate.body->GetPosition().x); };
    crate.physics.step(substep_seconds, nothing, follow);
    crate.physics.set_time_scale(scale);

    int frames_standing_still = 0;
    for (int frame = 0; frame < 100; ++frame) {
        const float stepped = crate.body->GetPosition().x;
        const float drawn = crate.drawn_x();
        const float seen_from = camera.at(crate.physics.alpha());
        crate.physics.step(1 / fps, nothing, follow);
        frames_standing_still += crate.body->GetPosition().x == stepped ? 1 : 0;
        CHECK(crate.drawn_x() - drawn == near(stride, 1e-5));
        CHECK(camera.at(crate.physics.alpha()) - seen_from == near(stride, 1e-5));
    }
    REQUIRE(frames_standing_still > 50);
}

TEST_CASE("a respawn doesn't smear across the screen") {
    Crate crate;
    crate.body->SetLinearVelocity({6, 0});
    Interpolated<float> blind_blend(0);
    crate.physics.step(1.5 * substep_seconds);
    crate.body->SetTransform({100, 0}, 0);
    blind_blend.set(crate.body->GetPosition().x);
    REQUIRE(blind_blend.at(crate.physics.alpha()) == Approx(50));
    CHECK(crate.drawn_x() == 100);
}

TEST_CASE("a new body doesn't fly in from elsewhere") {
    Crate crate;
    crate.body->SetLinearVelocity({6, 0});
    crate.physics.step(1.5 * substep_seconds);
    const auto place = place_of(crate.body);
    crate.world.DestroyBody(crate.body);
    Body fresh = add_box(crate.world, {50, 20});
    REQUIRE(place_of(fresh) == place);  // so a map by address would blend from the old body
    CHECK(crate.physics.draw_pose(*fresh).position.x == 50);
    CHECK(crate.physics.draw_pose(*fresh).position.y == 20);
}

TEST_CASE("at a low frame rate the blend is of the last two substeps, not of two frames") {
    Crate crate;
    crate.body->SetLinearVelocity({6, 0});
    Interpolated<float> per_frame(0);
    REQUIRE(crate.physics.step(3.5 * substep_seconds).substeps == 3);
    per_frame.set(crate.body->GetPosition().x);
    REQUIRE(per_frame.at(crate.physics.alpha()) == Approx(0.15));
    CHECK(crate.drawn_x() == Approx(0.25));
}

TEST_CASE("the game keeps its speed when a limit of 60 fps gives 57") {
    Crate plain;
    Crate crate;
    plain.body->SetLinearVelocity({1, 0});
    for (int frame = 0; frame < 570; ++frame) {
        plain_step(plain.world);
        crate.physics.step(1.0 / 57);
    }
    REQUIRE(plain.body->GetPosition().x == near(9.5, 0.01));
    CHECK(static_cast<double>(crate.physics.totals().substeps) == near(600, 1));
}

TEST_CASE("sprites that are placed in after are placed in a level's first frame") {
    const bool settles = GENERATE(false, true);
    Crate crate;
    bool placed = false;
    const auto place = [&](Substep) { placed = true; };
    if (settles) {
        crate.physics.run_substeps(1, nothing, place);
    }
    int frames_unplaced = 0;
    for (int frame = 0; frame < 10; ++frame) {
        crate.physics.step(1.0 / 240, nothing, place);
        frames_unplaced += placed ? 0 : 1;
    }
    CHECK(frames_unplaced == (settles ? 0 : 3));
}

TEST_CASE("a game tuned at 120 fps dashes as before once substep_hz is its old limit") {
    // It starts at 20 m/s, and slows by a tenth in each frame.
    const auto dash = [](Crate& crate, std::uint64_t frame) {
        crate.body->SetLinearVelocity({frame == 0 ? 20 : 0.9F * crate.speed(), 0});
    };
    Crate old;
    for (std::uint64_t frame = 0; frame < 120; ++frame) {
        dash(old, frame);
        plain_step(old.world, 1.0F / 120);
    }
    const auto ported = [&](double hz) {
        Crate crate;
        crate.physics.set_settings({hz});
        for (int frame = 0; frame < 50; ++frame) {
            crate.physics.step(20ms, [&](Substep s) { dash(crate, s.index); });
        }
        return crate.body->GetPosition().x;
    };
    REQUIRE(ported(60) > 1.5F * old.body->GetPosition().x);
    CHECK(ported(120) == old.body->GetPosition().x);
}
