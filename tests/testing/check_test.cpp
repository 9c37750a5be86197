#include <fixstep/testing/check.hpp>

#include <algorithm>
#include <array>
#include <chrono>
#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

#include <fixstep/testing/difference.hpp>

#include "support/catch.hpp"
#include "support/files.hpp"
#include "support/worlds.hpp"

using namespace fixstep;

namespace {

enum class Part { none, timer, spring, destruction };

/// Three parts of a game, of which one may be planted in the frame where it belongs in a substep.
struct PlantedGame {
    World world{{0, 0}};
    Stepper physics{world};
    Body platform = add_box(world, {0, 10}, b2_kinematicBody);
    Body weight = add_box(world, {1, 20});
    std::vector<Body> doomed;
    float timer = 0;

    void run(Part part, float dt) {
        if (part == Part::timer) {
            timer += dt;
            platform->SetLinearVelocity(
                {static_cast<int>(timer / 0.73F) % 2 == 0 ? 1.0F : -1.0F, 0});
        } else if (part == Part::spring) {
            weight->ApplyForceToCenter({-20 * weight->GetPosition().x, 0}, true);
        } else if (part == Part::destruction) {
            for (Body body : doomed) {
                world.DestroyBody(body);
            }
            doomed.clear();
        }
    }

    void run_frame(std::chrono::nanoseconds elapsed, const testing::Record& record, Part planted) {
        run(planted, std::chrono::duration<float>(elapsed).count());
        const auto before = [&](Substep substep) {
            for (const Part part : {Part::timer, Part::spring, Part::destruction}) {
                run(part == planted ? Part::none : part, substep.dt);
            }
        };
        physics.step(elapsed, before, [&](Substep substep) {
            if (substep.index % 25 == 24) {
                doomed.push_back(add_box(world, {0, 0}));
            }
            record(checksum(world));
        });
    }
};

testing::CheckResult check(Part planted) {
    return testing::check_frame_rates([] { return PlantedGame(); },
                                      [&](PlantedGame& game, auto elapsed, const auto& record) {
                                          game.run_frame(elapsed, record, planted);
                                      });
}

/// A game with no world, whose checksum is `state(substep index)`.
template <class State>
testing::CheckResult check_counter(State state) {
    return testing::check_frame_rates(
        [] { return Accumulator(); },
        [&](Accumulator& game, auto elapsed, const auto& record) {
            game.advance(elapsed, [&](Substep substep) { state(game, substep.index, record); });
        });
}

}  // namespace

TEST_CASE("the check passes a game whose logic is all in the callbacks") {
    const auto result = check(Part::none);
    CHECK(result.passed);
    CHECK_THAT(result.message, contains("600 substeps are the same"));
}

TEST_CASE("the check catches a per-frame timer, spring or destruction, at its first substep") {
    // At 30 fps: the timer passes 0.73 s a substep early, the spring is stale in a frame's second
    // substep, and the body doomed in substep 24 lives through 25.
    const auto [part, substep] = GENERATE(table<Part, std::uint64_t>(
        {{Part::timer, 42}, {Part::spring, 1}, {Part::destruction, 25}}));
    const auto result = check(part);
    CHECK(!result.passed);
    CHECK(result.schedule == "a steady 30 fps");
    CHECK(result.substep == substep);
    CHECK_THAT(result.message,
               contains("Under a steady 30 fps, substep " + std::to_string(substep)) &&
                   contains("Look for"));
}

TEST_CASE("with snapshots, the check names the body that differs") {
    const auto result = testing::check_frame_rates(
        [] { return PlantedGame(); },
        [](PlantedGame& game, auto elapsed, const auto& record) {
            game.run_frame(elapsed, record, Part::spring);
        },
        {}, [](const PlantedGame& game) { return snapshot(game.world); });
    CHECK_THAT(result.message, contains(std::string("body 1, dynamic, at (") +
                                        (FIXSTEP_BOX2D_VERSION < 30 ? "0.9834" : "0.9875") +
                                        ", 20), differs in position and velocity."));
}

TEST_CASE("two snapshots differ in a field, in a body that is missing, or in a game's own line") {
    const std::string first = "body 0, static, at (0, 0): position 0 0; sleep no\n";
    const std::string both = first + "body 1, dynamic, at (2, 3): position 2 3; sleep no\n";
    CHECK(testing::first_difference(both, replaced(both, "\n", "\r\n")).empty());
    CHECK(testing::first_difference(both, first) ==
          "body 1, dynamic, at (2, 3), is in the first world only");
    CHECK(testing::first_difference(first, both) ==
          "body 1, dynamic, at (2, 3), is in the second world only");
    CHECK(testing::first_difference(first + "player: score 1; lives 3",
                                    first + "player: score 1; lives 2") ==
          "player, differs in lives");
}

TEST_CASE("the check tells a game that differs by itself from one that follows the frame rate") {
    std::uint64_t leftover = 0;
    const auto result = check_counter([&](auto&, auto, const auto& record) { record(++leftover); });
    CHECK(!result.passed);
    CHECK_THAT(result.message, contains("unseeded random number"));
}

TEST_CASE("the check fails a game that records nothing") {
    const auto result = check_counter([](auto&, auto, const auto&) {});
    CHECK(!result.passed);
    CHECK_THAT(result.message, contains("recorded no substep"));
}

TEST_CASE("the check compares a game that ends early as far as it goes") {
    const auto result =
        check_counter([](Accumulator& game, std::uint64_t index, const auto& record) {
            record(index);
            game.set_time_scale(index == 99 ? 0 : 1);
        });
    CHECK(result.passed);
    CHECK_THAT(result.message, contains("Only 100 of 600 substeps"));
}

TEST_CASE("the check fails a game that steps once a frame, whatever the frame took") {
    const int way = GENERATE(0, 1, 2, 3, 4);
    const auto result = testing::check_frame_rates(
        [] { return Crate(); },
        [&](Crate& game, std::chrono::nanoseconds elapsed, const auto& record) {
            if (way == 0) {
                plain_step(game.world);
                record(checksum(game.world));
                return;
            }
            const std::array<double, 4> times{1.0 / 60, 1.0 / 120, 1.0 / 30,
                                              std::max(seconds(elapsed), 1.0 / 60)};
            game.physics.step(times.at(static_cast<std::size_t>(way - 1)), nothing,
                              [&](Substep) { record(checksum(game.world)); });
        });
    CHECK(!result.passed);
    CHECK_THAT(result.message, contains("speed follows the frame rate"));
}

TEST_CASE("the check passes a correct game that is capped, slowed, sped up or paused") {
    const auto [hz, cap, scale] = GENERATE(table<double, int, double>(
        {{60, 1, 1}, {120, 1, 1}, {10'000, 1, 1}, {10'000, 8, 50}, {60, 8, 0.1}, {60, 1, 20}}));
    const auto backlog = GENERATE(0s, 1s);
    const int paused_frames = GENERATE(0, 9);
    struct Paused {
        Accumulator time;
        int frame = 0;
    };
    const auto result = testing::check_frame_rates(
        [&, hz = hz, cap = cap] {
            return Paused{Accumulator({hz, cap, 8, 3, backlog})};
        },
        [&, scale = scale](Paused& game, auto elapsed, const auto& record) {
            ++game.frame;
            game.time.set_time_scale(game.frame > 20 && game.frame <= 20 + paused_frames ? 0
                                                                                         : scale);
            game.time.advance(elapsed, [&](Substep substep) { record(substep.index); });
        });
    CAPTURE(hz, cap, scale, backlog, result.message);
    CHECK(result.passed);
}

TEST_CASE("the check names sleep when a force outside step pushes a box against a wall") {
    struct Wall : Crate {
        Wall() { add_box(world, {1.01F, 0}, b2_staticBody); }
    };
    const auto result = testing::check_frame_rates(
        [] { return Wall(); },
        [&](Wall& game, auto elapsed, const auto& record) {
            game.push(10);
            game.physics.step(elapsed, nothing, [&](Substep) { record(checksum(game.world)); });
        });
    REQUIRE(!result.passed);
    CHECK_THAT(result.message, contains("force applied outside it") && contains("asleep") &&
                                   contains("real clock"));
}
