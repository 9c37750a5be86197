#pragma once

#include <fixstep/detail/base/cxx17.hpp>

namespace fixstep::detail {

/// Tells frame times that a timer has measured on a display from exact ones, such as a test gives.
/// Times are in seconds.
class NoiseDetector {
public:
    /// `is_on_grid` says whether the frames have lately kept to a display's refreshes.
    void add(double frame, double substep, bool is_on_grid);

    /// In the last few seconds.
    [[nodiscard]] bool has_seen_noise() const { return frames_left_ > 0; }

private:
    double last_frame_ = 0;
    bool has_seen_others_ = false;  // frames that aren't about one substep long
    int near_a_substep_ = 0;        // frames in a row that are
    int wobbles_ = 0;               // recent frames that differ a little from the one before
    int frames_left_ = 0;           // until the last noise is forgotten
};

}  // namespace fixstep::detail
