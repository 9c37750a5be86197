#include <fixstep/detail/loop/noise_detector.hpp>

#include <algorithm>
#include <cmath>
#include <utility>

namespace fixstep::detail {
namespace {

constexpr double rounding = 1.5e-6;  // an exact time may have been rounded to microseconds
constexpr double substeps_margin = 0.06;
constexpr int enough_near_a_substep = 4;
constexpr int enough_wobbles = 6;
constexpr int frames_remembered = 256;  // it lasts while a new grid is being found

}  // namespace

void NoiseDetector::add(double frame, double substep, bool is_on_grid) {
    const double last = std::exchange(last_frame_, frame);
    const double change = std::abs(frame - last);
    const bool wobbles = change > rounding && change < last / 2;
    wobbles_ = std::clamp(wobbles_ + (wobbles ? 2 : -1), 0, 2 * enough_wobbles);

    // Such frames all end close to a substep's end, or none does. So they can't wait for the grid
    // to be found: until then, every other one could have no substep or two.
    const bool is_near = std::abs(frame - substep) < substeps_margin * substep;
    near_a_substep_ = is_near ? std::min(near_a_substep_ + 1, enough_near_a_substep) : 0;
    has_seen_others_ = has_seen_others_ || !is_near;
    const bool follows_substeps = !has_seen_others_ || near_a_substep_ == enough_near_a_substep;

    const bool is_noise =
        wobbles && (follows_substeps || (is_on_grid && wobbles_ == 2 * enough_wobbles));
    frames_left_ = is_noise ? frames_remembered : std::max(frames_left_ - 1, 0);
}

}  // namespace fixstep::detail
