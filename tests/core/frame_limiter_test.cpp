#include <fixstep/frame_limiter.hpp>

#include <chrono>
#include <cmath>
#include <stdexcept>

#include "support/catch.hpp"
#include "support/fake_clock.hpp"

using fixstep::FrameLimiter;

TEST_CASE("oversleeping doesn't add up") {
    const double fps = GENERATE(30, 60, 144, 240);
    FakeClock time;
    time.oversleep = 200us;
    const fixstep::Clock clock = time.clock();
    const auto rate_of = [&](auto wait) {
        wait();
        const auto start = time.now;
        for (int frame = 0; frame < 1000; ++frame) {
            wait();
        }
        return 1000 / seconds(time.now - start);
    };

    const auto period = std::chrono::round<std::chrono::nanoseconds>(1s / fps);
    REQUIRE(rate_of([&] { clock.sleep_until(time.now + period); }) < 0.995 * fps);
    FrameLimiter limiter(fps, clock);
    CHECK(rate_of([&] { limiter.wait(); }) == near(fps, 0.0001 * fps));
}

TEST_CASE("no burst of frames follows a stall, in the game or in the sleep") {
    FakeClock time;
    FrameLimiter limiter(100, time.clock());
    limiter.wait();
    (GENERATE(true, false) ? time.now : time.oversleep) += 1s;
    limiter.wait();
    time.oversleep = 0s;
    for (int frame = 0; frame < 5; ++frame) {
        const auto start = time.now;
        limiter.wait();
        CHECK(time.now - start == 10ms);
    }
}

TEST_CASE("on a clock that ticks every 15.625 ms the average rate holds, also after a stall") {
    const double fps = GENERATE(24, 30, 50, 60, 75, 144, 240);
    const auto work = GENERATE(0ms, 1ms, 3ms);
    FakeClock time;
    time.tick = 15'625us;
    time.oversleep = GENERATE(0us, 900us);
    FrameLimiter limiter(fps, time.clock());
    const auto seconds_for = [&](int frames) {
        const auto start = time.now;
        for (int frame = 0; frame < frames; ++frame) {
            time.now += work;
            limiter.wait();
        }
        return seconds(time.now - start);
    };
    CAPTURE(fps, work);
    limiter.wait();
    CHECK(2000 / seconds_for(2000) == near(fps, 0.005 * fps));

    time.now += 1ms * GENERATE(70, 1000);
    limiter.wait();
    double since_stall = 0;
    for (int frame = 1; frame <= 20; ++frame) {
        since_stall += seconds_for(1);
        CHECK(since_stall >= frame / fps - 1e-9);
    }
}

TEST_CASE("a short stall in the game is not mistaken for a coarse clock") {
    FakeClock time;
    FrameLimiter limiter(250, time.clock());
    limiter.wait();
    limiter.wait();
    time.now += 15ms;
    limiter.wait();
    const auto start = time.now;
    limiter.wait();
    CHECK(time.now - start == 4ms);
}

TEST_CASE("a limit of 0 never sleeps, and a bad one throws") {
    FakeClock time;
    const auto start = time.now;
    FrameLimiter limiter(0, time.clock());
    limiter.wait();
    limiter.wait();
    CHECK(time.now == start);
    for (const double fps : {-1.0, 1e300, std::nan("")}) {
        CHECK_THROWS_AS(FrameLimiter(fps), std::invalid_argument);
    }
}
