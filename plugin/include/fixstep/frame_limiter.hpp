#pragma once

#include <chrono>
#include <cstdint>
#include <optional>

#include <fixstep/clock.hpp>

namespace fixstep {

/// Holds a loop to a frame rate by sleeping until absolute deadlines, so that oversleeping doesn't
/// add up. After a stall it starts afresh, and runs no burst of frames to catch up.
/// To change the rate, assign a new one.
///
///     fixstep::FrameLimiter limiter(60);
///     limiter.wait();  // each frame, in place of setFramerateLimit
class FrameLimiter {
public:
    /// `fps` is from 0.01 to 1,000,000, or 0 for no limit; else throws std::invalid_argument.
    explicit FrameLimiter(double fps, Clock clock = {});

    /// Call once a frame. The first call only starts the count.
    void wait();

private:
    double fps_;
    Clock clock_;
    std::optional<std::chrono::nanoseconds> start_;
    std::uint64_t frames_ = 0;               // since start_
    std::chrono::nanoseconds overslept_{0};  // and not yet made up
};

}  // namespace fixstep
