// It asks Linux how large the process is, so it runs in a process of its own.

#include <cstddef>
#include <vector>

#include <fixstep/history.hpp>
#include <fixstep/keep.hpp>

#include "support/catch.hpp"
#include "support/process_memory.hpp"
#include "support/worlds.hpp"

TEST_CASE("a history's cap holds for the process, with what is kept") {
    World world({0, -10});
    world.SetAllowSleeping(false);
    add_stacks(world, 1'000);
    std::vector<char> tiles(20'000);
    std::vector<std::vector<int>> short_ones(1'000, {1, 2, 3});  // they can pin holes in the heap
    fixstep::Stepper physics(world);
    physics.run_substeps(20);

    constexpr double cap = 50e6;
    const double earlier = resident_bytes();
    fixstep::History history(physics, 1h, [&](fixstep::Keep& keep) { keep(tiles, short_ones); });
    history.set_max_bytes(static_cast<std::size_t>(cap));
    for (int frame = 0; frame < 700; ++frame) {
        physics.step(substep_seconds);
    }
    REQUIRE(history.oldest() > 100);
    CHECK(resident_bytes() - earlier < 1.15 * cap);
}
