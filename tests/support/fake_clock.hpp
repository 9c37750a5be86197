#pragma once

#include <algorithm>
#include <chrono>

#include <fixstep/clock.hpp>

/// Time that passes only when a test says so, or sleeps.
struct FakeClock {
    std::chrono::nanoseconds now{std::chrono::hours(1)};
    std::chrono::nanoseconds oversleep{0};
    std::chrono::nanoseconds tick{1};  ///< A sleep ends only on one of these.

    fixstep::Clock clock() {
        return {[this] { return now; },
                [this](std::chrono::nanoseconds deadline) {
                    const auto next_tick =
                        (deadline + tick - std::chrono::nanoseconds(1)) / tick * tick;
                    now = deadline > now ? next_tick + oversleep : now;
                }};
    }
};
