// Code that the manual quotes: from a player's capture to a failing test to the fix.

#include <algorithm>
#include <chrono>
#include <string>

#include <fixstep/replay.hpp>
#include <fixstep/testing.hpp>

#include "support/catch.hpp"
#include "support/files.hpp"
#include "support/worlds.hpp"

namespace {

using fixstep::testing::Record;
using std::chrono::nanoseconds;

struct SpringLevel : Crate {
    void pull_spring() { push(-20 * (body->GetPosition().x - 1)); }
};

struct BrokenGame : SpringLevel {
    void run_frame(nanoseconds elapsed, const Record& record) {
        pull_spring();
        physics.update(elapsed, [&](fixstep::Substep) {
            physics.step_world();
            record(fixstep::checksum(world));
        });
    }
};

struct MendedGame : SpringLevel {
    void run_frame(nanoseconds elapsed, const Record& record) {
        physics.update(elapsed, [&](fixstep::Substep) {
            pull_spring();
            physics.step_world();
            record(fixstep::checksum(world));
        });
    }
};

template <class Game>
fixstep::testing::CheckResult check_against(const std::string& path) {
    namespace testing = fixstep::testing;
    const testing::Capture capture = testing::read_capture(path);

    testing::CheckSettings settings;  // 600 substeps under the standard schedules
    settings.schedules.insert(settings.schedules.begin(),
                              testing::recorded(capture.frames, "the player's frames"));

    testing::CheckResult result =
        testing::check_frame_rates([] { return Game(); },
                                   [](Game& game, nanoseconds elapsed, const Record& record) {
                                       game.run_frame(elapsed, record);
                                   },
                                   settings);
    return result;
}

/// Its bug, unless it is mended: a second jump in the air.
struct Jumper : Crate {
    static constexpr int jump = 0;
    fixstep::Input input;
    bool mended = false;

    Jumper() {
        world.SetGravity({0, -10});
        add_box(world, {0, -1}, b2_staticBody);
    }

    void update(fixstep::Substep /*substep*/) {
        input.next(physics);
        const bool stands = body->GetPosition().y < 0.1F;
        if (input.pressed(jump) && (stands || !mended)) {
            body->SetLinearVelocity({0, 5});
        }
        physics.step_world();
    }
};

/// What the player did: two jumps, half a second apart.
void play_and_save(const std::string& path) {
    Jumper game;
    b2World& world = game.world;
    fixstep::Input& input = game.input;

    fixstep::ReplayWriter writer(path, input, "level 3", [&] { return fixstep::checksum(world); });

    for (int frame = 0; frame < 120; ++frame) {
        frame == 10 || frame == 40 ? input.press(Jumper::jump) : input.release(Jumper::jump);
        game.physics.update(substep_seconds, [&](fixstep::Substep s) { game.update(s); });
    }
}

}  // namespace

TEST_CASE("the manual's broken game fails with the manual's message, and the mended one passes") {
    const Scratch scratch;
    const std::string path = scratch.write("player.csv", "16.7\n16.7\n16.7\n120\n16.7\n");
    const auto broken = check_against<BrokenGame>(path);
    CHECK(!broken.passed);
    CHECK_THAT(replaced(read_file(FIXSTEP_SOURCE_DIR "/docs/testing.md"), "\n", " "),
               contains(broken.message));
    CHECK(check_against<MendedGame>(path).passed);
}

TEST_CASE("the manual's watch drives the check") {
    const auto run_frame = [](SpringLevel& game, nanoseconds elapsed, const Record& record) {
        b2World& world = game.world;
        fixstep::Stepper& physics = game.physics;
        const auto watch = physics.watch([&] { record(fixstep::checksum(world)); });
        physics.step(elapsed, [&](fixstep::Substep) { game.pull_spring(); });
    };
    CHECK(fixstep::testing::check_frame_rates([] { return SpringLevel(); }, run_frame).passed);
}

TEST_CASE("the manual's replay shows a player's bug, and then its fix") {
    const Scratch scratch;
    const std::string path = scratch.path("last.replay");
    play_and_save(path);
    Jumper game;
    game.mended = GENERATE(false, true);
    b2World& world = game.world;
    fixstep::Input& input = game.input;
    fixstep::Stepper& physics = game.physics;

    fixstep::Replay replay(path, input, physics, [&] { return fixstep::checksum(world); });

    float highest = 0;
    while (!replay.finished()) {
        physics.update(1.0 / 60, [&](fixstep::Substep substep) { game.update(substep); });
        highest = std::max(highest, game.body->GetPosition().y);
    }
    const bool passes = highest < 1.5F;  // one jump reaches 1.2 m

    CHECK(passes == game.mended);
    CHECK(replay.matched() == !game.mended);
    if (game.mended) {
        CHECK_THAT(read_file(FIXSTEP_SOURCE_DIR "/docs/testing.md"), contains(replay.message()));
    }
}

TEST_CASE("the manual's choice of a branch plays the try before the last") {
    const Scratch scratch;
    const std::string path = scratch.write("a.replay", "fixstep replay 3\n9 back 5 1\n7 end\n");
    fixstep::Input input;
    const auto checksum = [] { return 0U; };

    fixstep::Replay replay(path);
    replay.choose_branch(replay.branches() - 1);  // the try before the last
    replay.play(input, checksum);

    CHECK(replay.substeps() == 9);
}

TEST_CASE("the manual's loop ends with the replay, where a plain one runs past it") {
    const Scratch scratch;
    play_and_save(scratch.path("last.replay"));
    Jumper game;
    fixstep::Stepper& physics = game.physics;
    const fixstep::Replay replay(scratch.path("last.replay"), game.input, physics);
    const auto update = [&](fixstep::Substep substep) { game.update(substep); };
    const double elapsed = 7 * substep_seconds;

    SECTION("plain") {
        while (!replay.finished()) {
            physics.update(elapsed, update);
        }
        CHECK(physics.totals().substeps == 126);
    }
    SECTION("the manual's") {
        while (!replay.finished()) {
            physics.update(elapsed, [&](fixstep::Substep substep) {
                update(substep);
                return replay.finished() ? fixstep::Flow::stop : fixstep::Flow::proceed;
            });
        }
        CHECK(physics.totals().substeps == 120);
    }
    CHECK(replay.position() == 120);
}

TEST_CASE("the manual's replay drives the check, which names the body") {
    const Scratch scratch;
    const std::string path = scratch.path("last.replay");
    play_and_save(path);
    namespace testing = fixstep::testing;
    using Game = Jumper;
    const auto run_frame = [](Game& game, nanoseconds elapsed, const Record& record) {
        game.push(-game.body->GetPosition().y);  // once a frame
        game.physics.update(elapsed, [&](fixstep::Substep substep) {
            game.update(substep);
            record(fixstep::checksum(game.world));
        });
    };

    struct Replayed : Game {
        explicit Replayed(const std::string& path) : replay(path, input, physics) {}
        fixstep::Replay replay;
    };
    const testing::CheckResult result = testing::check_frame_rates(
        [&] { return Replayed(path); }, run_frame, {fixstep::Replay(path).substeps()},
        [](const Game& game) { return fixstep::snapshot(game.world); });

    CHECK_THAT(result.message, contains("body 0, dynamic, at (") && contains("velocity"));
}
