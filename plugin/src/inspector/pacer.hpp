#pragma once

#include <chrono>
#include <cstddef>
#include <vector>

#include <fixstep/clock.hpp>
#include <fixstep/frame_limiter.hpp>

namespace fixstep::detail {

/// Makes frames last as long as is asked, and measures them.
class Pacer {
public:
    /// Starts a frame now. `capture` is repeated in place of `fps`, unless it is empty.
    Pacer(double fps, std::vector<std::chrono::nanoseconds> capture, const Clock& clock);

    /// Ends a frame, after really stalling for `stall`, and returns how long it lasted. A capture's
    /// frames are waited out and then given as recorded, so they replay exactly on any machine.
    std::chrono::nanoseconds end_frame(std::chrono::nanoseconds stall);

private:
    Clock clock_;
    FrameLimiter limiter_;
    std::vector<std::chrono::nanoseconds> capture_;
    std::size_t frame_ = 0;
    std::chrono::nanoseconds frame_start_;
};

}  // namespace fixstep::detail
