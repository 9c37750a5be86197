// Random updates, against a plain loop that knows nothing of fixstep.

#include <cstddef>
#include <cstdint>
#include <functional>
#include <stdexcept>
#include <vector>

#include "support/catch.hpp"
#include "support/random.hpp"
#include "support/worlds.hpp"

namespace {

/// What it does in a pass depends only on its seed, and on how many passes it has begun.
class RandomUpdates {
public:
    using Push = std::function<void(Body, b2Vec2)>;

    explicit RandomUpdates(int seed) : random_(seed) { world.SetAutoClearForces(seed % 3 != 0); }

    /// Returns whether it wants its frame to end. If it throws, it has stepped or done nothing.
    bool run_pass(const std::function<void()>& step, const Push& push) {
        if (random_.chance(0.05)) {
            throw std::runtime_error("before");
        }
        change_something(push);
        const std::size_t steps = random_.chance(0.7) ? 1 : random_.below(4);
        for (std::size_t i = 0; i < steps; ++i) {
            step();
            change_something(push);
        }
        checksums.push_back(fixstep::checksum(world));
        if (steps > 0 && random_.chance(0.05)) {
            throw std::runtime_error("after");
        }
        return random_.chance(0.05);
    }

    World world{{0, -10}};
    std::vector<Body> bodies = add_stacks(world, 12);
    std::vector<std::uint64_t> checksums;

private:
    void change_something(const Push& push) {
        for (std::size_t changes = random_.below(4); changes > 0; --changes) {
            Body& body = bodies[random_.below(3) * 4];
            const b2Vec2 amount{random_.single(-20, 20), random_.single(-20, 20)};
            const std::size_t change = random_.below(20);
            if (change < 7) {
                body->ApplyForceToCenter(amount, random_.chance(0.5));
            } else if (change < 14) {
                push(body, amount);
            } else if (change < 16) {
                hit(body, 0.1F * amount);
            } else if (change < 18) {
                body->SetTransform({10 + 0.3F * amount.x, 3}, amount.y);
            } else if (change < 19) {
                body->SetAwake(false);
            } else {
                world.DestroyBody(body);
                body = add_box(world, {10 + 0.3F * amount.x, 5});
            }
        }
    }

    Random random_;
};

constexpr std::size_t random_passes = 200;

std::vector<std::uint64_t> checksums_of_plain_loop(int seed) {
    RandomUpdates game(seed);
    while (game.checksums.size() < random_passes) {
        try {
            game.run_pass([&] { plain_step(game.world); },
                          [](Body body, b2Vec2 force) { body->ApplyForceToCenter(force, true); });
        } catch (const std::runtime_error&) {
            continue;
        }
    }
    return game.checksums;
}

/// With an `fps` of 0, frames have any length.
std::vector<std::uint64_t> checksums_of_updates(int seed, double fps, bool is_own_step) {
    RandomUpdates game(seed);
    fixstep::Stepper physics(game.world);
    const auto step = [&] { is_own_step ? plain_step(game.world) : physics.step_world(); };
    const auto push = [&](Body body, b2Vec2 force) { physics.apply_force(*body, force); };
    const auto update = [&](fixstep::Substep substep) {
        REQUIRE(substep.index == game.checksums.size());
        return game.run_pass(step, push) ? fixstep::Flow::stop : fixstep::Flow::proceed;
    };
    Random frames(seed);
    while (game.checksums.size() < random_passes) {
        try {
            physics.update(fps > 0 ? 1 / fps : frames.frame_time(), update);
        } catch (const std::runtime_error&) {
            continue;
        }
        static_cast<void>(physics.draw_pose(*game.bodies[0]));
    }
    game.checksums.resize(random_passes);
    return game.checksums;
}

}  // namespace

TEST_CASE("updates that skip, step twice, throw, push and teleport are bit for bit a plain loop") {
    const int seed = GENERATE(range(1, 13));
    const std::vector<std::uint64_t> expected = checksums_of_plain_loop(seed);
    for (const double fps : {0, 20, 60, 240}) {
        for (const bool is_own_step : {false, true}) {
            CAPTURE(seed, fps, is_own_step);
            CHECK(checksums_of_updates(seed, fps, is_own_step) == expected);
        }
    }
}
