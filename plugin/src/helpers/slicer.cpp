#include <fixstep/slicer.hpp>

#include <chrono>
#include <utility>

#include <fixstep/detail/base/seconds.hpp>
#include <fixstep/detail/loop/limits.hpp>
#include <fixstep/elapsed.hpp>

namespace fixstep {

Slicer::Slicer(SlicerSettings settings) : settings_(settings) {
    detail::frame_time_range.require("threshold", detail::to_milliseconds(settings.threshold));
    detail::max_slices_range.require("max_slices", settings.max_slices);
}

std::chrono::nanoseconds Slicer::cut(Elapsed elapsed, SlicedFrame& frame) {
    const auto length = detail::from_seconds(elapsed.seconds());
    const auto total = length + std::exchange(carried_, {});
    const auto whole = total / settings_.threshold;
    if (whole > settings_.max_slices) {
        frame.frames_skipped = settings_.max_slices;
        frame.dropped = total - settings_.max_slices * settings_.threshold;
        return total - frame.dropped;
    }

    // Box2D's warm start scales impulses by the ratio of two steps. This keeps it under 100.
    const auto sliver = settings_.threshold / 100;
    if (const auto remainder = total % settings_.threshold; remainder < sliver) {
        carried_ = remainder;
    }
    // A microsecond's grace, since 0.034F is a little over 34 ms.
    const bool cut_up = length > settings_.threshold + std::chrono::microseconds(1);
    frame.frames_skipped = cut_up ? static_cast<int>(whole) : 0;
    return total - carried_;
}

}  // namespace fixstep
