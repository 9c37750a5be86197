#include <fixstep/accumulator.hpp>

#include <algorithm>
#include <chrono>
#include <cstdint>
#include <utility>

#include "support/catch.hpp"
#include "support/random.hpp"

using namespace fixstep;
using std::chrono::nanoseconds;

TEST_CASE("over random frames and settings, time is conserved and the cap holds") {
    Random random(GENERATE(range(0, 40)));
    Settings settings;
    Accumulator accumulator;
    long double time_in = 0;
    nanoseconds time_out{0};

    for (int i = 0; i < 3000; ++i) {
        if (i % 500 == 0) {
            settings.substep_hz = random.chance(0.5) ? 60 : random.real(1, 1000);
            settings.max_substeps = 1 + static_cast<int>(random.below(20));
            settings.max_backlog = 1ms * (random.chance(0.5) ? 0 : random.below(400));
            accumulator.set_settings(settings);
        }
        if (random.chance(0.02)) {
            accumulator.set_time_scale(random.chance(0.2) ? 0 : random.real(0.05, 3));
        }
        const double elapsed = random.frame_time();
        int calls = 0;
        const Frame frame = accumulator.advance(elapsed, [&](Substep) {
            ++calls;
            return random.chance(0.002) ? Flow::stop : Flow::proceed;
        });
        time_in += elapsed * accumulator.time_scale();
        time_out += frame.simulated + frame.dropped;

        REQUIRE(frame.substeps == calls);
        REQUIRE(calls <= settings.max_substeps);
        REQUIRE(frame.alpha >= 0);
        REQUIRE(frame.alpha <= 1);
        REQUIRE(frame.dropped >= 0ns);
        REQUIRE(seconds(time_out + accumulator.waiting()) ==
                near(static_cast<double>(time_in), 3e-9));
    }
}

TEST_CASE("time is conserved with smoothing, and when it is switched") {
    Random random(GENERATE(range(0, 10)));
    Settings settings;
    Accumulator accumulator;
    nanoseconds balance{0};
    for (int i = 0; i < 5000; ++i) {
        if (i % 700 == 0) {
            settings.smoothing = !settings.smoothing;
            accumulator.set_settings(settings);
        }
        const auto elapsed = random.chance(0.005) ? 300ms : 16'400us + 1us * random.below(600);
        const Frame frame = accumulator.advance(elapsed, [](Substep) {});
        balance += elapsed - frame.simulated - frame.dropped;
        REQUIRE(seconds(balance - accumulator.waiting()) == near(0, 3e-9));
    }
}

TEST_CASE("time is conserved with smoothing when the time scale changes") {
    const auto [other_scale, frames_each] =
        GENERATE(table<double, int>({{0, 1}, {0, 60}, {10, 60}, {0.1, 7}}));
    Random random(1);
    Settings settings;
    settings.smoothing = true;
    settings.max_substeps = 20;
    Accumulator accumulator(settings);
    long double time_in = 0;
    nanoseconds time_out{0};
    double noise = 0;
    double drawn = 0;
    for (int i = 0; i < 216'000; ++i) {
        accumulator.set_time_scale(i % 120 < frames_each ? other_scale : 1);
        const double earlier = std::exchange(noise, random.real(-1e-3, 1e-3));
        const double elapsed = 1.0 / 60 + noise - earlier;
        const Frame frame = accumulator.advance(elapsed, [](Substep) {});
        time_in += elapsed * accumulator.time_scale();
        time_out += frame.simulated + frame.dropped;
        const double now = static_cast<double>(accumulator.totals().substeps) + frame.alpha;
        if (i % 1000 == 999 || now < drawn - 1e-9) {
            REQUIRE(now >= drawn - 1e-9);
            REQUIRE(seconds(time_out + accumulator.waiting()) ==
                    near(static_cast<double>(time_in), 1e-8));
        }
        drawn = now;
    }
}

TEST_CASE("24 hours of random frames drift by no substep") {
    Random random(GENERATE(1, 2));
    Accumulator accumulator;
    float naive_waiting = 0;
    std::uint64_t naive_substeps = 0;
    for (nanoseconds left = 24h; left > 0ns;) {
        const auto elapsed = std::min<nanoseconds>(left, 1ms + 1ns * random.below(60'000'000));
        left -= elapsed;
        accumulator.advance(elapsed, [](Substep) {});

        // The usual cure for the boundary: a tolerance that forgives the shortfall.
        naive_waiting += std::chrono::duration<float>(elapsed).count();
        for (; naive_waiting > 1.0F / 60 - 1e-4F; ++naive_substeps) {
            naive_waiting = std::max(naive_waiting - 1.0F / 60, 0.0F);
        }
    }
    constexpr std::uint64_t in_a_day = 5'184'000;
    REQUIRE(naive_substeps > in_a_day + 1);
    CHECK(accumulator.totals().substeps == in_a_day);
    CHECK(accumulator.totals().dropped == 0ns);
}
