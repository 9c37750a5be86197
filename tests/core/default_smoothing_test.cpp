// What smoothing does with the default settings. long_runs/ has its quality.

#include <cmath>
#include <functional>

#include <fixstep/accumulator.hpp>
#include <fixstep/input.hpp>

#include "support/catch.hpp"
#include "support/pacing.hpp"
#include "support/random.hpp"

namespace {

fixstep::Settings without_smoothing() {
    fixstep::Settings settings;
    settings.smoothing = false;
    return settings;
}

}  // namespace

TEST_CASE("by default, a minute at 59.94 Hz has only the uneven frames that it must have") {
    const bool by_default = fixstep::Settings().smoothing;
    const auto uneven = [](bool smoothing, double phase, int seed) {
        return simulate_pacing(smoothing, synced(59.94), phase, seed, 0.2e-3, 3596).uneven;
    };
    const int seed = GENERATE(1, 2, 3);
    REQUIRE(uneven(false, 0.008, seed) > 35);
    CHECK(uneven(by_default, 0.008, seed) == 4);

    // The very first frame shows no noise yet. It may just miss its substep, which comes later.
    for (const double phase : starting_phases()) {
        CAPTURE(seed, phase);
        CHECK(uneven(by_default, phase, seed) <= 6);
    }
}

TEST_CASE("exact times give the same frames with smoothing as without") {
    using Times = std::function<double(int)>;
    Random random(1);
    const Times times =
        GENERATE(Times([](int) { return 1.0 / 60; }), Times([](int) { return 0.016; }),
                 Times([](int) { return 1 / 59.94; }),
                 Times([](int frame) { return frame % 3 == 0 ? 16'666e-6 : 16'667e-6; }),
                 Times([](int frame) { return frame / 100 % 2 == 0 ? 1.0 / 144 : 1.0 / 120; }),
                 Times([](int frame) { return frame % 50 == 49 ? 0.5 : 0.0165; }));
    fixstep::Accumulator smoothed;
    fixstep::Accumulator plain(without_smoothing());
    for (int frame = 0; frame < 2000; ++frame) {
        const double time = frame < 1000 ? times(frame) : random.frame_time();
        const fixstep::Frame expected = plain.advance(time, [](fixstep::Substep) {});
        const fixstep::Frame actual = smoothed.advance(time, [](fixstep::Substep) {});
        CAPTURE(frame);
        REQUIRE(actual.substeps == expected.substeps);
        REQUIRE(actual.alpha == expected.alpha);
    }
}

TEST_CASE("on a display with timer noise, an even hand is no less even with smoothing") {
    const double hz = GENERATE(59.94, 60.0, 30.0, 144.0);
    const double phase = GENERATE(0.0, 0.0005, 0.008);
    const auto worst_error = [&](fixstep::Settings settings) {
        fixstep::Accumulator time(settings);
        fixstep::Input input;
        Random random(1);
        double worst = 0;
        double stamp = -phase;
        for (int frame = 0; frame < 3000; ++frame) {
            const double now = frame / hz + random.gaussian(0.2e-3);
            input.move_pointer({static_cast<float>(frame / hz * 60), 0});  // 1 in each substep
            time.advance(now - stamp, [&](fixstep::Substep) {
                input.next(time);
                const double error = std::abs(input.pointer_motion().x - 1.0);
                worst = frame > 100 ? std::fmax(worst, error) : 0;
            });
            stamp = now;
        }
        return worst;
    };
    CAPTURE(hz, phase);
    CHECK(worst_error({}) <= worst_error(without_smoothing()));
    CHECK(worst_error({}) < 0.04);
}
