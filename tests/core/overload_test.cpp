#include <fixstep/accumulator.hpp>

#include <chrono>
#include <utility>

#include "support/catch.hpp"
#include "support/fake_clock.hpp"

using namespace fixstep;

namespace {

/// Substeps cost twice their length, and drawing 2 ms.
double fps_on_a_slow_machine(Settings settings) {
    FakeClock time;
    Accumulator accumulator(settings);
    accumulator.set_clock(time.clock());
    const auto start = time.now;
    std::chrono::nanoseconds elapsed = 17ms;
    constexpr int frames = 300;
    for (int frame = 0; frame < frames; ++frame) {
        const auto frame_start = time.now;
        REQUIRE(accumulator.advance(elapsed, [&](Substep) { time.now += 33'333us; }).substeps > 0);
        time.now += 2ms;
        elapsed = time.now - frame_start;
    }
    return frames / seconds(time.now - start);
}

}  // namespace

TEST_CASE("time past the cap is dropped, reported and totalled") {
    Accumulator accumulator({100, 4});
    const Frame frame = accumulator.advance(105ms, [](Substep) {});
    CHECK(frame.substeps == 4);
    CHECK(frame.dropped == 60ms);
    CHECK(frame.alpha == Approx(0.5));

    accumulator.advance(40ms, [](Substep) {});  // at the cap, but not cut short by it
    accumulator.advance(50ms, [](Substep) {});
    CHECK(accumulator.totals().substeps == 12);
    CHECK(accumulator.totals().dropped == 70ms);
    CHECK(accumulator.totals().capped_frames == 2);
}

TEST_CASE("with a backlog a hitch costs no game time, and alpha stays at most 1") {
    const auto substeps_after_a_hitch = [](std::chrono::nanoseconds max_backlog) {
        Settings settings;
        settings.max_backlog = max_backlog;
        Accumulator accumulator(settings);
        double drawn = 0;
        for (int i = 0; i <= 30; ++i) {
            const Frame frame = accumulator.advance(i == 0 ? 0.5 : 1.0 / 60, [](Substep) {});
            REQUIRE(frame.substeps <= 8);
            REQUIRE(frame.alpha <= 1);
            const double now = static_cast<double>(accumulator.totals().substeps) + frame.alpha;
            REQUIRE(now >= std::exchange(drawn, now));
        }
        return accumulator.totals().substeps;
    };
    CHECK(substeps_after_a_hitch(0ms) == 38);
    CHECK(substeps_after_a_hitch(100ms) == 44);
    CHECK(substeps_after_a_hitch(500ms) == 60);
    CHECK(substeps_after_a_hitch(std::chrono::nanoseconds::max()) == 60);
}

TEST_CASE("a backlog waits through a pause") {
    Accumulator accumulator({100, 4, 8, 3, 1s});
    accumulator.advance(100ms, [](Substep) {});
    accumulator.set_time_scale(0);
    CHECK(accumulator.advance(1s, [](Substep) {}).substeps == 0);
    CHECK(accumulator.waiting() == 60ms);
}

TEST_CASE("a time budget gives a slow machine a slow game and not a slide show") {
    Settings settings;
    REQUIRE(fps_on_a_slow_machine(settings) < 5);
    settings.time_budget = 16'700us;
    CHECK(fps_on_a_slow_machine(settings) >= 25);
}

TEST_CASE("a frame runs one substep however small its budget, and reads no clock without one") {
    int readings = 0;
    Clock clock;
    clock.now = [&] { return 1s * ++readings; };
    Accumulator accumulator({100, 8});
    accumulator.set_clock(clock);
    accumulator.advance(50ms, [](Substep) {});
    CHECK(readings == 0);

    accumulator.set_settings({100, 8, 8, 3, 20ms, 1ns});
    const Frame frame = accumulator.advance(50ms, [](Substep) {});
    CHECK(frame.substeps == 1);
    CHECK(frame.dropped == 20ms);
    CHECK(accumulator.waiting() == 20ms);
}
