#pragma once

#include <algorithm>
#include <chrono>
#include <cstddef>
#include <utility>
#include <vector>

#include <fixstep/clock.hpp>
#include <fixstep/frame_limiter.hpp>

namespace fixstep::detail {

/// Makes frames last as long as is asked, and measures them.
class Pacer {
public:
    /// Starts a frame now. `capture` is repeated in place of `fps`, unless it is empty.
    Pacer(double fps, std::vector<std::chrono::nanoseconds> capture, const Clock& clock)
        : clock_(clock),
          limiter_(fps, clock),
          capture_(std::move(capture)),
          frame_start_(clock.now()) {
        limiter_.wait();
    }

    /// Ends a frame, after really stalling for `stall`, and returns how long it lasted. A capture's
    /// frames are waited out and then given as recorded, so they replay exactly on any machine.
    std::chrono::nanoseconds end_frame(std::chrono::nanoseconds stall) {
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

private:
    Clock clock_;
    FrameLimiter limiter_;
    std::vector<std::chrono::nanoseconds> capture_;
    std::size_t frame_ = 0;
    std::chrono::nanoseconds frame_start_;
};

}  // namespace fixstep::detail
