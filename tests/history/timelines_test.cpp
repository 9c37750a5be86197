// A History's states are all of one try.

#include <fixstep/history.hpp>

#include <optional>
#include <stdexcept>

#include "support/catch.hpp"
#include "support/worlds.hpp"

using namespace fixstep;

namespace {

struct Slider : Crate {
    void slide(int substeps, float speed) {
        physics.run_substeps(substeps, [&](Substep) { body->SetLinearVelocity({speed, 0}); });
    }

    [[nodiscard]] float x() const { return body->GetPosition().x; }
};

}  // namespace

TEST_CASE("after a checkpoint from another try, a history serves none of the try that was left") {
    const int later = GENERATE(0, 3);
    Slider game;
    History history(game.physics, 10s);
    game.slide(120, 1);
    const Checkpoint checkpoint(game.physics);
    history.go_to(60);
    game.slide(120, -5);
    checkpoint.restore(game.physics);
    game.slide(later, 1);
    CHECK(history.oldest() == 120);
    CHECK_THROWS_AS(history.go_to(100), std::invalid_argument);
    history.go_to(120);
    CHECK(game.x() == Approx(2));
}

TEST_CASE("a checkpoint in a history's own past keeps that history") {
    Slider game;
    History history(game.physics, 10s);
    game.slide(60, 1);
    const Checkpoint checkpoint(game.physics);
    game.slide(60, 1);
    checkpoint.restore(game.physics);
    CHECK(history.newest() == 120);
    game.slide(30, -5);
    history.go_to(30);
    CHECK(game.x() == Approx(0.5));
    CHECK(history.newest() == 90);
}

TEST_CASE("a checkpoint from an earlier stepper of the world is of another try") {
    Slider game;
    const Checkpoint start(game.physics);
    game.slide(60, 1);
    const Checkpoint checkpoint(game.physics);
    start.restore(game.physics);
    game.physics = Stepper(game.world);
    History history(game.physics, 10s);
    game.slide(60, -5);
    checkpoint.restore(game.physics);
    history.go_to(60);
    CHECK(game.x() == Approx(1));
}

TEST_CASE("what after did later than a checkpoint is not in the history once that is restored") {
    Slider game;
    History history(game.physics, 10s);
    std::optional<Checkpoint> checkpoint;
    game.slide(5, 0);
    game.physics.run_substeps(1, nothing, [&](Substep) {
        checkpoint.emplace(game.physics);
        game.body->SetTransform({7, 0}, 0);
    });
    checkpoint->restore(game.physics);
    game.slide(1, 0);
    history.go_to(6);
    CHECK(game.x() == 0);
    CHECK(history.oldest() == 0);
}

TEST_CASE("two histories that go back in turn each follow the other") {
    Slider game;
    History longer(game.physics, 10s);
    History recent(game.physics, 1s);
    game.slide(120, 1);
    recent.go_to(90);
    game.slide(30, -1);
    longer.go_to(120);
    CHECK(game.x() == Approx(1));

    longer.go_to(30);
    game.slide(6, 10);
    CHECK(recent.oldest() == 30);
    recent.go_to(33);
    CHECK(game.x() == Approx(1));
    CHECK(longer.oldest() == 0);
}

TEST_CASE("after go_to in after, later states stay until the next substep") {
    Slider game;
    History history(game.physics, 10s);
    game.slide(20, 6);
    game.physics.run_substeps(1, nothing, [&](Substep) { history.go_to(5); });
    REQUIRE(history.newest() == 20);
    if (GENERATE(false, true)) {
        history.go_to(15);
        CHECK(game.x() == Approx(1.5));
    } else {
        game.slide(1, 6);
        CHECK(history.oldest() == 0);
        CHECK(history.newest() == 6);
    }
}

TEST_CASE("after a reset, a history starts from the new level as it was built") {
    Slider game;
    History history(game.physics, 10s);
    game.slide(3, 6);
    game.physics.reset();
    game.body->SetTransform({7, 0}, 0);
    CHECK(history.newest() == 0);
    game.slide(5, 6);
    CHECK(history.oldest() == 0);
    history.go_to(0);
    CHECK(game.x() == 7);
}
