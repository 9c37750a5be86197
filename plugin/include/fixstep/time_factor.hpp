#pragma once

#include <chrono>

#include <fixstep/elapsed.hpp>

namespace fixstep {

struct TimeFactorSettings {
    /// The frame time that the game's per-frame amounts were tuned for, from 1 ms to 60 s.
    std::chrono::nanoseconds target = std::chrono::milliseconds(33);

    /// A frame this long or longer is taken for a hitch and not made up for. From 1 ms to 60 s.
    std::chrono::nanoseconds limit = std::chrono::milliseconds(200);
};

/// A number to multiply per-frame movement, rotation, counters and meters by, so that they keep
/// their speed at other frame rates. It does nothing for collisions. It needs a clock that is
/// finer than a frame, since a frame that seems to take no time sets it back to 1.
///
///     fixstep::TimeFactor factor;
///     angle += 5 * factor.update(elapsed);  // each frame
class TimeFactor {
public:
    /// Throws std::invalid_argument for a setting out of range.
    explicit TimeFactor(TimeFactorSettings settings = {});

    /// Call once a frame. Returns the new factor: halfway from the old one to `elapsed / target`,
    /// or 1 for a frame that took no time or reached the limit.
    double update(Elapsed elapsed);

    [[nodiscard]] double value() const { return factor_; }

private:
    TimeFactorSettings settings_;
    double factor_ = 1;
};

}  // namespace fixstep
