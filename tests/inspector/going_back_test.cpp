// An inspector on a game that goes back.

#include <cstdint>
#include <string>

#include "ending.hpp"
#include "game.hpp"
#include "support/catch.hpp"
#include "support/files.hpp"

#if FIXSTEP_BOX2D_VERSION != 31

#include <fixstep/history.hpp>
#include <fixstep/keep.hpp>

namespace {

void tap(fixstep::sfml::Inspector& inspector, Key key) {
    inspector.feed(events::key(key, true));
    inspector.feed(events::key(key, false));
}

}  // namespace

TEST_CASE("the inspector's pause and speed hold for a rewind") {
    Level level;
    fixstep::History history(level.physics, 10s);
    level.physics.run_substeps(60);
    fixstep::sfml::Inspector inspector(flags({"--overlay", "--time-scale", "0.1"}));
    inspector.attach(level.physics);
    CHECK(history.rewind(0.51).substeps == 3);
    tap(inspector, Key::F2);
    CHECK(history.rewind(0.5).substeps == 0);
}

TEST_CASE("a rerun in each frame doesn't use up F3, or end the pause") {
    Level level;
    fixstep::History history(level.physics, 10s, [&](fixstep::Keep& keep) { keep(level.input); });
    fixstep::sfml::Inspector inspector(flags({"--pause-at", "20"}));
    inspector.attach(level.physics, level.input);
    level.step(0.02);
    const auto frames = [&] {
        for (int frame = 0; frame < 3; ++frame) {
            history.rerun_from(history.newest() - 4,
                               [&](fixstep::Substep) { level.input.next(level.physics); });
            level.step(0.02);
        }
        return level.physics.totals().substeps;
    };
    CHECK(frames() == 20);
    tap(inspector, Key::F3);
    CHECK(frames() == 21);
    tap(inspector, Key::F3);
    CHECK(frames() == 22);
}

TEST_CASE("the count follows a replay that is scrubbed, which pauses at its end again") {
    const Scratch scratch;
    const auto play = [&](const std::string& flag, bool scrubs) {
        Level level;
        fixstep::sfml::Inspector inspector(flags({flag, scratch.path("r")}));
        inspector.attach(level.physics, level.input);
        level.physics.run_substeps(10);
        fixstep::History history(level.physics, 10s,
                                 [&](fixstep::Keep& keep) { keep(level.input); });
        for (int frame = 0; frame < (scrubs ? 100 : 50); ++frame) {
            level.step(substep_seconds);
            if (scrubs && frame == 40) {
                history.go_to(15);
            }
        }
    };
    play("--save-replay", false);
    CHECK(ending_of([&] { play("--replay", true); }).printed ==
          "fixstep: paused before substep 50. The world matches the replay's, up to substep 49 of "
          "50.\n");
}

TEST_CASE("the outlines follow a rewind, and look back from there", "[window][inspector]") {
    constexpr std::uint32_t awake = 0xFF40FFFF;
    InspectedGame game({"--pause-at", "40"});
    fixstep::History history(game.physics, 10s);
    const auto height_after = [](double n) { return 3 - 10 * n * n / 2 / 3600; };
    REQUIRE(game.height_of(awake) == near(height_after(40), 0.08));
    game.tap(Key::F2);
    history.rewind(5 * substep_seconds);
    history.rewind(5 * substep_seconds);
    game.tap(Key::F2);
    CHECK(game.height_of(awake) == near(height_after(30), 0.08));
    game.tap(Key::F6, true);
    CHECK(game.height_of(awake) == near(height_after(21), 0.08));  // ten before state 31
}

#endif
