#include <algorithm>
#include <cmath>
#include <cstdlib>

#include "support/catch.hpp"
#include "support/pacing.hpp"

namespace {

constexpr double substep_ms = 1000.0 / 60;

}  // namespace

TEST_CASE("on a synced display smoothing takes judder under 0.01 ms, with no drift") {
    const double hz = GENERATE(59.94, 60.0, 75.0, 120.0, 144.0);
    const double missed = GENERATE(0.0, 0.01);
    CAPTURE(hz, missed);
    REQUIRE(simulate_pacing(false, synced(hz, missed), 0, 1).judder() > 0.25);
    int seed = 0;
    for (const double phase : starting_phases()) {
        const Pacing pacing = simulate_pacing(true, synced(hz, missed), phase, ++seed);
        CAPTURE(phase);
        CHECK(pacing.judder() <= 0.01);
        CHECK(pacing.drift < substep_ms / 4);
    }
}

TEST_CASE("smoothing evens out the substep count at 60 and 59.94 Hz") {
    const double hz = GENERATE(59.94, 60.0);
    const int must_be = hz == 60 ? 0 : 100;  // in 100,000 frames
    REQUIRE(simulate_pacing(false, synced(hz), 0, 1).uneven > must_be + 1000);
    int seed = 0;
    for (const double phase : starting_phases()) {
        CHECK(simulate_pacing(true, synced(hz), phase, ++seed).uneven <= must_be + 10);
    }
}

TEST_CASE("smoothing leaves unsynced frames no worse") {
    const auto [shortest, longest] = GENERATE(
        table<double, double>({{8e-3, 25e-3}, {15e-3, 18e-3}, {16e-3, 17e-3}, {4e-3, 9e-3}}));
    const int seed = GENERATE(1, 2, 3);
    const Pacing smoothed = simulate_pacing(true, unsynced(shortest, longest), 0, seed);
    CHECK(smoothed.judder() <=
          1.1 * simulate_pacing(false, unsynced(shortest, longest), 0, seed).judder());
    CHECK(smoothed.drift < substep_ms);
}

TEST_CASE("smoothing does no harm under any frame cap, on any display") {
    const double hz = GENERATE(60, 75, 90, 100, 120, 144, 165, 180, 200, 240, 280, 300, 360);
    for (int fps = 30; fps <= 240; ++fps) {
        const auto judder = [&](bool smoothing) {
            return simulate_pacing(smoothing, capped(fps, hz), 0, fps, 0.2e-3, 1500).judder();
        };
        CAPTURE(hz, fps);
        CHECK(judder(true) <= 1.25 * judder(false));
    }
}

TEST_CASE("smoothing still takes out a whole millisecond of noise") {
    const int seed = GENERATE(1, 2, 3);
    REQUIRE(simulate_pacing(false, synced(144), 0, seed, 1e-3).judder() > 1.4);
    CHECK(simulate_pacing(true, synced(144), 0, seed, 1e-3).judder() < 0.05);
}

TEST_CASE("after reset, smoothing starts as in a new accumulator") {
    fixstep::Settings settings;
    settings.smoothing = true;
    fixstep::Accumulator used(settings);
    fixstep::Accumulator fresh(settings);
    const auto advance = [](fixstep::Accumulator& accumulator, int frame) {
        return accumulator.advance(frame % 2 == 0 ? 16.5ms : 16.9ms, [](fixstep::Substep) {}).alpha;
    };
    for (int frame = 0; frame < 101; ++frame) {
        advance(used, frame);
    }
    used.reset();
    CHECK(used.waiting() == 0ns);
    for (int frame = 0; frame < 30; ++frame) {
        CHECK(advance(used, frame) == advance(fresh, frame));
    }
}

TEST_CASE("smoothing recovers from a 100 ms hitch within three frames") {
    const double hz = GENERATE(59.94, 60.0, 75.0, 120.0, 144.0);
    const bool ends_on_a_refresh = GENERATE(true, false);
    const double hitch = ends_on_a_refresh ? std::ceil(0.1 * hz) / hz : 0.1;
    const Display display = [&](int frame, Random&) { return frame == 2000 ? hitch : 1 / hz; };
    int seed = 0;
    for (const double phase : starting_phases()) {
        const Pacing pacing = simulate_pacing(true, display, phase, ++seed, 0.2e-3, 2500);
        CAPTURE(hz, hitch, phase);
        // Recovered: the hitch's time is all drawn, and no later frame is off by a fifth of the
        // plain accumulator's usual error.
        CHECK(std::abs(pacing.errors[2000]) < 1.5);
        CHECK(std::all_of(pacing.errors.begin() + 2003, pacing.errors.end(),
                          [](double error) { return std::abs(error) < 0.284 / 5; }));
    }
}

TEST_CASE("smoothing follows a window from one display to another") {
    const auto [first, second] =
        GENERATE(table<double, double>({{60, 144}, {144, 60}, {60, 75}, {120, 60}, {60, 59.94}}));
    const Display display = [a = first, b = second](int frame, Random&) {
        return 1 / (frame < 5000 ? a : b);
    };
    const Pacing pacing = simulate_pacing(true, display, 0.004, GENERATE(1, 2, 3), 0.2e-3, 10'000);
    CHECK(pacing.judder(5200) <= 0.01);
    CHECK(pacing.drift < substep_ms / 2);
}

TEST_CASE("an odd first frame doesn't mislead smoothing") {
    const double first = GENERATE(1e-6, 0.5e-3, 4.17e-3, 8.33e-3, 33.3e-3, 2.0);
    const Display display = [&](int frame, Random&) { return frame == 0 ? first : 1.0 / 60; };
    CHECK(simulate_pacing(true, display, 0, 1, 0.2e-3, 2000).judder(200) <= 0.01);
}

TEST_CASE("with smoothing, alpha strays no more than 0.03") {
    fixstep::Settings settings;
    settings.smoothing = true;
    settings.substep_hz = GENERATE(60, 1000);
    fixstep::Accumulator accumulator(settings);
    Random random(1);
    for (int frame = 0; frame < 5000; ++frame) {
        const double alpha =
            accumulator.advance(random.frame_time(), [](fixstep::Substep) {}).alpha;
        REQUIRE(alpha == near(0.5, 0.5301));
    }
}
