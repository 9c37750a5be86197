// A game that saves a replay and goes back.

#include <fixstep/history.hpp>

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

TEST_CASE("going back between frames ends the replay there, and both games hear of it") {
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
