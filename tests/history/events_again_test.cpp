// What Box2D 3's snapshots leave out, such as events.

#include <fixstep/history.hpp>

#include <cstddef>
#include <cstdint>
#include <memory>
#include <string>
#include <vector>

#include <fixstep/keep.hpp>
#include <fixstep/replay.hpp>

#include "history/owners.hpp"
#include "support/catch.hpp"
#include "support/files.hpp"
#include "support/worlds.hpp"

using namespace fixstep;

#if FIXSTEP_BOX2D_VERSION > 31

TEST_CASE("a rewind doesn't repeat the last frame's events") {
    World world({0, -10});
    add_box(world, {0, -0.5F}, b2_staticBody, {20, 1});
    add_box(world, {0, 1});
    Stepper physics(world);
    History history(physics, 10s);
    int landings = 0;
    const auto listen = [&] {
        for (const auto& events : physics.events()) {
            landings += events.contacts.beginCount;
        }
    };
    while (landings == 0) {
        physics.step(substep_seconds);
        listen();
    }
    for (int frame = 0; frame < 30; ++frame) {
        history.rewind(substep_seconds);
        listen();
    }
    CHECK(landings == 1);
}

TEST_CASE("the end event of a shape that was destroyed in after comes again in a rerun") {
    const bool is_sensor = GENERATE(false, true);
    Crate crate;
    const Body other = add_box(crate.world, {0, -0.99F}, b2_staticBody, {4, 1}, is_sensor);
    std::vector<std::uint64_t> ends;
    const auto after = [&](Substep substep) {
        const SubstepEvents& events = crate.physics.events().back();
        const int count = events.contacts.endCount + events.sensors.endCount;
        ends.insert(ends.end(), static_cast<std::size_t>(count), substep.index);
        if (substep.index == 4) {
            World::DestroyBody(other);
        }
    };
    History history(crate.physics, 1s, ends);
    crate.physics.run_substeps(10, nothing, after);
    REQUIRE(ends == std::vector<std::uint64_t>{5});
    history.rerun_from(GENERATE(3U, 5U, 6U), nothing, after);
    CHECK(ends == std::vector<std::uint64_t>{5});
}

TEST_CASE("a late destructor takes no end event from the present, and adds none") {
    World world({0, 0});
    add_box(world, {0, -0.99F}, b2_staticBody, {100, 1});
    Stepper physics(world);
    Barrels barrels;
    for (int i = 0; i < 20; ++i) {
        barrels.push_back(std::make_shared<Barrel>(world, b2Vec2{2 * static_cast<float>(i), 0}));
    }
    const History history(physics, 0.05, barrels);
    physics.run_substeps(2);
    int ends = 0;
    physics.run_substeps(
        19, [&](Substep) { barrels.pop_back(); },
        [&](Substep) { ends += physics.events().back().contacts.endCount; });
    CHECK(ends == 19);
}

#endif

TEST_CASE("a replay still matches after a rerun from where a body was disabled") {
    const Scratch scratch;
    const std::string path = scratch.path("game.replay");
    const auto play = [&](bool saves) {
        MovingCrate crate;
        Input input;
        const auto sum = [&] { return checksum(crate.world); };
        const auto before = [&](Substep) { input.next(crate.physics); };
        const auto after = [&](Substep substep) {
            if (substep.index == 4) {
                disable(crate.body);
            }
        };
        if (saves) {
            const ReplayWriter writer(path, input, "", sum, 0.0);
            crate.physics.run_substeps(10, before, after);
            return;
        }
        const Replay replay(path, input, crate.physics, sum);
        History history(crate.physics, 1s, input);
        crate.physics.run_substeps(10, before, after);
        history.rerun_from(5, before, after);
        CHECK(replay.matched());
    };
    play(true);
    play(false);
}
