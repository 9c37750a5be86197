#include <fixstep/accumulator.hpp>

#include <chrono>
#include <cmath>
#include <cstdint>
#include <stdexcept>
#include <vector>

#include "support/catch.hpp"

using namespace fixstep;

namespace {

void idle(Substep /*substep*/) {}

Settings at_hz(double hz) {
    Settings settings;
    settings.substep_hz = hz;
    return settings;
}

}  // namespace

TEST_CASE("one substep's time, as float or double, runs exactly one substep every time", "[slow]") {
    const double hz = GENERATE(1.0, 7.0, 25.0, 30.0, 50.0, 59.94, 60.0, 100.0, 144.0, 10'000.0);
    Accumulator doubles(at_hz(hz));
    Accumulator floats(at_hz(hz));
    int uneven = 0;
    for (int frame = 0; frame < 200'000; ++frame) {
        uneven += doubles.advance(1 / hz, idle).substeps == 1 ? 0 : 1;
        uneven += floats.advance(static_cast<float>(1 / hz), idle).substeps == 1 ? 0 : 1;
    }
    CHECK(uneven == 0);
}

TEST_CASE("the tolerance at the boundary doesn't add up", "[slow]") {
    Accumulator accumulator;
    for (int frame = 0; frame < 1'000'000; ++frame) {
        accumulator.advance(16'666us, idle);
    }
    CHECK(accumulator.totals().substeps == 999'960);  // 16,666 s
}

TEST_CASE("a substep runs early by no more than a ten-thousandth of its length") {
    CHECK(Accumulator(at_hz(100)).advance(10ms - 900ns, idle).substeps == 1);
    CHECK(Accumulator(at_hz(100)).advance(10ms - 1100ns, idle).substeps == 0);
}

TEST_CASE("substeps are numbered from 0, and all as long") {
    Accumulator accumulator(at_hz(100));
    std::vector<std::uint64_t> indices;
    const auto note = [&](Substep substep) {
        indices.push_back(substep.index);
        CHECK(substep.dt == 0.01F);
    };
    const Frame frame = accumulator.advance(25ms, note);
    CHECK(frame.simulated == 20ms);
    CHECK(frame.alpha == Approx(0.5));
    CHECK(accumulator.waiting() == 5ms);
    accumulator.advance(5ms, note);
    CHECK(indices == std::vector<std::uint64_t>{0, 1, 2});
}

TEST_CASE("bad settings throw, and name the setting, the value and the range") {
    const auto make = [](auto field, auto value) {
        Settings settings;
        settings.*field = value;
        return Accumulator(settings);
    };
    for (const double hz : {0.0, -60.0, 0.5, 10'001.0, 1e300, std::nan("")}) {
        CHECK_THROWS_AS(make(&Settings::substep_hz, hz), std::invalid_argument);
    }
    CHECK_THROWS_WITH(make(&Settings::substep_hz, 0),
                      contains("substep_hz is 0, but must be from 1 to 10000"));
    CHECK_THROWS_WITH(make(&Settings::max_substeps, -1), contains("max_substeps is -1, but"));
    CHECK_THROWS_WITH(make(&Settings::velocity_iterations, -1),
                      contains("velocity_iterations is -1, but must be from 1 to 1000"));
    CHECK_THROWS_WITH(make(&Settings::position_iterations, 0), contains("position_iterations"));
    CHECK_THROWS_WITH(make(&Settings::solver_steps, 0), contains("solver_steps is 0, but"));
    CHECK_THROWS_WITH(make(&Settings::max_backlog, -5ms), contains("max_backlog is -5, but"));
    CHECK_THROWS_WITH(make(&Settings::time_budget, -5ms), contains("time_budget is -5, but"));
}

TEST_CASE("a refused setting or time scale changes nothing") {
    Accumulator accumulator;
    CHECK_THROWS_AS(accumulator.set_settings(at_hz(0)), std::invalid_argument);
    for (const double scale : {-1.0, std::nan(""), HUGE_VAL}) {
        CHECK_THROWS_AS(accumulator.set_time_scale(scale), std::invalid_argument);
    }
    CHECK(accumulator.advance(50ms, idle).substeps == 3);
}

TEST_CASE("bad and huge times never throw, and leave the accumulator sound") {
    Settings settings;
    settings.smoothing = GENERATE(false, true);
    settings.max_substeps = 8;
    Accumulator accumulator(settings);
    CHECK(accumulator.advance(std::nan(""), idle).substeps == 0);
    CHECK(accumulator.advance(-1s, idle).substeps == 0);
    accumulator.set_time_scale(1e300);
    for (int frame = 0; frame < 20; ++frame) {
        CHECK(accumulator.advance(1e300, idle).substeps == 8);
    }
    CHECK(accumulator.totals().dropped == std::chrono::nanoseconds::max());
    accumulator.set_time_scale(1);
    CHECK(accumulator.advance(50ms, idle).substeps == 3);
}

TEST_CASE("slow motion changes how often substeps come, never their length") {
    Accumulator accumulator;
    accumulator.set_time_scale(0.25);
    for (int frame = 0; frame < 240; ++frame) {
        accumulator.advance(1.0 / 60, [](Substep substep) { CHECK(substep.dt == 1.0F / 60); });
    }
    CHECK(accumulator.totals().substeps == 60);
}

TEST_CASE("a queued substep runs only while paused, and is drawn in full") {
    Accumulator accumulator;
    accumulator.queue_substep();
    CHECK(accumulator.advance(4ms, idle).substeps == 0);

    accumulator.set_time_scale(0);
    CHECK(accumulator.advance(1s, idle).alpha == Approx(0.24));
    accumulator.queue_substep();
    CHECK(accumulator.advance(1s, idle).substeps == 1);
    CHECK(accumulator.alpha() == 1);
    CHECK(accumulator.advance(1s, idle).substeps == 0);
    CHECK(accumulator.waiting() == 4ms);
}

TEST_CASE("queued substeps are forgotten on resuming, and on a stop") {
    Accumulator accumulator;
    accumulator.set_time_scale(0);
    accumulator.queue_substep();
    accumulator.queue_substep();
    SECTION("on resuming") {
        accumulator.set_time_scale(1);
        accumulator.set_time_scale(0);
    }
    SECTION("on a stop") {
        REQUIRE(accumulator.advance(0ms, [](Substep) { return Flow::stop; }).substeps == 1);
    }
    CHECK(accumulator.advance(1s, idle).substeps == 0);
}

TEST_CASE("what is drawn stays still while settings change in a pause") {
    Accumulator accumulator(at_hz(30));
    accumulator.advance(1.6 / 30, idle);
    accumulator.set_time_scale(0);
    for (const double hz : {30, 60, 30, 1000, 5}) {
        accumulator.set_settings(at_hz(hz));
        CHECK(accumulator.advance(16ms, idle).alpha == Approx(0.6));
    }
}

TEST_CASE("a pause from a callback ends the frame, and nothing races after it") {
    Accumulator accumulator(at_hz(100));
    const Frame frame = accumulator.advance(55ms, [&](Substep) { accumulator.set_time_scale(0); });
    CHECK(frame.substeps == 1);
    CHECK(frame.dropped == 40ms);
    accumulator.set_time_scale(1);
    CHECK(accumulator.advance(10ms, idle).substeps == 1);
}

TEST_CASE("new settings keep the waiting time, the index and the drawn moment") {
    Accumulator accumulator(at_hz(100));
    accumulator.advance(15ms, idle);
    accumulator.set_settings(at_hz(50));
    CHECK(accumulator.advance(1ms, idle).alpha == Approx(0.6));
    const Frame frame = accumulator.advance(14ms, [](Substep substep) {
        CHECK(substep.index == 1);
        CHECK(substep.dt == 0.02F);
    });
    CHECK(frame.substeps == 1);
    CHECK(accumulator.waiting() == 0ms);
}

TEST_CASE("new settings from a callback count from the next substep") {
    Accumulator accumulator(at_hz(100));
    std::vector<float> lengths;
    const Frame frame = accumulator.advance(50ms, [&](Substep substep) {
        lengths.push_back(substep.dt);
        accumulator.set_settings(at_hz(50));
    });
    CHECK(lengths == std::vector<float>{0.01F, 0.02F, 0.02F});
    CHECK(frame.simulated == 50ms);
}

TEST_CASE("reset forgets waiting time and totals, and keeps the time scale") {
    Accumulator accumulator;
    accumulator.set_time_scale(2);
    accumulator.advance(1.004, idle);
    accumulator.reset();
    CHECK(accumulator.waiting() == 0ms);
    CHECK(accumulator.totals().dropped == 0ms);
    CHECK(accumulator.advance(9ms, [](Substep substep) { CHECK(substep.index == 0); }).substeps ==
          1);
}

TEST_CASE("reset from a callback ends the frame") {
    Accumulator accumulator;
    CHECK(accumulator.advance(100ms, [&](Substep) { accumulator.reset(); }).substeps == 1);
    CHECK(accumulator.totals().substeps == 0);
    CHECK(accumulator.advance(1.0 / 60, idle).substeps == 1);
}

TEST_CASE("advance inside advance throws, and the accumulator stays usable") {
    Accumulator accumulator;
    CHECK_THROWS_AS(accumulator.advance(20ms, [&](Substep) { accumulator.advance(1s, idle); }),
                    std::logic_error);
    CHECK(accumulator.advance(0ms, idle).substeps == 1);
}

TEST_CASE("run_substeps runs exactly so many, past the cap and in a pause, and takes in no time") {
    Accumulator accumulator({100, 2, 8, 3, 0ms, 1ns});
    accumulator.advance(14ms, idle);
    accumulator.set_time_scale(GENERATE(0, 1));
    CHECK(accumulator.run_substeps(0).alpha == Approx(0.4));

    std::uint64_t last = 0;
    const Frame frame =
        accumulator.run_substeps(50, [&](Substep substep) { last = substep.index; });
    CHECK(frame.substeps == 50);
    CHECK(last == 50);
    CHECK(frame.alpha == 1);
    CHECK(frame.simulated == 500ms);
    CHECK(frame.dropped == 0ms);

    const Frame stopped = accumulator.run_substeps(9, [](Substep) { return Flow::stop; });
    CHECK(stopped.substeps == 1);
    CHECK(stopped.stopped);
    CHECK(stopped.dropped == 0ms);
    CHECK(accumulator.waiting() == 4ms);
    CHECK(accumulator.totals().capped_frames == 0);
    CHECK_THROWS_AS(accumulator.run_substeps(-1), std::invalid_argument);
    CHECK_THROWS_AS(accumulator.run_substeps(1, [&](Substep) { accumulator.run_substeps(1); }),
                    std::logic_error);
}
