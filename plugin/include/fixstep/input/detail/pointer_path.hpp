#pragma once

#include <optional>

#include <fixstep/detail/blend.hpp>
#include <fixstep/input/detail/input_state.hpp>

namespace fixstep::detail {

inline Vec2 as_point(Pixel pixel) {
    return {static_cast<float>(pixel.x), static_cast<float>(pixel.y)};
}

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
    [[nodiscard]] const Place& newest() const { return newest_; }

    /// Once a pixel has been given, a move with none leaves it.
    void move(Vec2 point, std::optional<Pixel> pixel) {
        has_pixel_ = has_pixel_ || pixel;
        newest_ = {point, has_pixel_ ? pixel.value_or(newest_.pixel) : nearest_pixel(point)};
        if (!std::exchange(is_known_, true)) {
            skip();  // it didn't come from anywhere
        }
        has_moved_ = true;
    }

    /// The next substep starts from the newest place, with no motion.
    void skip() {
        pointer_ = track_ = {newest_.point, as_point(newest_.pixel)};
        seconds_left_ = 0;
        detour_left_ = 0;
    }

    /// The same, also for the move that comes next.
    void forget() {
        skip();
        is_known_ = false;
    }

    /// `click` is where pointer() must be in this substep, if anywhere.
    void give_to(InputState& state, Times times, const std::optional<Place>& click) {
        const double one_substep = 1.001 * times.dt;
        if (seconds_left_ > times.waiting + 0.001 * times.dt) {
            seconds_left_ = 0;  // the time that it was to take has been dropped
            detour_left_ = 0;
        }
        if (std::exchange(has_moved_, false)) {
            seconds_left_ = times.waiting;
        }
        seconds_left_ = (std::min)(seconds_left_, times.to_run);
        const double share = seconds_left_ > one_substep ? times.dt / seconds_left_ : 1;

        state.track_from = track_.point;
        track_ = towards_newest(track_, share);
        state.track = track_.point;

        // The track may not have reached a click yet. The pointer must not go back to it.
        if (click) {
            pointer_ = {click->point, as_point(click->pixel)};
            detour_left_ = seconds_left_;
        } else {
            pointer_ = detour_left_ > one_substep ? towards_newest(pointer_, share) : track_;
        }
        state.pointer = {pointer_.point,
                         nearest_pixel(has_pixel_ ? pointer_.pixel : pointer_.point)};

        seconds_left_ = (std::max)(seconds_left_ - times.dt, 0.0);
        detour_left_ = (std::max)(detour_left_ - times.dt, 0.0);
    }

private:
    struct Spot {
        Vec2 point;
        Vec2 pixel;  // not rounded, or a slow hand would stick
    };

    [[nodiscard]] Spot towards_newest(const Spot& from, double share) const {
        // In doubles, since the way between two floats may be too long for one.
        const auto along = [&](double start, double end) {
            return static_cast<float>(share < 1 ? blend(start, end, share) : end);
        };
        const Vec2 pixel = as_point(newest_.pixel);
        return {{along(from.point.x, newest_.point.x), along(from.point.y, newest_.point.y)},
                {along(from.pixel.x, pixel.x), along(from.pixel.y, pixel.y)}};
    }

    Place newest_;
    Spot track_;
    Spot pointer_;  // on the track, except after a click
    bool is_known_ = false;
    bool has_pixel_ = false;
    bool has_moved_ = false;   // since the last substep
    double seconds_left_ = 0;  // until the track is at the newest place
    double detour_left_ = 0;   // until the pointer is back on the track
};

}  // namespace fixstep::detail
