// A replay that is being saved goes back with the game.

#include <cstdint>

#include <fixstep/replay.hpp>

#include "history/wandering.hpp"
#include "replay/saved_files.hpp"
#include "support/catch.hpp"
#include "support/files.hpp"
#include "support/random.hpp"

TEST_CASE("after a rewind, both the abandoned try and the whole game are saved") {
    const Scratch scratch;
    SavingGame game(scratch.path("a.replay"));
    game.input.press(1);
    game.run(60);
    const std::uint64_t index = GENERATE(50U, 0U);
    game.history.go_to(index);
    game.input.release(1);
    game.run(550);
    game.writer.finish();
    CHECK(fixstep::Replay(scratch.path("a.replay")).substeps() == index + 550);
    CHECK(matching_lengths(scratch) == Lengths{60, index + 550});
}

TEST_CASE("a checkpoint from an abandoned try brings that try's replay back") {
    const Scratch scratch;
    SavingGame game(scratch.path("a.replay"));
    game.run(70);
    game.input.press(1);
    game.run(30);
    game.flag.save(game.physics);
    game.history.go_to(50);
    game.input.press(0);
    game.run(20);
    game.flag.restore(game.physics);
    for (int frame = 1; frame <= 200; ++frame) {
        game.run(1);
        game.rerun_from(game.history.newest() - (frame < 6 ? 1 : 6));
    }
    game.writer.finish();
    CHECK(matching_lengths(scratch) == Lengths{70, 100, 300});
}

TEST_CASE("to look back and return, or to quit after a rewind, makes no further file") {
    const Scratch scratch;
    SavingGame game(scratch.path("a.replay"));
    game.run(60);
    game.history.go_to(20);
    game.history.go_to(60);
    game.run(10);
    game.history.go_to(30);
    game.writer.finish();
    CHECK(matching_lengths(scratch) == Lengths{70});
}

TEST_CASE("every file that a game leaves as it goes back at random plays and matches") {
    const int seed = GENERATE(range(0, 4));
    CAPTURE(seed);
    const Scratch scratch;
    Random random(seed);
    SavingGame game(scratch.path("a.replay"));
    for (int frame = 0; frame < 200; ++frame) {
        game.wander(random);
    }
    game.run(1);
    game.writer.finish();
    CHECK(matching_lengths(scratch).size() > 3);

    Game again;
    const fixstep::Replay replay(scratch.path("a.replay"), again.input, again.physics);
    again.play_back(replay, 144);
    CHECK(fixstep::checksum(again.world) == fixstep::checksum(game.world));
}
