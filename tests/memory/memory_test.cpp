// A program of its own, since it replaces operator new. Box2D allocates with malloc, so only
// fixstep's memory is counted.

#include <algorithm>
#include <cstddef>
#include <cstdlib>
#include <cstring>
#include <new>
#include <utility>
#include <vector>

#include "support/catch.hpp"
#include "support/worlds.hpp"

#if FIXSTEP_BOX2D_VERSION != 31
#include <fixstep/history.hpp>
#include <fixstep/keep.hpp>
#endif

namespace {

constexpr std::size_t header = alignof(std::max_align_t);  // holds the block's size
std::size_t allocations = 0;
std::size_t bytes_in_use = 0;
std::size_t failing_allocation = 0;  // the number of the one that throws

}  // namespace

void* operator new(std::size_t size, const std::nothrow_t& /*tag*/) noexcept {
    auto* block = static_cast<char*>(std::malloc(header + size));
    if (block == nullptr) {
        std::abort();
    }
    std::memcpy(block, &size, sizeof size);
    ++allocations;
    bytes_in_use += size;
    return block + header;
}

[[gnu::noinline]] void* operator new(std::size_t size) {
    if (failing_allocation != 0 && allocations + 1 >= failing_allocation) {
        failing_allocation = 0;
        throw std::bad_alloc();
    }
    return operator new(size, std::nothrow);
}

[[gnu::noinline]] void operator delete(void* memory) noexcept {
    if (memory != nullptr) {
        char* block = static_cast<char*>(memory) - header;
        std::size_t size = 0;
        std::memcpy(&size, block, sizeof size);
        bytes_in_use -= size;
        std::free(block);
    }
}

void operator delete(void* memory, std::size_t /*size*/) noexcept {
    operator delete(memory);
}

TEST_CASE("a steady frame allocates nothing") {
    World world({0, -10});
    std::vector<Body> bodies = add_stacks(world, 200);
    // A sensor that is searched in every frame, beside a box that almost touches it.
    add_box(world, {0, 5}, b2_staticBody, {3, 10}, true);
    Body near_sensor = add_box(world, {-2.05F, 0.515F});
    bodies.push_back(add_box(world, {50, 50}));

    fixstep::Stepper physics(world, {60, 8, 8, 3, 100ms, 1h, GENERATE(false, true)});
    const auto push_all = [&](fixstep::Substep) {
        for (Body body : bodies) {
            physics.apply_force(*body, {0, -1});
        }
    };
    const auto churn = [&](fixstep::Substep substep) {
        world.DestroyBody(bodies.back());
        bodies.back() = add_box(world, {50, 50});
        push_all(substep);
    };
    const bool by_update = GENERATE(false, true);
    const auto update = [&](fixstep::Substep substep) {
        push_all(substep);
        physics.step_world();
        physics.step_world();
        churn(substep);
    };
    std::size_t watched = 0;
    const auto watch = physics.watch([&] { ++watched; });
    fixstep::Input input;
    std::size_t crossings = 0;
    const auto run_frame = [&](int frame) {
        push_all({});
        input.press(frame);
        input.release(frame - 3);
        input.set_axis(frame % 8, 1);
        input.move_pointer({static_cast<float>(frame), 0});
        input.next(physics);
        const auto elapsed = frame % 10 == 0 ? 70ms : 7ms;
        by_update ? physics.update(elapsed, update) : physics.step(elapsed, push_all, churn);
        crossings += physics.crossed_sensors(whole(near_sensor)).size();
#if FIXSTEP_BOX2D_VERSION < 30
        const auto drawn = physics.as_drawn();
#endif
        for (Body body : bodies) {
            static_cast<void>(physics.predicted_pose(*body));
        }
        return physics.draw_pose(*bodies.front());
    };

    const std::size_t at_start = allocations;
    // Box2D 3's events need room for a long frame, and for the stacks' landing.
    for (int frame = 0; frame < (FIXSTEP_BOX2D_VERSION < 30 ? 1 : 100); ++frame) {
        run_frame(frame);
    }
    const std::size_t warmed_up = allocations;
    for (int frame = 1; frame < 100; ++frame) {
        run_frame(frame);
    }
    const std::size_t at_end = allocations;
    REQUIRE(warmed_up > at_start);  // so the count works
    CHECK(at_end == warmed_up);
    CHECK(crossings == 0);

    // The same search finds the sensor once the box is thrown through it.
    near_sensor->SetTransform({-1, 20}, 0);
    near_sensor->SetLinearVelocity({120, 0});
    add_box(world, {0, 20}, b2_kinematicBody, {0.1F, 1}, true);
    physics.reset();
    physics.step(20ms);
    CHECK(physics.crossed_sensors(whole(near_sensor)).size() == 1);
}

#if FIXSTEP_BOX2D_VERSION < 30
TEST_CASE("memory is at most 48 bytes a body, as a world grows and shrinks") {
    World world({0, -10});
    const std::size_t at_start = bytes_in_use;
    fixstep::Stepper physics(world);
    double most = 0;
    const auto measure = [&] {
        physics.step(substep_seconds);
        const auto bytes = static_cast<double>(bytes_in_use - at_start);
        most = world.GetBodyCount() >= 1000 ? std::max(most, bytes / world.GetBodyCount()) : most;
    };
    for (int i = 1; i <= 4000; ++i) {
        add_box(world, {2 * static_cast<float>(i), 0});
        i % 50 == 0 ? measure() : void();
    }
    while (world.GetBodyCount() > 1000) {
        world.DestroyBody(world.GetBodyList());
        world.GetBodyCount() % 50 == 0 ? measure() : void();
    }
    CHECK(most > 0);
    CHECK(most <= 48);
}
#endif

TEST_CASE("a long pause under a 1,000 Hz mouse doesn't grow memory") {
    fixstep::Input input;
    const std::size_t at_start = allocations;
    for (int millisecond = 0; millisecond < 600'000; ++millisecond) {
        input.move_pointer({static_cast<float>(millisecond % 800), 0});
        if (millisecond % 50 == 0) {
            input.press(millisecond % 3);
            input.release((millisecond + 1) % 3);
            input.add_to_axis(0, 1);
        }
    }
    const std::size_t at_end = allocations;
    CHECK(at_end == at_start);
}

#if FIXSTEP_BOX2D_VERSION != 31

TEST_CASE("a save that runs out of memory changes nothing, at whichever allocation") {
    const bool is_history = GENERATE(false, true);
    std::size_t failures = 0;
    for (bool has_failed = true; has_failed; ++failures) {
        MovingCrate crate;
        std::vector<int> scores{1};
        const auto state = [&](fixstep::Keep& keep) { keep(scores); };
        fixstep::Checkpoint checkpoint(crate.physics, state);
        fixstep::History history(crate.physics, 1s, state);
        crate.physics.run_substeps(3);
        history.go_to(1);
        add_stacks(crate.world, 100);
        scores.resize(100);

        const auto fail_soon = [&](fixstep::Substep) {
            failing_allocation = allocations + 1 + failures;
        };
        try {
            if (is_history) {
                crate.physics.run_substeps(1, nothing, fail_soon);
            } else {
                fail_soon({});
                checkpoint.save(crate.physics);
            }
            has_failed = std::exchange(failing_allocation, 0) == 0;  // and was made up for
        } catch (const std::bad_alloc&) {
            CAPTURE(failures);
            checkpoint.restore(crate.physics);
            CHECK(crate.world.GetBodyCount() == 1);
            history.go_to(3);
            CHECK(crate.body->GetPosition().x == Approx(0.3));
            CHECK(scores.size() == 1);
        }
    }
    CHECK(failures > 5);
}

#endif
