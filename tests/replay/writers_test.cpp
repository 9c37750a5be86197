// A replay is never lost silently.

#include <optional>
#include <stdexcept>
#include <string>
#include <utility>

#include "replay/game.hpp"
#include "support/catch.hpp"
#include "support/files.hpp"

using namespace fixstep;

namespace {

/// Plays the file into a new game, which must see what `played` saw.
void check_replays(const std::string& path, const Game& played) {
    Game again;
    const Replay replay(path, again.input, again.physics, again.checksum());
    again.play_back(replay, 20);
    INFO(replay.message());
    CHECK(replay.matched());
    CHECK(replay.warnings().empty());
    CHECK((again.seen == played.seen));
}

}  // namespace

TEST_CASE("two writers on one input are both whole, also after the input is reset") {
    const Scratch scratch;
    Random random(1);
    Game game;
    ReplayWriter first(scratch.path("a.replay"), game.input, "", game.checksum());
    ReplayWriter second(scratch.path("b.replay"), game.input, "", game.checksum());
    game.play_by_hand(random, 50);
    game.input.reset();
    game.play_by_hand(random, 50);
    first.finish();
    second.finish();
    check_replays(scratch.path("a.replay"), game);
    CHECK(read_file(scratch.path("a.replay")) == read_file(scratch.path("b.replay")));
}

TEST_CASE("a substep that starts again gets the same input, and is saved once") {
    const Scratch scratch;
    Game game;
    ReplayWriter writer(scratch.path("a.replay"), game.input, "", game.checksum());
    game.run(100);
    game.input.press(0);
    CHECK_THROWS(game.physics.run_substeps(1, [&](Substep) {
        game.input.next(game.physics);
        throw std::runtime_error("once");
    }));
    game.run(1);
    CHECK(game.input.pressed(0));
    game.run(99);
    writer.finish();
    CHECK(Replay(scratch.path("a.replay")).substeps() == 200);
    check_replays(scratch.path("a.replay"), game);
}

TEST_CASE("a rate that a menu sets after the game has set another is the one replayed") {
    const bool before_input = GENERATE(false, true);
    const Scratch scratch;
    const auto update = [&](Game& game, Substep substep) {
        substep.index == 5 && before_input ? game.physics.set_settings({30}) : void();
        game.before(substep);
        substep.index == 5 ? game.physics.set_settings({30}) : void();
    };
    Game game;
    ReplayWriter writer(scratch.path("a.replay"), game.input, "", game.checksum());
    game.physics.run_substeps(6, [&](Substep s) { update(game, s); });
    game.physics.set_settings({120});
    game.run(4);
    writer.finish();

    Game again;
    const Replay replay(scratch.path("a.replay"), again.input, again.physics, again.checksum());
    const Frame frame = again.physics.run_substeps(10, [&](Substep s) { update(again, s); });
    CHECK(seconds(frame.simulated) == Approx(6.0 / 60 + 4.0 / 120));
    CHECK(replay.matched());
}

TEST_CASE("a change of one iteration count alone is replayed") {
    const auto field = GENERATE(&Settings::position_iterations, &Settings::velocity_iterations,
                                &Settings::solver_steps);
    const Scratch scratch;
    Game game;
    ReplayWriter writer(scratch.path("a.replay"), game.input);
    game.run(2);
    Settings settings;
    settings.*field = 1;
    game.physics.set_settings(settings);
    game.run(2);
    writer.finish();

    Game again;
    const Replay replay(scratch.path("a.replay"), again.input, again.physics);
    again.run(2);
    CHECK(again.physics.settings().*field == Settings().*field);
    again.run(1);
    CHECK(again.physics.settings().*field == 1);
}

TEST_CASE("a replay says how far it has been played, and that a part is only a part") {
    const Scratch scratch;
    Game game;
    ReplayWriter writer(scratch.path("a.replay"), game.input, "", game.checksum());
    game.run(100);
    writer.finish();

    Game again;
    const Replay replay(scratch.path("a.replay"), again.input, again.physics, again.checksum());
    again.run(81);
    CHECK(replay.position() == 81);
    CHECK(replay.matched());
    CHECK_THAT(replay.message(), contains("Only 81 of the replay's 100 substeps"));
    again.player->SetLinearVelocity({1, 0});  // after the last check of a whole second
    again.run(25);
    CHECK(replay.position() == 100);
    CHECK(!replay.matched());
}

TEST_CASE("a crash loses no press, no move, and at most a second of idle time") {
    const Scratch scratch;
    const std::string path = scratch.path("a.replay");
    Game game;
    const ReplayWriter writer(path, game.input);
    game.input.move_pointer({3, 0});
    game.run(610);
    CHECK(Replay(path).substeps() > 550);

    game.input.move_pointer({3, 8});
    game.input.press({detail::Device::key, 0});
    game.input.next(game.physics);
    Game again;
    const Replay crashed(path, again.input, again.physics);
    again.run(611);
    CHECK(again.input.pressed({detail::Device::key, 0}));
    CHECK(again.input.pointer().y == 8);
}

TEST_CASE("a move of the pointer that is only vertical, and under a pixel, replays") {
    const Scratch scratch;
    Game game;
    {
        const ReplayWriter writer(scratch.path("r"), game.input);
        for (const float y : {0.125F, 0.375F}) {
            game.input.move_pointer({3, y});
            game.run(1);
        }
    }
    Game again;
    const Replay replay(scratch.path("r"), again.input, again.physics);
    again.run(2);
    CHECK(again.input.pointer().y == 0.375F);
    CHECK(again.input.pointer_motion().y == 0.25F);
}

TEST_CASE("a substep that starts again is saved once, also if the game has reset its input") {
    const Scratch scratch;
    Game game;
    ReplayWriter writer(scratch.path("a.replay"), game.input, "", game.checksum(), 0.0);
    game.run(2);
    game.input.press(0);
    const auto throwing = [&](Substep) {
        game.input.next(game.physics);
        throw std::runtime_error("stop");
    };
    for (int tries = GENERATE(1, 2); tries > 0; --tries) {
        CHECK_THROWS_WITH(game.physics.run_substeps(1, throwing), "stop");
        game.input.reset();
    }
    game.run(3);
    writer.finish();
    CHECK(Replay(scratch.path("a.replay")).substeps() == 5);
    check_replays(scratch.path("a.replay"), game);
}
