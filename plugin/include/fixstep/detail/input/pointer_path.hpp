#pragma once

#include <optional>

#include <fixstep/detail/input/input_state.hpp>
#include <fixstep/detail/input/place.hpp>
#include <fixstep/pose.hpp>

namespace fixstep::detail {

/// Shares the pointer's motion among substeps by time. It reached its newest place at the end of
/// the frame, and is taken to have moved evenly.
class PointerPath {
public:
    /// Game seconds, from the start of a substep.
    struct Times {
        double dt;
        double waiting;  ///< To the end of the frame.
        double to_run;   ///< As much of that as won't be dropped.
    };

    [[nodiscard]] bool is_known() const { return is_known_; }
    [[nodiscard]] bool has_moved() const { return has_moved_; }
    [[nodiscard]] const Place& newest() const { return newest_; }

    /// Once a pixel has been given, the point is in other units, so a move with none leaves it.
    void move(Vec2 point, std::optional<Pixel> pixel);

    /// The point is the pixel again.
    void count_in_pixels() { has_pixel_ = false; }

    /// The next substep starts from the newest place, with no motion.
    void skip();

    /// The same, also for the move that comes next.
    void forget();

    /// `click` is where pointer() must be in this substep, if anywhere.
    void give_to(InputState& state, Times times, const std::optional<Place>& click);

private:
    struct ExactPlace {
        Vec2 point;
        Vec2 pixel;  // not rounded, or a slow hand would stick
    };

    [[nodiscard]] ExactPlace towards_newest(const ExactPlace& from, double share) const;

    Place newest_;
    ExactPlace track_;
    ExactPlace pointer_;  // on the track, except after a click
    bool is_known_ = false;
    bool has_pixel_ = false;
    bool has_moved_ = false;   // since the last substep
    double seconds_left_ = 0;  // until the track is at the newest place
    double detour_left_ = 0;   // until the pointer is back on the track
};

}  // namespace fixstep::detail
