#include <fixstep/history.hpp>

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <stdexcept>
#include <utility>
#include <vector>

#include "support/catch.hpp"
#include "support/random.hpp"
#include "support/worlds.hpp"

using namespace fixstep;

TEST_CASE("a restore sets the index, the rate and waiting forces, and leaves time as it is") {
    Crate crate;
    crate.physics.step(2 * substep_seconds);
    crate.push(60);
    REQUIRE(crate.physics.step(4ms).substeps == 0);
    const Checkpoint checkpoint(crate.physics);

    crate.physics.set_settings({100, 3});
    crate.physics.set_time_scale(0.5);
    crate.physics.step(42ms);
    const auto waiting = crate.physics.waiting();
    const double alpha = crate.physics.alpha();
    checkpoint.restore(crate.physics);
    CHECK(crate.physics.totals().substeps == 2);
    CHECK(crate.physics.settings().substep_hz == 60);
    CHECK(crate.physics.waiting() == waiting);
    CHECK(crate.physics.alpha() == alpha);
    CHECK(crate.physics.time_scale() == 0.5);
    CHECK(crate.physics.settings().max_substeps == 3);
    crate.physics.run_substeps(1);
    CHECK(crate.speed() == Approx(1));
}

TEST_CASE("a callback's forces act once, wherever the checkpoint is saved and restored") {
    const bool saves_in_before = GENERATE(false, true);
    const bool restores_in_after = GENERATE(false, true);
    Crate crate;
    std::optional<Checkpoint> checkpoint;
    bool may_restore = restores_in_after;
    const auto before = [&](Substep substep) {
        crate.push(60);
        if (substep.index == 2 && saves_in_before && !checkpoint) {
            checkpoint.emplace(crate.physics);
        }
    };
    const auto after = [&](Substep substep) {
        crate.push(600);
        if (substep.index == 1 && !saves_in_before && !checkpoint) {
            checkpoint.emplace(crate.physics);
        }
        if (substep.index == 4 && std::exchange(may_restore, false)) {
            checkpoint->restore(crate.physics);
        }
    };
    crate.physics.run_substeps(restores_in_after ? 9 : 5, before, after);
    if (!restores_in_after) {
        checkpoint->restore(crate.physics);
        crate.physics.run_substeps(4, before, after);
    }
    CHECK(crate.physics.totals().substeps == 6);
    CHECK(crate.speed() == Approx(6 + 50));
}

TEST_CASE("bad use gets a clear error, and leaves the world as it was") {
    MovingCrate crate;
    const Checkpoint checkpoint(crate.physics);
    std::optional<History> history(std::in_place, crate.physics, 100ms);
    crate.physics.run_substeps(10);
    const std::uint64_t earlier = checksum(crate.world);

    Crate other;
    CHECK_THROWS_WITH(checkpoint.restore(other.physics), contains("another world"));
    CHECK_THROWS_WITH(history->go_to(3),
                      contains("substep 3 isn't in the history, which holds 4 to 10"));
    CHECK_THROWS_AS(history->go_to(11), std::invalid_argument);
    CHECK_THROWS_WITH(history->rerun_from(11, nothing),
                      contains("is 11, but must be from 4 to 10"));
    CHECK_THROWS_WITH(History(crate.physics, 0s), contains("the history's length is 0"));
    CHECK_THROWS_WITH(
        crate.physics.run_substeps(1, [&](Substep) { checkpoint.restore(crate.physics); }),
        contains("restored in `before`"));
    CHECK_THROWS_WITH(crate.physics.run_substeps(1, [&](Substep) { history->rewind(1s); }),
                      contains("rewind was called during a substep"));
    crate.physics = Stepper(crate.world);
    CHECK_THROWS_WITH(history->go_to(5), contains("stepper is gone, or was replaced"));
    CHECK(checksum(crate.world) == earlier);
}

TEST_CASE("a new world at the old address is another world") {
    std::optional<MovingCrate> crate(std::in_place);
    const Checkpoint checkpoint(crate->physics);
    crate.emplace();
    crate->physics.run_substeps(1);
    const Checkpoint its_own(crate->physics);
    const std::uint64_t earlier = checksum(crate->world);
    CHECK_THROWS_WITH(checkpoint.restore(crate->physics), contains("not into a new one"));
    CHECK(checksum(crate->world) == earlier);
}

TEST_CASE("a save or a restore from inside Box2D's step is refused") {
    struct Meddler
#if FIXSTEP_BOX2D_VERSION < 30
        : b2ContactListener
#endif
    {
        Crate crate;
        Checkpoint checkpoint{crate.physics};
        int calls = 0;

        void meddle() {
            CHECK_THROWS_WITH(checkpoint.save(crate.physics), contains("inside Box2D's step"));
            CHECK_THROWS_WITH(checkpoint.restore(crate.physics), contains("inside Box2D's step"));
            ++calls;
        }
#if FIXSTEP_BOX2D_VERSION < 30
        void BeginContact(b2Contact* /*contact*/) override {
            meddle();
        }
#endif
    } meddler;
    add_box(meddler.crate.world, {0.5F, 0});
#if FIXSTEP_BOX2D_VERSION < 30
    meddler.crate.world.SetContactListener(&meddler);
    {
        const auto drawn = meddler.crate.physics.as_drawn();
        CHECK_THROWS_WITH(meddler.checkpoint.restore(meddler.crate.physics), contains("as_drawn"));
    }
#else
    b2Shape_EnablePreSolveEvents(shape_of(meddler.crate.body), true);
    b2World_SetPreSolveCallback(
        meddler.crate.world,
        [](Shape, Shape, b2Manifold*, void* self) { static_cast<Meddler*>(self)->meddle(); },
        nullptr, &meddler);
#endif
    meddler.crate.physics.run_substeps(1);
    CHECK(meddler.calls == 1);
    meddler.checkpoint.restore(meddler.crate.physics);
    CHECK(meddler.crate.world.GetBodyCount() == 1);
}

#if FIXSTEP_BOX2D_VERSION < 30
TEST_CASE("an allocator with other chunks or blocks is told from the one that is known") {
    detail::BlockLayout layout;
    REQUIRE(detail::has_layout(layout));
    GENERATE(true, false) ? layout.chunk_bytes *= 2
                          : static_cast<std::size_t>(layout.sizes[3] = 80);
    CHECK(!detail::has_layout(layout));
}
#endif

TEST_CASE("a rewind is as smooth as a step, and stops at the oldest state") {
    const double fps = GENERATE(24.0, 60.0, 144.0);
    MovingCrate crate;
    int score = 0;
    History history(crate.physics, 1s, score);
    for (int frame = 0; frame < 2 * fps + 1; ++frame) {
        crate.physics.step(1 / fps, [&](Substep) { ++score; });
    }
    REQUIRE(history.newest() - history.oldest() == 60);
    const auto oldest_x = 0.1 * static_cast<double>(history.oldest());
    for (int frame = 0; frame < 1.5 * fps; ++frame) {
        const double expected = std::max(crate.drawn_x() - 6 / fps, oldest_x);
        history.rewind(1 / fps);
        REQUIRE(crate.drawn_x() == near(expected, 1e-4));
        REQUIRE(score == static_cast<int>(crate.physics.totals().substeps));
    }
    CHECK(crate.physics.totals().substeps == history.oldest());

    history.go_to(history.newest());
    history.rewind(0.11);
    const double resumed_from = crate.drawn_x();
    crate.physics.step(1 / fps);
    CHECK(crate.drawn_x() == near(resumed_from + 6 / fps, 1e-4));
}

TEST_CASE("a rewind goes at the time scale") {
    MovingCrate crate;
    History history(crate.physics, 10s);
    crate.physics.step(8 * substep_seconds);
    crate.physics.set_time_scale(0.5);
    CHECK(history.rewind(6 * substep_seconds).substeps == 3);
}

TEST_CASE("later states stay until a substep runs, and a reset starts the history again") {
    Crate crate;
    Stepper physics(crate.world);
    History made(physics, 10s);
    Stepper moved = std::move(physics);
    History history = std::move(made);
    moved.run_substeps(10);
    history.go_to(4);
    CHECK(history.newest() == 10);
    moved.run_substeps(1);
    CHECK(history.newest() == 5);

    crate.body->SetTransform({7, 0}, 0);
    moved.reset();
    moved.run_substeps(2);
    history.rewind(1s);
    CHECK(history.oldest() == 0);
    CHECK(crate.body->GetPosition().x == 7);
}

TEST_CASE("at the cap on memory the oldest states go") {
    World world({0, -10});
    world.SetAllowSleeping(false);
    add_stacks(world, 50);
    Stepper physics(world);
    History history(physics, 1h);
    physics.run_substeps(200);
    const std::uint64_t newest = checksum(world);
    const std::size_t cap = history.bytes() * 3 / 4;
    history.set_max_bytes(cap);
    CHECK(history.oldest() > 20);
    CHECK(history.oldest() < 190);
    physics.run_substeps(10, nothing, [&](Substep) { REQUIRE(history.bytes() <= cap); });
    history.go_to(history.oldest());
    physics.run_substeps(static_cast<int>(200 - history.oldest()));
    CHECK(checksum(world) == newest);
}

TEST_CASE("two peers whose input arrives 1 to 8 substeps late end as a game with no delay") {
    constexpr std::size_t length = 400;
    using Keys = std::array<std::array<float, length>, 2>;
    struct Peer {
        World world{{0, -10}};
        std::vector<Body> boxes = add_stacks(world, 12);
        Stepper physics{world};
        History history{physics, 200ms};
        Keys known{};

        auto before() {
            return [this](Substep substep) {
                physics.apply_force(*boxes[0], {known[0].at(substep.index), 0});
                physics.apply_force(*boxes[10], {known[1].at(substep.index), 0});
            };
        }
    };
    Random random(1);
    Keys keys{};
    std::array<std::array<std::size_t, length>, 2> arrivals{};
    for (std::size_t i = 0; i < 2 * (length - 8); ++i) {
        keys[i % 2][i / 2] = random.chance(0.5) ? random.single(-300, 300) : 0;
        arrivals[i % 2][i / 2] = i / 2 + 1 + random.below(8);
    }
    Peer no_delay;
    no_delay.known = keys;
    no_delay.physics.run_substeps(length, no_delay.before());

    const auto play = [&](std::size_t own, bool rolls_back) {
        Peer peer;
        peer.known[own] = keys[own];
        peer.physics.step(0.3 * substep_seconds);
        for (std::size_t now = 0; now < length; ++now) {
            std::size_t from = now;
            for (std::size_t sent = 0; sent < now; ++sent) {
                if (arrivals[1 - own][sent] == now) {
                    peer.known[1 - own][sent] = keys[1 - own][sent];
                    from = std::min(from, sent);
                }
            }
            if (rolls_back) {
                peer.history.rerun_from(from, peer.before());
                REQUIRE(peer.physics.alpha() == Approx(0.3));
            }
            peer.physics.step(substep_seconds, peer.before());
        }
        return checksum(peer.world);
    };
    REQUIRE(play(0, false) != checksum(no_delay.world));
    CHECK(play(0, true) == checksum(no_delay.world));
    CHECK(play(1, true) == checksum(no_delay.world));
}

#if FIXSTEP_BOX2D_VERSION < 30
TEST_CASE("a chain that was never destroyed keeps its vertices where they are") {
    Crate crate;
    Body ground = add_chain(crate.world, {{-5, -3}, {0, -4}, {5, -3}});
    // One array alone could be freed and come back at the same address. Two would change places.
    add_chain(crate.world, {{-5, -6}, {0, -7}, {5, -6}});
    const auto& chain = *static_cast<b2ChainShape*>(shape_of(ground)->GetShape());
    const Checkpoint checkpoint(crate.physics);
    if (GENERATE(false, true)) {
        crate.world.DestroyBody(ground);
        checkpoint.restore(crate.physics);
    }
    const b2Vec2* vertices = chain.m_vertices;
    add_chain(crate.world, {{-5, -8}, {0, -9}, {5, -8}});
    checkpoint.restore(crate.physics);
    REQUIRE(chain.m_vertices == vertices);
    CHECK(vertices[1].y == -4);
}
#endif
