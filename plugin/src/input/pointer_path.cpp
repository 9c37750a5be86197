#include <fixstep/detail/input/pointer_path.hpp>

#include <algorithm>
#include <optional>
#include <utility>

#include <fixstep/detail/base/blend.hpp>
#include <fixstep/detail/input/input_state.hpp>
#include <fixstep/detail/input/place.hpp>
#include <fixstep/pose.hpp>

namespace fixstep::detail {
namespace {

Vec2 as_point(Pixel pixel) {
    return {static_cast<float>(pixel.x), static_cast<float>(pixel.y)};
}

}  // namespace

void PointerPath::move(Vec2 point, std::optional<Pixel> pixel) {
    has_pixel_ = has_pixel_ || pixel;
    newest_ = {point, has_pixel_ ? pixel.value_or(newest_.pixel) : nearest_pixel(point)};
    if (!std::exchange(is_known_, true)) {
        skip();  // it didn't come from anywhere
    }
    has_moved_ = true;
}

void PointerPath::skip() {
    pointer_ = track_ = {newest_.point, as_point(newest_.pixel)};
    seconds_left_ = 0;
    detour_left_ = 0;
}

void PointerPath::forget() {
    skip();
    is_known_ = false;
}

void PointerPath::give_to(InputState& state, Times times, const std::optional<Place>& click) {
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
    state.pointer = {pointer_.point, nearest_pixel(has_pixel_ ? pointer_.pixel : pointer_.point)};

    seconds_left_ = (std::max)(seconds_left_ - times.dt, 0.0);
    detour_left_ = (std::max)(detour_left_ - times.dt, 0.0);
}

PointerPath::ExactPlace PointerPath::towards_newest(const ExactPlace& from, double share) const {
    // In doubles, since the way between two floats may be too long for one.
    const auto along = [&](double start, double end) {
        return static_cast<float>(share < 1 ? blend(start, end, share) : end);
    };
    const Vec2 pixel = as_point(newest_.pixel);
    return {{along(from.point.x, newest_.point.x), along(from.point.y, newest_.point.y)},
            {along(from.pixel.x, pixel.x), along(from.pixel.y, pixel.y)}};
}

}  // namespace fixstep::detail
