// Each try of a game that goes back is a branch of its one replay.

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <sstream>
#include <string>
#include <vector>

#include <fixstep/history.hpp>
#include <fixstep/replay.hpp>

#include "history/wandering.hpp"
#include "replay/saved_files.hpp"
#include "support/catch.hpp"
#include "support/files.hpp"
#include "support/random.hpp"
#include "support/worlds.hpp"

using Branches = std::vector<std::uint64_t>;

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
    CHECK(matching_branches(scratch.path("a.replay")) == Branches{60, index + 550});
    CHECK(count_of_files(scratch.path("")) == 1);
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
    CHECK(matching_branches(scratch.path("a.replay")) == Branches{100, 70, 300});
}

TEST_CASE("to look back and return, or to quit after a rewind, makes no further branch") {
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

TEST_CASE("every branch of a game that goes back at random plays and matches") {
    const int seed = GENERATE(range(0, 12));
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

TEST_CASE("a rerun corrects its branch, and a checkpoint from before that still has its own") {
    const Scratch scratch;
    const std::string path = scratch.path("a.replay");
    SavingGame game(path);
    game.run(30);
    game.flag.save(game.physics);
    game.history.rerun_from(20, [&](fixstep::Substep s) {
        game.before(s);
        hit(game.player, {0.5F, 0});  // as a late message may
    });
    game.flag.restore(game.physics);
    game.run(5);
    game.writer.finish();

    const auto verdict_of = [&](std::size_t branch, bool with_hits) {
        Game again;
        fixstep::Replay replay(path, again.input, again.physics, again.checksum());
        replay.choose_branch(branch);
        again.physics.run_substeps(static_cast<int>(replay.substeps()), [&](fixstep::Substep s) {
            again.before(s);
            hit(again.player, {with_hits && s.index >= 20 ? 0.5F : 0, 0});
        });
        return replay.matched();
    };
    CHECK(fixstep::Replay(path).branches() == 2);
    CHECK(verdict_of(1, true));
    CHECK(!verdict_of(1, false));
    CHECK(verdict_of(2, false));
}

TEST_CASE("a branch that the file doesn't have is an error that gives the range") {
    std::istringstream file("fixstep replay 3\n9 back 5 1\n7 end\n");
    fixstep::Replay replay(file, "a.replay");
    CHECK_THROWS_WITH(replay.choose_branch(GENERATE(0U, 3U)), contains("from 1 to 2"));
    CHECK(replay.substeps() == 7);
}

TEST_CASE("half an hour with a rewind in every ten seconds is one file of about 3 MB", "[slow]") {
    const Scratch scratch;
    const std::string path = scratch.path("a.replay");
    MovingCrate crate;
    fixstep::Input input;
    fixstep::History history(crate.physics, 2.0, input);
    fixstep::ReplayWriter writer(path, input);
    Random random(1);
    for (int tries = 0; tries < 180; ++tries) {
        crate.physics.run_substeps(540, [&](fixstep::Substep) {
            input.move_pointer({random.single(-20, 20), random.single(-20, 20)});
            input.next(crate.physics);
        });
        history.go_to(history.newest() - 60);
    }
    writer.finish();
    CHECK(count_of_files(scratch.path("")) == 1);
    CHECK(std::filesystem::file_size(path) < 4'000'000);

    fixstep::Replay replay(path);
    REQUIRE(replay.branches() == 180);
    replay.choose_branch(90);
    CHECK(replay.substeps() == 90 * 480 + 60);
}

TEST_CASE("a save, a run and a restore in each frame add a few lines each, to one file") {
    const Scratch scratch;
    const std::string path = scratch.path("a.replay");
    SavingGame game(path);
    game.run(1'000);
    const auto bytes_before = std::filesystem::file_size(path);
    for (int frame = 0; frame < 120; ++frame) {
        game.flag.save(game.physics);
        game.run(1);
        game.flag.restore(game.physics);
    }
    game.writer.finish();
    CHECK(count_of_files(scratch.path("")) == 1);
    CHECK(std::filesystem::file_size(path) - bytes_before < 8'000);
    CHECK(fixstep::Replay(path).branches() == 120);
}
