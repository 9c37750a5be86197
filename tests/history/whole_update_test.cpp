// Going back, in a game that calls Stepper::update.

#include <cstdint>
#include <memory>
#include <string>

#include <fixstep/history.hpp>
#include <fixstep/replay.hpp>

#include "support/catch.hpp"
#include "support/files.hpp"
#include "support/worlds.hpp"

using namespace fixstep;

namespace {

/// It pushes on both sides of its step, and skips or doubles some.
struct UnevenGame : Crate {
    void update(Substep substep) {
        push(static_cast<float>(substep.index));
        for (std::uint64_t step = 0; step < substep.index % 3; ++step) {
            physics.step_world();
        }
        push_plainly(-7);
        ++passes;
    }

    Frame run(double substeps) {
        return physics.update(substeps * substep_seconds, [this](Substep s) { update(s); });
    }

    int passes = 0;
};

}  // namespace

TEST_CASE("a rerun takes a whole update, and ends where the game was") {
    UnevenGame game;
    History history(game.physics, 1s, game.passes);
    game.run(7);
    game.run(5.5);
    const std::string world = snapshot(game.world);
    const float drawn = game.drawn_x();

    CHECK(history.rerun_from(2, [&](Substep s) { game.update(s); }).substeps == 10);
    CHECK(snapshot(game.world) == world);
    CHECK(game.drawn_x() == drawn);
    CHECK(game.passes == 12);
}

TEST_CASE("a rerun runs one function as each of its substeps ran") {
    MovingCrate crate;
    History history(crate.physics, 1s);
    const auto logic = [&](Substep substep) {
        if (substep.index / 2 == 1) {
            crate.physics.step_world();
        }
    };
    crate.physics.run_substeps(2, logic);
    crate.physics.update(3 * substep_seconds, logic);
    crate.physics.run_substeps(1, logic);
    REQUIRE(crate.body->GetPosition().x == Approx(0.5));

    history.rerun_from(0, logic);
    CHECK(crate.body->GetPosition().x == Approx(0.5));
}

TEST_CASE("an update may restore anywhere, and the index stays in step with the world") {
    MovingCrate crate;
    History history(crate.physics, 1s);
    crate.physics.run_substeps(2);
    const Checkpoint flag(crate.physics);
    crate.physics.run_substeps(5);

    const std::string plan = GENERATE("r", "rs", "sr", "srs", "h", "hs", "shs", "ro", "oro");
    CAPTURE(plan);
    const Frame frame = crate.physics.update(substep_seconds, [&](Substep) {
        for (const char action : plan) {
            if (action == 'r') {
                flag.restore(crate.physics);
            } else if (action == 'h') {
                history.go_to(2);
            } else if (action == 's') {
                crate.physics.step_world();
            } else {
                plain_step(crate.world);
            }
        }
    });
    const std::uint64_t index = plan.back() == 'r' || plan.back() == 'h' ? 2 : 3;
    CHECK(frame.substeps == 1);
    CHECK(crate.physics.totals().substeps == index);
    CHECK(crate.body->GetPosition().x == Approx(0.1 * static_cast<double>(index)));

    crate.physics.step_world();
    REQUIRE(history.oldest() == 0);
    for (std::uint64_t each = 0; each <= index + 1; ++each) {
        history.go_to(each);
        CHECK(crate.body->GetPosition().x == near(0.1 * static_cast<double>(each), 1e-5));
    }
}

TEST_CASE("a history doesn't touch a world that an update has destroyed") {
    auto world = std::make_unique<World>(b2Vec2{0, -10});
    add_box(*world, {0, 0});
    Stepper physics(*world);
    const History history(physics, 1s);
    physics.update(3 * substep_seconds, [&](Substep) {
        physics.step_world();
        world.reset();
        return Flow::stop;
    });
    CHECK(history.newest() == 1);
}

TEST_CASE("the state that Flow::stop left goes back with its waiting force") {
    Crate crate;
    History history(crate.physics, 1s);
    crate.physics.update(substep_seconds, [&](Substep) {
        crate.physics.step_world();
        crate.push_plainly(30);
        return Flow::stop;
    });
    if (GENERATE(false, true)) {
        crate.physics.run_substeps(2);
    }
    history.go_to(1);
    crate.physics.run_substeps(3);
    CHECK(crate.speed() == Approx(0.5));
}

TEST_CASE("a game whose update restores on a key replays at another frame rate") {
    const Scratch scratch;
    const std::string path = scratch.path("a.replay");
    const auto play = [&](bool saves, double elapsed) {
        UnevenGame game;
        Input input;
        const auto sum = [&] { return checksum(game.world); };
        const Checkpoint start(game.physics, game.passes);
        const auto writer =
            saves ? std::make_unique<ReplayWriter>(path, input, "", sum, 0.0) : nullptr;
        const auto replay =
            saves ? nullptr : std::make_unique<Replay>(path, input, game.physics, sum);
        int restores = 0;
        for (int frame = 0; saves ? frame < 100 : !replay->finished(); ++frame) {
            frame % 30 == 20 ? input.press(0) : input.release(0);
            game.physics.update(elapsed, [&](Substep substep) {
                input.next(game.physics);
                if (input.pressed(0)) {
                    start.restore(game.physics);
                    ++restores;
                }
                game.update(substep);
            });
        }
        CHECK(restores == 3);
        return saves || replay->matched();
    };
    play(true, substep_seconds);
    CHECK(play(false, 1.0 / 23));
}
