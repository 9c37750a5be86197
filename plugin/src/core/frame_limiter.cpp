#include <fixstep/frame_limiter.hpp>

#include <utility>

#include <fixstep/detail/fail.hpp>
#include <fixstep/detail/limits.hpp>
#include <fixstep/detail/seconds.hpp>

namespace fixstep {

FrameLimiter::FrameLimiter(double fps, Clock clock) : fps_(fps), clock_(std::move(clock)) {
    if (fps != 0) {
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
    clock_.sleep_until(deadline);

    // The next frame makes up a small delay. To make up a long one would take a burst.
    if (const auto now = clock_.now(); now - deadline > detail::from_seconds(0.5 / fps_)) {
        start_ = now;
        frames_ = 0;
    }
}

}  // namespace fixstep
