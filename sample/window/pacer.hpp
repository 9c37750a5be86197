#pragma once

#include <chrono>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>

#include <fixstep/frame_limiter.hpp>
#include <fixstep/testing/schedule.hpp>

#include "options.hpp"

namespace spikes {

/// Makes the window's frames last as long as the flags ask, and measures them.
class Pacer {
public:
    /// A long wait asks `goes_on` now and then, and ends early if it says no.
    Pacer(const Options& options, const MaybeCapture& capture, std::function<bool()> goes_on);
    Pacer(const Pacer&) = delete;
    Pacer& operator=(const Pacer&) = delete;
    ~Pacer() = default;

    /// Ends a frame, after really stalling for `stall`, and returns how long it lasted. A capture's
    /// frames are waited out and then given as recorded, so they replay exactly on any machine.
    std::chrono::nanoseconds end_frame(std::chrono::nanoseconds stall);

    /// Starts the frame now.
    void restart_clock();

    /// Goes through a few rates, and leaves a capture.
    void next_rate();

    [[nodiscard]] std::string text() const;

private:
    void sleep_until(std::chrono::nanoseconds deadline) const;

    std::function<bool()> goes_on_;
    fixstep::Clock clock_;
    double fps_;
    bool vsync_;
    fixstep::FrameLimiter limiter_;
    std::optional<fixstep::testing::Schedule> capture_;
    std::uint64_t frame_ = 0;
    std::chrono::nanoseconds frame_start_{0};
};

}  // namespace spikes
