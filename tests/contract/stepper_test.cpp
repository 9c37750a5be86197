#include <cstddef>
#include <cstdint>
#include <memory>
#include <stdexcept>
#include <utility>
#include <vector>

#include "support/catch.hpp"
#include "support/random.hpp"
#include "support/worlds.hpp"

using namespace fixstep;

namespace {

/// A game that changes its world only in the callbacks, as a function of the world and the index.
struct Pile {
    World world{{0, -10}};
    std::vector<Body> bodies = add_stacks(world, 30);

    void before(std::uint64_t index) {
        bodies.back()->ApplyForceToCenter({-3 * bodies.back()->GetPosition().x, 1}, true);
        if (index % 40 == 7) {
            bodies.push_back(add_box(world, {2.3F, 12}));
            bodies.back()->SetLinearVelocity({0, -8});
        }
    }

    /// Everything that drawing may call, which must change nothing.
    void draw(const Stepper& physics) const {
#if FIXSTEP_BOX2D_VERSION < 30
        const auto drawn = physics.as_drawn();
#endif
        for (Body body : bodies) {
            static_cast<void>(physics.predicted_pose(*body));
        }
    }

    void after(std::uint64_t index) {
        if (index % 90 == 50) {
            world.DestroyBody(bodies.back());
            bodies.pop_back();
        }
        for (Body body : bodies) {
            body->ApplyForceToCenter(-0.37F * body->GetLinearVelocity(), false);
        }
    }
};

void compare_with_a_plain_loop(int seed) {
    CAPTURE(seed);
    constexpr std::size_t substeps = 200;
    Settings settings{60, 8, 6, 2};
    settings.solver_steps = 3;
    Pile plain;
    std::vector<std::uint64_t> expected;
    for (std::uint64_t index = 0; index < substeps; ++index) {
        plain.before(index);
        plain_step(plain.world, 1.0F / 60, settings);
        plain.after(index);
        expected.push_back(checksum(plain.world));
    }

    Random random(seed);
    Pile pile;
    pile.world.SetAutoClearForces(random.chance(0.5));
    settings.max_backlog = 1ms * random.below(200);
    settings.smoothing = random.chance(0.5);
    Stepper physics(pile.world, settings);
    std::vector<std::uint64_t> sums;
    while (sums.size() < substeps) {
        physics.set_time_scale(random.chance(0.1) ? 0 : 1);
        physics.step(
            random.frame_time(), [&](Substep s) { pile.before(s.index); },
            [&](Substep s) {
                pile.after(s.index);
                sums.push_back(checksum(pile.world));
                return random.chance(0.02) ? Flow::stop : Flow::proceed;
            });
        pile.draw(physics);
    }
    sums.resize(substeps);
    CHECK(sums == expected);
}

}  // namespace

TEST_CASE("whatever the frame times, the world is bit-identical to a plain loop") {
    compare_with_a_plain_loop(GENERATE(range(0, 20)));
}

TEST_CASE("the world is bit-identical to a plain loop in 180 more random runs", "[slow]") {
    compare_with_a_plain_loop(GENERATE(range(20, 200)));
}

TEST_CASE("after a stop, unrun time and backlog are dropped and alpha is 1 until a substep") {
    Crate crate;
    crate.physics.set_settings({100, 4, 8, 3, 1s});
    crate.body->SetLinearVelocity({10, 0});
    crate.physics.step(100ms);  // leaves a backlog of 60 ms

    const Frame frame = crate.physics.step(15ms, nothing, [](Substep) { return Flow::stop; });
    CHECK(frame.stopped);
    CHECK(frame.substeps == 1);
    CHECK(frame.dropped == 65ms);
    CHECK(frame.alpha == 1);
    CHECK(crate.drawn_x() == crate.body->GetPosition().x);

    const Frame next = crate.physics.step(4ms);
    CHECK(next.alpha == 1);
    CHECK(!next.stopped);
    CHECK(crate.physics.step(8ms).alpha == Approx(0.2));
}

TEST_CASE("if a callback throws, finished substeps stand and the stepper stays usable") {
    const bool in_after = GENERATE(true, false);
    Crate crate;
    crate.body->SetLinearVelocity({6, 0});
    const auto throws_if = [](bool armed) {
        return [armed](Substep s) {
            if (armed && s.index == 2) {
                throw std::runtime_error("oops");
            }
        };
    };
    CHECK_THROWS_WITH(crate.physics.step(100ms, throws_if(!in_after), throws_if(in_after)), "oops");
    const std::uint64_t finished = in_after ? 3 : 2;
    CHECK(crate.physics.totals().substeps == finished);
    CHECK(crate.drawn_x() == Approx(0.1 * static_cast<double>(finished)));

    std::vector<std::uint64_t> indices;
    crate.physics.step(0ms, [&](Substep s) { indices.push_back(s.index); });
    CHECK(indices.front() == finished);
    CHECK(crate.body->GetPosition().x == Approx(0.6));
}

TEST_CASE("step inside step throws, and disturbs nothing") {
    Crate crate;
    const auto nested = [&](Substep) {
        crate.push(60);
        CHECK_THROWS_AS(crate.physics.step(1s), std::logic_error);
    };
    CHECK(crate.physics.step(2 * substep_seconds, nested, nested).substeps == 2);
    CHECK(crate.speed() == Approx(3));
}

TEST_CASE("reset forgets waiting time, poses and forces") {
    Crate crate;
    crate.body->SetLinearVelocity({6, 0});
    crate.physics.step(20ms, nothing, [&](Substep) { crate.push(60); });
    crate.push(60);
    crate.physics.step(5ms);
    crate.physics.reset();

    CHECK(crate.drawn_x() == Approx(0.1));
    CHECK(crate.physics.step(16ms).substeps == 0);
    CHECK(crate.physics.step(1ms, [](Substep s) { CHECK(s.index == 0); }).substeps == 1);
    CHECK(crate.speed() == Approx(6));
}

TEST_CASE("a stepper moves with its state, and takes a new world after the old one is gone") {
    auto level = std::make_unique<World>(b2Vec2{0, 0});
    Body body = add_box(*level, {0, 0});
    body->SetLinearVelocity({6, 0});
    Stepper first(*level);
    first.step(25ms, nothing, [&](Substep) { first.apply_force(*body, {60, 0}); });

    Stepper physics = std::move(first);
    CHECK(physics.draw_pose(*body).position.x == Approx(0.05));
    physics.step(9ms);
    CHECK(body->GetLinearVelocity().x == Approx(7));

    level = std::make_unique<World>(b2Vec2{0, -60});
    body = add_box(*level, {0, 0});
    physics = Stepper(*level, physics.settings());
    physics.step(substep_seconds);
    CHECK(body->GetLinearVelocity().y == Approx(-1));
    level.reset();  // before the stepper, whose destructor mustn't mind
}

TEST_CASE("a checksum follows poses, velocities and sleep, and no address") {
    const auto sum_after = [](auto change) {
        Crate crate;
        change(crate.body);
        return checksum(crate.world);
    };
    const std::uint64_t unchanged = sum_after([](Body) {});
    CHECK(sum_after([](Body body) { body->SetTransform({0, 1e-30F}, 0); }) != unchanged);
    CHECK(sum_after([](Body body) { body->SetTransform({0, 0}, 1); }) != unchanged);
    CHECK(sum_after([](Body body) { body->SetLinearVelocity({1, 0}); }) != unchanged);
    CHECK(sum_after([](Body body) { body->SetAngularVelocity(1); }) != unchanged);
    CHECK(sum_after([](Body body) { body->SetAwake(false); }) != unchanged);
}

TEST_CASE("a snapshot shows the smallest change, in the body that has it") {
    Crate crate;
    Body other = add_box(crate.world, {12, 4});
    other->SetLinearVelocity({1.0000001F, 0});
    CHECK_THAT(snapshot(crate.world),
               contains("\nbody 1, dynamic, at (12, 4): position 12 4; angle 0; velocity "
                        "1.00000012 0; spin 0; sleep no\n"));
}
