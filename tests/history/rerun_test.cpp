// A rollback with nothing changed changes nothing.

#include <cstdint>

#include <fixstep/history.hpp>
#include <fixstep/keep.hpp>

#include "support/catch.hpp"
#include "support/worlds.hpp"

using namespace fixstep;

namespace {

/// Runs the last 8 substeps again, once after every 10.
template <class Before>
void rerun_now_and_then(History& history, const Stepper& physics, std::uint64_t& next,
                        Before before) {
    const std::uint64_t present = physics.totals().substeps;
    if (present >= next) {
        next += 10;
        history.rerun_from(present - 8, before);
    }
}

}  // namespace

TEST_CASE("a rerun gives each substep the frame's force that it had") {
    const int fps = GENERATE(20, 60, 144);
    Crate crate;
    History history(crate.physics, 1s);
    std::uint64_t next = 10;
    for (int frame = 0; frame < 2 * fps; ++frame) {
        crate.push(5);
        crate.physics.step(1.0 / fps);
        rerun_now_and_then(history, crate.physics, next, nothing);
    }
    CHECK(crate.speed() == Approx(10));
}

TEST_CASE("a force that waits goes on waiting through a rerun") {
    const bool has_met_step = GENERATE(false, true);
    Crate crate;
    History history(crate.physics, 1s);
    crate.physics.run_substeps(5);
    crate.push(60);
    if (has_met_step) {
        REQUIRE(crate.physics.step(1ms).substeps == 0);
    }
    history.rerun_from(1, nothing);
    CHECK(crate.speed() == 0);
    crate.physics.run_substeps(1);
    CHECK(crate.speed() == Approx(1));
    crate.physics.run_substeps(1);
    CHECK(crate.speed() == Approx(1));
}

TEST_CASE("a rerun wakes the bodies that a frame's force woke, also a force of 0") {
    const float newtons = GENERATE(0.0F, 60.0F);
    const int later = GENERATE(0, 3);
    Crate crate;
    History history(crate.physics, 1s);
    crate.physics.run_substeps(50);
    REQUIRE(!crate.body->IsAwake());
    crate.push(newtons);
    crate.physics.run_substeps(later);
    const std::uint64_t earlier = checksum(crate.world);
    history.rerun_from(45, nothing);
    CHECK(crate.body->IsAwake());
    CHECK(checksum(crate.world) == earlier);
}

TEST_CASE("a rerun gives each substep the keys that it had, if the input is kept") {
    const bool keeps_input = GENERATE(false, true);
    Crate crate;
    Input input;
    History history(crate.physics, 1s, [&](Keep& keep) {
        if (keeps_input) {
            keep(input);
        }
    });
    const auto before = [&](Substep) {
        input.next(crate.physics);
        crate.body->SetLinearVelocity({input.held(0) ? 6.0F : 0, 0});
    };
    std::uint64_t next = 10;
    input.press(0);
    for (int frame = 0; frame < 60; ++frame) {
        if (frame == 35) {
            input.release(0);
        }
        crate.physics.step(substep_seconds, before);
        rerun_now_and_then(history, crate.physics, next, before);
    }
    CHECK((crate.body->GetPosition().x == Approx(3.5)) == keeps_input);
}

TEST_CASE("live input is never put back, and what waits goes on waiting") {
    Crate crate;
    Input input;
    int taps = 0;
    float motion = 0;
    History history(crate.physics, 1s, [&](Keep& keep) { keep(input, taps, motion); });
    const auto before = [&](Substep substep) {
        input.next(crate.physics);
        taps += input.pressed(0) ? 1 : 0;
        motion += input.pointer_motion().x;
        if (substep.index == 2) {
            input.discard_waiting();  // as at a respawn
        }
    };
    input.move_pointer({0, 0});
    input.press(1);
    crate.physics.run_substeps(4, before);
    for (int frame = 1; frame <= 24; ++frame) {
        input.move_pointer({5 * static_cast<float>(frame), 0});
        input.press(0);
        input.release(0);
        history.rerun_from(1, before);
        crate.physics.step(substep_seconds, before);
    }
    CHECK(taps == 24);
    CHECK(motion == Approx(120));

    input.release(1);
    history.go_to(2);
    crate.physics.run_substeps(1, before);
    CHECK(!input.held(1));
}

TEST_CASE("a rerun from the present changes nothing") {
    Crate crate;
    History history(crate.physics, 1s);
    crate.physics.run_substeps(3);
    add_box(crate.world, {5, 5});
    CHECK(history.rerun_from(3, nothing).substeps == 0);
    CHECK(crate.world.GetBodyCount() == 2);
}
