#pragma once

#include <fixstep/detail/cxx17.hpp>

namespace fixstep::detail {

/// Takes timer noise out of frame times. A display refreshes on an even grid, so this fits a line
/// through the timestamps and hands out the line's steps. Where the frames follow no grid it
/// hands them out as they came. All times are in seconds.
class Smoother {
public:
    [[nodiscard]] double smooth(double frame);

    /// Time taken in and not yet handed out; negative when ahead. A few milliseconds at most.
    [[nodiscard]] double owed() const { return owed_; }

private:
    /// Adds a frame to the fit. Returns the refreshes that it lasted, or 0 if the fit can't say.
    double fit(double frame);
    void add_point(double error, double refreshes);

    /// Starts a new fit from this frame. Returns 0, as fit() then does.
    double restart(double frame);

    double owed_ = 0;
    double period_ = 0;
    double offset_ = 0;     // the line, less the newest timestamp
    int points_ = 0;        // timestamps in the fit
    int phase_points_ = 0;  // those of them since the grid last shifted
    int misses_in_a_row_ = 0;
    double grid_error_ = 0;  // mean square error of a timestamp predicted from the line
    double raw_error_ = 0;   // the same, predicted from the timestamp before it
};

}  // namespace fixstep::detail
