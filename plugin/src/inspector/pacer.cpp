#include "pacer.hpp"

#include <algorithm>
#include <chrono>
#include <utility>
#include <vector>

#include <fixstep/clock.hpp>

namespace fixstep::detail {

Pacer::Pacer(double fps, std::vector<std::chrono::nanoseconds> capture, const Clock& clock)
    : clock_(clock), limiter_(fps, clock), capture_(std::move(capture)), frame_start_(clock.now()) {
    limiter_.wait();
}

std::chrono::nanoseconds Pacer::end_frame(std::chrono::nanoseconds stall) {
    if (!capture_.empty()) {
        const auto length = (std::max)(capture_[frame_++ % capture_.size()], stall);
        frame_start_ = (std::max)(frame_start_ + length, clock_.now());
        clock_.sleep_until(frame_start_);
        return length;
    }
    clock_.sleep_until(clock_.now() + stall);
    limiter_.wait();
    const auto now = clock_.now();
    return now - std::exchange(frame_start_, now);
}

}  // namespace fixstep::detail
