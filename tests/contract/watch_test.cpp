#include <cstdint>
#include <memory>
#include <optional>
#include <stdexcept>
#include <string>
#include <utility>
#include <vector>

#include "support/catch.hpp"
#include "support/worlds.hpp"

using namespace fixstep;

TEST_CASE("a watch runs after each substep and its after, while it lives") {
    Crate crate;
    std::string order;
    Stepper::Watch watch = crate.physics.watch([&] { order += 'w'; });
    const auto after = [&](Substep substep) {
        order += 'a';
        return substep.index == 1 ? Flow::stop : Flow::proceed;
    };
    crate.physics.step(
        0.1, [&](Substep) { order += 'b'; }, after);
    crate.physics.run_substeps(1);
    watch = {};
    crate.physics.run_substeps(1);
    CHECK(order == "bawbaww");
}

TEST_CASE("a watch made in a callback starts with the next substep, and may end itself") {
    Crate crate;
    std::vector<std::uint64_t> seen;
    Stepper::Watch watch;
    crate.physics.run_substeps(5, [&](Substep substep) {
        if (substep.index == 0) {
            watch = crate.physics.watch([&] {
                seen.push_back(crate.physics.totals().substeps);
                if (seen.size() == 2) {
                    watch = {};
                }
            });
        }
    });
    CHECK(seen == std::vector<std::uint64_t>{2, 3});
}

TEST_CASE("a watch follows a stepper that is moved, but not one that is replaced or gone") {
    World world({0, 0});
    int calls = 0;
    std::optional<Stepper> first(std::in_place, world);
    const auto watch = first->watch([&] { ++calls; });
    Stepper second = std::move(*first);
    first.reset();
    second.run_substeps(2);
    second = Stepper(world);
    second.run_substeps(3);
    CHECK(calls == 2);
}

TEST_CASE("a watch hears once of every finished substep, whichever callback throws") {
    Crate crate;
    int calls = 0;
    const auto watch = crate.physics.watch([&] { ++calls; });
    const auto fail = [](Substep) { throw std::runtime_error("once"); };
    CHECK_THROWS(crate.physics.run_substeps(1, fail));
    CHECK_THROWS(crate.physics.run_substeps(1, nothing, fail));
    crate.physics.run_substeps(1);
    CHECK(calls == 2);
}

TEST_CASE("a callback that replaces the stepper and its world ends the frame") {
    const bool is_in_before = GENERATE(true, false);
    auto level = std::make_unique<Crate>();
    int looks = 0;
    const auto watch = level->physics.watch([&] { ++looks; });
    int loads = 0;
    const auto load_if = [&](bool now) {
        return [&, now](fixstep::Substep) {
            if (now) {
                level = std::make_unique<Crate>();
                ++loads;
            }
        };
    };

    level->physics.step(50ms, load_if(is_in_before), load_if(!is_in_before));

    CHECK(loads == 1);
    CHECK(looks == 0);
    CHECK(level->physics.step(50ms).substeps == 3);
}
