// A game that saves a replay and goes back.

#include <fixstep/history.hpp>

#include <cstdint>

#include <fixstep/keep.hpp>

#include "replay/game.hpp"
#include "support/catch.hpp"
#include "support/files.hpp"

using namespace fixstep;

TEST_CASE("going back in after is replayed, and a game that doesn't do so again is told") {
    const Scratch scratch;
    const auto play = [](Game& game, int substeps, bool goes_back) {
        const Checkpoint start(game.physics);
        game.physics.run_substeps(
            substeps,
            [&](Substep substep) {
                substep.index == 10 ? game.input.press(0) : void();
                substep.index == 30 ? game.input.press(2) : void();
                game.before(substep);
            },
            [&](Substep) {
                game.input.pressed(2) && goes_back ? start.restore(game.physics) : void();
            });
    };
    Game game;
    ReplayWriter writer(scratch.path("a.replay"), game.input, "", game.checksum());
    play(game, 100, true);
    writer.finish();
    REQUIRE(game.physics.totals().substeps == 69);

    const bool goes_back = GENERATE(true, false);
    Game again;
    const Replay replay(scratch.path("a.replay"), again.input, again.physics, again.checksum());
    play(again, 100, goes_back);
    CHECK(replay.matched() == goes_back);
    CHECK_THAT(replay.message(),
               contains(goes_back ? "matches" : "from substep 31: only one of the two"));
}

TEST_CASE("with an input that isn't kept, going back ends the replay, and both games hear of it") {
    const Scratch scratch;
    Random random(1);
    Game game;
    ReplayWriter writer(scratch.path("a.replay"), game.input, "", game.checksum());
    History history(game.physics, 10s);
    game.physics.run_substeps(90, [&](Substep s) { game.before(s); });
    history.rewind(100ms);
    game.play_by_hand(random, 50);
    CHECK_THROWS_WITH(writer.finish(), contains("ends at substep 90, where the game went back"));

    Game again;
    const Replay replay(scratch.path("a.replay"), again.input, again.physics, again.checksum());
    again.play_back(replay, 60);
    CHECK(replay.substeps() == 90);
    CHECK(replay.matched());
    CHECK_THAT(replay.warnings().at(0), contains("went back in time between frames"));
}

TEST_CASE("a replay that plays into a kept input goes back too, with its rate") {
    const Scratch scratch;
    Random random(2);
    Game game;
    ReplayWriter writer(scratch.path("a.replay"), game.input, "", game.checksum(), 0.0);
    while (game.physics.totals().substeps < 600) {
        game.play_by_hand(random, 1);
    }
    writer.finish();

    const bool keeps_input = GENERATE(false, true);
    const std::uint64_t index = GENERATE(0U, 120U);
    Game again;
    History history(again.physics, 1h, [&](Keep& keep) {
        if (keeps_input) {
            keep(again.input);
        }
    });
    const Replay replay(scratch.path("a.replay"), again.input, again.physics, again.checksum());
    const auto before = [&](Substep substep) { again.before(substep); };
    again.physics.run_substeps(300, before);
    history.go_to(index);
    CHECK(replay.position() == (keeps_input ? index : 300));
    if (keeps_input) {
        history.go_to(250);
        history.rewind(50ms);
        CHECK(replay.position() == again.physics.totals().substeps);
        history.go_to(index);
        while (replay.position() < 500) {
            again.physics.run_substeps(3, before);
            history.rerun_from(history.newest() - 2, before);
        }
    }
    again.play_back(replay, 60);
    CHECK(replay.matched() == keeps_input);
}

TEST_CASE("a replay goes on through a restore in after, and can be scrubbed over one") {
    const Scratch scratch;
    struct Retrying : Game {
        Checkpoint start{physics, [this](Keep& keep) { keep(input); }};

        void play(int substeps) {
            physics.run_substeps(
                substeps, [&](Substep substep) { before(substep); },
                [&](Substep) {
                    if (input.pressed(2)) {
                        start.restore(physics);
                    }
                });
        }
    };
    Retrying game;
    ReplayWriter writer(scratch.path("a.replay"), game.input, "", game.checksum(), 0.0);
    game.play(30);
    game.input.press(2);
    game.play(30);
    writer.finish();

    Retrying again;
    const Replay replay(scratch.path("a.replay"), again.input, again.physics, again.checksum());
    again.play(GENERATE(20, 31, 40));
    const Checkpoint mark(again.physics, [&](Keep& keep) { keep(again.input); });
    again.play(15);
    mark.restore(again.physics);
    again.play(40);
    CHECK(replay.finished());
    CHECK_THAT(replay.message(), contains("matches"));
}
