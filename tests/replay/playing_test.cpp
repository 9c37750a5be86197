#include <fixstep/testing.hpp>

#include <cstdint>
#include <string>

#include "replay/game.hpp"
#include "support/catch.hpp"
#include "support/files.hpp"

using namespace fixstep;

namespace {

/// 300 substeps, with one jump in substep 100.
std::string save_a_jump(const Scratch& scratch, double check_every, bool with_checksums = true) {
    Game game;
    const ReplayWriter writer(scratch.path("a.replay"), game.input, "",
                              with_checksums ? detail::Checksum(game.checksum()) : nullptr,
                              check_every);
    game.physics.run_substeps(300, [&](Substep s) {
        s.index == 100 ? game.input.press(0) : void();
        game.before(s);
    });
    return scratch.path("a.replay");
}

}  // namespace

TEST_CASE("random play comes back the same at any frame rate, however the file was saved again",
          "[slow]") {
    const int seed = GENERATE(range(0, 60));
    Random random(seed);
    const Scratch scratch;
    std::string note(random.below(300), ' ');
    for (char& c : note) {
        c = static_cast<char>(random.chance(0.2) ? 32 : random.below(256));
    }
    Game played;
    {
        const ReplayWriter writer(scratch.path("a.replay"), played.input, note, played.checksum());
        played.play_by_hand(random, 300);
    }
    const int way = seed % ways_of_saving;
    const std::string path =
        scratch.write("b.replay", saved_another_way(read_file(scratch.path("a.replay")), way));

    Game again;
    again.input.press(0);  // the keyboard is ignored
    const Replay replay(path, again.input, again.physics, again.checksum());
    again.play_back(replay, random.real(5, 1000));
    CAPTURE(seed, replay.message());
    CHECK(replay.matched());
    CHECK(replay.warnings().empty());
    CHECK((again.seen == played.seen));
    CHECK(checksum(again.world) == checksum(played.world));
    if (way != way_in_capitals) {
        CHECK(replay.note() == note);
    }
}

TEST_CASE("a press that is moved by a substep is a mismatch, and the replay says from where") {
    const auto [check_every, from, words] = GENERATE(table<double, std::uint64_t, std::string>(
        {{1, 60, "from substep 60 at the earliest and 119 at the latest."},
         {0, 100, "from substep 100."}}));
    const Scratch scratch;
    const std::string text = read_file(save_a_jump(scratch, check_every));
    const std::string moved = replaced(
        replaced(text, "100 press 0\n", ""), check_every == 0 ? "\n101 check" : "\n120 check",
        check_every == 0 ? "\n101 press 0\n101 check" : "\n101 press 0\n120 check");
    Game game;
    const Replay replay(scratch.write("moved.replay", moved), game.input, game.physics,
                        game.checksum());
    game.play_back(replay, 60);
    CHECK(!replay.matched());
    CHECK(replay.differs_from() == from);
    CHECK_THAT(replay.message(), contains(words));
}

TEST_CASE("a replay says when the level differs, and when nothing was compared") {
    const Scratch scratch;
    const bool with_checksums = GENERATE(true, false);
    Game game;
    add_box(game.world, {9, 9});
    const Replay replay(save_a_jump(scratch, 1, with_checksums), game.input, game.physics,
                        game.checksum());
    game.play_back(replay, 60);
    CHECK(!replay.matched());
    CHECK(replay.substeps() == 300);
    CHECK_THAT(replay.message(),
               contains(with_checksums ? "before the first substep" : "has no checksums"));
}

TEST_CASE("the player has the keys again once the replay is gone") {
    const Scratch scratch;
    Game game;
    { const Replay replay(save_a_jump(scratch, 1), game.input, game.physics); }
    game.input.press(2);
    game.input.next(game.physics);
    CHECK(game.input.pressed(2));
}

TEST_CASE("input from before a replay begins, as at a new level, is in it") {
    const int seed = GENERATE(range(0, 40));
    Random random(seed);
    const Scratch scratch;
    Game earlier_level;
    earlier_level.play_by_hand(random, 50);
    Game played;
    played.input = earlier_level.input;
    {
        const ReplayWriter writer(scratch.path("a.replay"), played.input, "", played.checksum());
        played.play_by_hand(random, 50);
    }

    Game again;
    const Replay replay(scratch.path("a.replay"), again.input, again.physics, again.checksum());
    again.play_back(replay, 60);
    CAPTURE(seed, replay.message());
    CHECK(replay.matched());
    CHECK((again.seen == played.seen));
}

TEST_CASE("a replay drives the frame-rate check") {
    const Scratch scratch;
    const std::string path = save_a_jump(scratch, 1);
    struct Replayed : Game {
        explicit Replayed(const std::string& file) : replay(file, input, physics) {}
        Replay replay;
    };
    const bool has_bug = GENERATE(true, false);
    const auto result = testing::check_frame_rates(
        [&] { return Replayed(path); },
        [&](Replayed& game, auto elapsed, const testing::Record& record) {
            if (has_bug && game.input.down(0)) {
                hit(game.player, {0.1F, 0});  // once a frame
            }
            game.physics.step(
                elapsed, [&](Substep s) { game.before(s); },
                [&](Substep) { record(checksum(game.world)); });
        },
        {Replay(path).substeps()});
    CHECK(result.passed == !has_bug);
    CHECK(result.substep == (has_bug ? 101 : 0));
}
