#include <fixstep/frame_limiter.hpp>

#include <algorithm>
#include <chrono>
#include <utility>

#include <fixstep/clock.hpp>
#include <fixstep/detail/base/fail.hpp>
#include <fixstep/detail/base/is_finite.hpp>
#include <fixstep/detail/base/seconds.hpp>
#include <fixstep/detail/loop/limits.hpp>

namespace fixstep {

FrameLimiter::FrameLimiter(double fps, Clock clock) : fps_(fps), clock_(std::move(clock)) {
    if (!detail::is_finite(fps) || fps != 0) {
        detail::fps_range.require("fps, unless 0 for no limit,", fps);
    }
    if (!clock_.now || !clock_.sleep_until) {
        detail::fail_argument("fixstep: the clock must have both now and sleep_until");
    }
}

void FrameLimiter::wait() {
    if (fps_ == 0) {
        return;
    }
    if (!start_) {
        start_ = clock_.now();
        return;
    }
    // Counted from the start, so that a period's rounding doesn't add up either.
    const auto deadline = *start_ + detail::from_seconds(static_cast<double>(++frames_) / fps_);
    const bool early = clock_.now() < deadline;
    clock_.sleep_until(deadline);
    const auto now = clock_.now();
    const auto late = now - deadline;

    // A coarse clock wakes up to a tick late, which on Windows is 15.625 ms. That is no stall.
    constexpr std::chrono::milliseconds longest_tick{20};
    if (early) {
        overslept_ = late <= longest_tick ? late : std::chrono::nanoseconds(0);
    } else {
        overslept_ = std::min(overslept_, late);
    }

    // The next frames make up a small delay. To make up a long one would take a burst.
    if (late - overslept_ > detail::from_seconds(0.5 / fps_)) {
        start_ = now;
        frames_ = 0;
        overslept_ = {};
    }
}

}  // namespace fixstep
