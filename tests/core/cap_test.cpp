#include <fixstep/accumulator.hpp>

#include <chrono>

#include "support/catch.hpp"
#include "support/fake_clock.hpp"

namespace {

/// Game seconds to a real second, on a machine whose substeps take no time.
double speed_of(fixstep::Settings settings, double time_scale, double fps) {
    FakeClock fake;
    fixstep::Accumulator time(settings);
    time.set_clock(fake.clock());
    time.set_time_scale(time_scale);
    for (int frame = 0; frame < 600; ++frame) {
        time.advance(1 / fps, [](fixstep::Substep) {});
    }
    return static_cast<double>(time.totals().substeps) / settings.substep_hz / (600 / fps);
}

}  // namespace

TEST_CASE("the automatic cap keeps any rate and time scale at full speed, down to 7.5 fps") {
    const auto [hz, scale, fps, under_8] = GENERATE(table<double, double, double, double>({
        {1000, 1, 60, 0.48},
        {240, 1, 20, 2.0 / 3},
        {60, 20, 60, 8},
        {60, 4, 20, 8.0 / 3},
        {144, 3, 7.5, 60.0 / 144},
    }));
    REQUIRE(speed_of({hz, 8}, scale, fps) == near(under_8, 0.001));  // a number is a hard cap
    CHECK(speed_of({hz}, scale, fps) == near(scale, 0.001));
}

TEST_CASE("the automatic cap is 8 at 60 Hz, and never less") {
    fixstep::Accumulator time({GENERATE(10.0, 60.0)});
    time.set_time_scale(GENERATE(0.1, 1.0));
    CHECK(time.advance(100s, [](fixstep::Substep) {}).substeps == 8);
    CHECK(time.totals().capped_frames == 1);
}

TEST_CASE("under the automatic cap, a heavy world can't freeze the game") {
    const auto frame_with = [](int max_substeps, std::chrono::nanoseconds substep) {
        FakeClock fake;
        fixstep::Accumulator time({60, max_substeps});
        time.set_clock(fake.clock());
        time.set_time_scale(20);
        const auto start = fake.now;
        time.advance(1s, [&](fixstep::Substep) { fake.now += substep; });
        return fake.now - start;
    };
    REQUIRE(frame_with(160, 16ms) == 2560ms);
    CHECK(frame_with(0, 16ms) == 144ms);
    CHECK(frame_with(0, 50ms) == 400ms);  // 8 always run
}

TEST_CASE("a time scale that a callback raises can't freeze the game either") {
    FakeClock fake;
    fixstep::Accumulator time;
    time.set_clock(fake.clock());
    const fixstep::Frame frame = time.advance(10s, [&](fixstep::Substep) {
        time.set_time_scale(1e300);
        fake.now += 16ms;
    });
    CHECK(frame.substeps == 8 + 9);
}
