// fixstep never destroys a replay, or any other file.

#include <stdexcept>
#include <string>
#include <utility>

#include "replay/game.hpp"
#include "replay/saved_files.hpp"
#include "support/catch.hpp"
#include "support/files.hpp"

using namespace fixstep;

TEST_CASE("the path gets the newest replay, and older ones move aside") {
    const Scratch scratch;
    const std::string type = GENERATE(".replay", "");
    for (const int substeps : {600, 0, 5, 7}) {
        Game game;
        const ReplayWriter writer(scratch.path("last" + type), game.input, "", game.checksum());
        game.run(substeps);
    }
    CHECK(Replay(scratch.path("last" + type)).substeps() == 7);
    CHECK(Replay(scratch.path("last.1" + type)).substeps() == 600);
    CHECK(Replay(scratch.path("last.2" + type)).substeps() == 5);
    CHECK(matching_lengths(scratch) == Lengths{5, 7, 600});
}

TEST_CASE("two writers with one path at the same time both save all of their games") {
    const Scratch scratch;
    {
        Game first;
        Game second;
        const ReplayWriter older(scratch.path("a.replay"), first.input, "", first.checksum());
        first.run(GENERATE(0, 10));
        const ReplayWriter newer(scratch.path("a.replay"), second.input, "", second.checksum());
        first.run(100 - static_cast<int>(first.physics.totals().substeps));
        second.run(20);
    }
    CHECK(matching_lengths(scratch) == Lengths{20, 100});
}

TEST_CASE("a file that is no replay is refused, and untouched") {
    const Scratch scratch;
    Input input;
    const std::string path = scratch.write("slot1.sav", "level 9, 3 lives");
    CHECK_THROWS_WITH(ReplayWriter(path, input), contains("slot1.sav: this file is no replay"));
    CHECK(read_file(path) == "level 9, 3 lives");
}

TEST_CASE("a replay that an editor has saved again moves aside too") {
    const Scratch scratch;
    Input input;
    const std::string text =
        saved_another_way("fixstep replay 2\n3 end\n", GENERATE(range(0, ways_of_saving)));
    const ReplayWriter writer(scratch.write("a.replay", text), input);
    CHECK(read_file(scratch.path("a.1.replay")) == text);
}

TEST_CASE("a checksum function that throws once costs the replay no substep") {
    const Scratch scratch;
    Game game;
    bool throws = false;
    ReplayWriter writer(scratch.path("a.replay"), game.input, "", [&] {
        return std::exchange(throws, false) ? throw std::runtime_error("no sum")
                                            : checksum(game.world);
    });
    game.run(10);
    throws = true;
    game.input.press(0);
    SECTION("if the substep starts again") {
        CHECK_THROWS_WITH(game.run(1), "no sum");
        game.run(10);
        writer.finish();
        CHECK(matching_lengths(scratch) == Lengths{20});
    }
    SECTION("or else finish says so") {
        game.physics.run_substeps(1, [&](Substep s) { CHECK_THROWS(game.before(s)); });
        game.run(10);
        CHECK_THROWS_WITH(writer.finish(), contains("ends at substep 10, where the checksum"));
    }
}
