// The sanitizers are the judges of most of this.

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <type_traits>
#include <utility>
#include <vector>

#include <fixstep/replay.hpp>

#include "game.hpp"
#include "support/catch.hpp"
#include "support/files.hpp"

TEST_CASE("the world, the stepper, the input and the inspector move and die in any order",
          "[window][inspector]") {
    const Scratch scratch;
    sf::RenderWindow window(sf::VideoMode({64, 64}), "lifetimes");
    const bool moves = GENERATE(false, true);
    std::array<int, 4> order{0, 1, 2, 3};
    do {
        auto world = std::make_unique<World>(b2Vec2{0, -10});
        add_ball(*world, {0, 0}, 1);
        auto physics = std::make_unique<fixstep::Stepper>(*world);
        auto input = std::make_unique<fixstep::Input>();
        auto inspector = std::make_unique<fixstep::sfml::Inspector>(
            flags({"--overlay", "--save-replay", scratch.path("r")}));
        inspector->attach(*physics, *input);

        std::uint64_t saved = 0;
        const auto use_what_is_left = [&] {
            fixstep::Accumulator other;
            if (world && physics) {
                physics->run_substeps(
                    1, [&](fixstep::Substep) { input ? input->next(*physics) : void(); });
            } else if (input) {
                input->next(other);
            }
            saved += input && inspector ? 1U : 0U;
            if (inspector) {
                inspector->feed(events::key(Key::F4, true));
                inspector->end_frame(window, fixstep::sfml::Projection(1));
            }
        };
        const auto move = [](auto& owner) {
            owner = std::make_unique<std::decay_t<decltype(*owner)>>(std::move(*owner));
        };
        for (const int thing : order) {
            if (moves) {
                physics ? move(physics) : void();
                input ? move(input) : void();
                inspector ? move(inspector) : void();
            }
            use_what_is_left();
            thing == 0   ? world.reset()
            : thing == 1 ? physics.reset()
            : thing == 2 ? input.reset()
                         : inspector.reset();
        }
        CHECK(fixstep::Replay(scratch.path("r")).substeps() == saved);
    } while (std::next_permutation(order.begin(), order.end()));
}

TEST_CASE("the overlay doesn't trace a world that an update has destroyed") {
    auto world = std::make_unique<World>(b2Vec2{0, -10});
    add_ball(*world, {0, 0}, 1);
    fixstep::Stepper physics(*world);
    fixstep::sfml::Inspector inspector(flags({"--overlay"}));
    inspector.attach(physics);
    const fixstep::Frame frame = physics.update(0.1, [&](fixstep::Substep) {
        physics.step_world();
        world.reset();
        return fixstep::Flow::stop;
    });
    CHECK(frame.substeps == 1);
}

TEST_CASE("a stepper goes free when its inspector is gone, or has moved on to another level") {
    Level first;
    Level second;
    {
        fixstep::sfml::Inspector inspector(flags({"--pause-at", "2"}));
        inspector.attach(first.physics);
        first.step(0.1);
        CHECK(first.sums.size() == 2);
        inspector.attach(second.physics);
        first.step(0.1);
        second.step(0.1);
        CHECK(second.sums.size() == 2);
    }
    second.step(0.1);
    CHECK(first.sums.size() == 8);
    CHECK(second.sums.size() == 8);
}

TEST_CASE("looking back keeps ten seconds, under a cap, and stores unmoved shapes once") {
    using fixstep::detail::Outlines;
    const auto run = [](Outlines::Layer layer, std::size_t points, int substeps) {
        const std::vector<fixstep::Vec2> shape(points);
        Outlines outlines;
        for (int i = 0; i < substeps; ++i) {
            const fixstep::Pose pose{{layer == Outlines::awake ? static_cast<float>(i) : 0, 0}, 0};
            outlines.begin_body(layer, pose, pose);
            outlines.add_shape(shape.data(), static_cast<int>(points), 0);
            outlines.finish(substep_seconds);
        }
        return std::pair(outlines.depth(), outlines.bytes());
    };
    CHECK(run(Outlines::fixed, 4, 700) == std::pair<std::size_t, std::size_t>(600, 40));
    CHECK(run(Outlines::awake, 4, 700) == std::pair<std::size_t, std::size_t>(600, 601 * 40));
    CHECK(run(Outlines::awake, 999'999, 10) == std::pair<std::size_t, std::size_t>(7, 64'000'000));
}
