#pragma once

#include <algorithm>
#include <chrono>

#include <fixstep/clock.hpp>

/// Time that passes only when a test says so, or sleeps.
struct FakeClock {
    std::chrono::nanoseconds now{std::chrono::hours(1)};
    std::chrono::nanoseconds oversleep{0};

    fixstep::Clock clock() {
        return {[this] { return now; },
                [this](std::chrono::nanoseconds deadline) {
                    now = deadline > now ? deadline + oversleep : now;
                }};
    }
};
