#pragma once

#include <array>

#include <fixstep/detail/loop/noise_detector.hpp>

namespace fixstep::detail {

/// The last few dozen values of a series, and whether they keep to two levels.
class TwoLevels {
public:
    void add(double value);

    /// If the gap between the levels is `sharpness` times the spread around them.
    [[nodiscard]] bool found(double sharpness) const;

private:
    std::array<float, 46> values_{};
    unsigned next_ = 0;
};

/// Takes timer noise out of frame times. A display refreshes on an even grid, so this fits a line
/// through the timestamps and hands out the line's steps. Where the frames follow no grid it
/// hands them out as they came. All times are in seconds.
class Smoother {
public:
    /// Takes in a frame. Returns the time taken in so far and not yet handed out, which is negative
    /// when ahead, and a few milliseconds at most.
    [[nodiscard]] double lag_after(double frame, double substep);

    /// Unless it has seen noise, it hands out each frame as it came.
    [[nodiscard]] bool is_active() const { return noise_.has_seen_noise(); }

private:
    /// Adds a frame to the fit. Returns the refreshes that it lasted, or 0 if the fit can't say.
    double fit(double frame);
    void add_point(double error, double refreshes);

    /// Starts a new fit from this frame. Returns 0, as fit() then does.
    double restart(double frame);

    NoiseDetector noise_;
    double owed_ = 0;
    double period_ = 0;
    double offset_ = 0;     // the line, less the newest timestamp
    int points_ = 0;        // timestamps in the fit
    int phase_points_ = 0;  // those of them since the grid last shifted
    int misses_in_a_row_ = 0;
    double grid_error_ = 0;  // mean square error of a timestamp predicted from the line
    double raw_error_ = 0;   // the same, predicted from the timestamp before it
    TwoLevels lengths_;      // of frames, less their refreshes
    TwoLevels errors_;       // of timestamps
};

}  // namespace fixstep::detail
