#include <fixstep/timer.hpp>

#include <cstdint>
#include <limits>

#include <fixstep/accumulator.hpp>

#include "support/catch.hpp"

using namespace fixstep;

TEST_CASE("a cooldown of 0.1 s gives 600 shots a minute, where subtracting dt gives 514") {
    const int fps = GENERATE(20, 60, 144);
    Accumulator time;
    float left = 0.1F;
    int by_hand = 0;
    Timer cooldown(0.1F);
    int shots = 0;
    for (int frame = 0; frame < 60 * fps; ++frame) {
        time.advance(1.0 / fps, [&](Substep s) {
            if ((left -= s.dt) <= 0) {
                ++by_hand;
                left = 0.1F;
            }
            cooldown.tick(s);
            if (cooldown.done()) {
                ++shots;
                cooldown.restart();
            }
        });
    }
    REQUIRE(by_hand == 514);
    CHECK(shots == 600);
}

TEST_CASE("for ten hours, each period ends in the very substep that whole numbers say") {
    const auto [centihertz, milliseconds] =
        GENERATE(table<std::uint64_t, std::uint64_t>({{6000, 100},
                                                      {6000, 1000},
                                                      {14400, 100},
                                                      {5994, 250},
                                                      {5000, 30},
                                                      {700, 3000},
                                                      {6000, 7}}));
    const double period = static_cast<double>(milliseconds) / 1000;
    Timer timer = GENERATE(true, false) ? Timer(period) : Timer(static_cast<float>(period));
    const auto periods_in = [hz = centihertz, ms = milliseconds](std::uint64_t substeps) {
        return substeps * 100'000 / (hz * ms);
    };
    const auto dt = static_cast<float>(100 / static_cast<double>(centihertz));
    int wrong = 0;
    for (std::uint64_t index = 0; index < 360 * centihertz; ++index) {
        wrong += timer.tick({index, dt}) == (periods_in(index + 1) > periods_in(index)) ? 0 : 1;
    }
    CHECK(wrong == 0);
    CHECK(timer.seconds() == near(36'000, 1e-6));
}

TEST_CASE("a timer stays done until it restarts, and follows a change of rate") {
    Timer lifetime(50ms);
    CHECK(!lifetime.tick({0, 0.02F}));
    CHECK(!lifetime.tick({1, 0.02F}));
    CHECK(!lifetime.done());
    CHECK(lifetime.tick({2, 0.01F}));
    CHECK(!lifetime.tick({3, 0.01F}));
    CHECK(lifetime.done());
    CHECK(lifetime.seconds() == Approx(0.06));
    lifetime.restart();
    CHECK(!lifetime.done());
    CHECK(lifetime.seconds() == 0);
    CHECK(Timer(0s).done());
    CHECK(Timer(0s).tick({0, 0.01F}));
}

TEST_CASE("an infinite period is never done, though an infinite frame is no time") {
    const double endless = std::numeric_limits<double>::infinity();
    REQUIRE(fixstep::Elapsed(endless).seconds() == 0);
    for (fixstep::Timer timer : {fixstep::Timer(endless), fixstep::Timer(1s * endless)}) {
        CHECK(!timer.tick(1e6F));
        CHECK(!timer.done());
    }
    CHECK(fixstep::Timer(-endless).done());
}

TEST_CASE("a timer of 0.0375F at 80 Hz fires in every third substep, for ten minutes") {
    fixstep::Timer timer(0.0375F);
    int wrong = 0;
    for (int substep = 1; substep <= 48'000; ++substep) {
        wrong += timer.tick(1.0F / 80) == (substep % 3 == 0) ? 0 : 1;
    }
    CHECK(wrong == 0);
}

TEST_CASE("a gun that restarts its timer keeps its exact rate, and every click fires") {
    fixstep::Timer cooldown(60.0 / 700);
    int shots = 0;
    const auto play = [&](int substeps, bool firing) {
        for (int i = 0; i < substeps; ++i) {
            cooldown.tick(1.0F / 60);
            if (firing && cooldown.done()) {
                ++shots;
                cooldown.restart();
            }
        }
    };
    play(3600, true);
    CHECK(shots == 700);  // whole substeps would give 600

    shots = 0;
    for (int click = 0; click < 100; ++click) {
        play(10 + click % 7, false);
        play(4, true);
    }
    CHECK(shots == 100);
}
