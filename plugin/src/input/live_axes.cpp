#include <fixstep/detail/input/live_axes.hpp>

#include <algorithm>
#include <cstdint>
#include <iterator>

#include <fixstep/detail/base/is_finite.hpp>
#include <fixstep/detail/input/input_id.hpp>
#include <fixstep/detail/input/input_state.hpp>

namespace fixstep::detail {
namespace {

constexpr int most_changes = 4;  // two taps, as for a button

bool is_d_pad(InputId axis) {
    constexpr std::int32_t pov_x = 6;
    constexpr std::int32_t pov_y = 7;
    const std::int32_t on_joystick = axis.code % InputId::codes_a_joystick;
    return axis.device == Device::joystick && (on_joystick == pov_x || on_joystick == pov_y);
}

auto is_of(InputId axis) {
    return [axis](const auto& change) { return change.id == axis; };
}

}  // namespace

LiveAxes::LiveAxes() {
    newest_.entries.reserve(32);
    waiting_.reserve(32);
}

void LiveAxes::set(InputId axis, float value) {
    value = is_finite(value) ? value : 0;
    if (newest_.get(axis).value == value) {
        return;
    }
    newest_[axis].value = value;
    if (!is_d_pad(axis)) {
        return;
    }
    if (std::count_if(waiting_.begin(), waiting_.end(), is_of(axis)) == most_changes) {
        waiting_.erase(
            std::prev(std::find_if(waiting_.rbegin(), waiting_.rend(), is_of(axis)).base()));
    }
    waiting_.push_back({axis, value});
}

void LiveAxes::give_to(InputState& state) {
    for (InputState::Axis& axis : state.axes.entries) {
        axis.value = 0;
    }
    for (const Value& newest : newest_.entries) {
        InputState::Axis& axis = state.axes[newest.id];
        axis.value = take_next(newest, axis.earlier);
    }
}

float LiveAxes::take_next(const Value& newest, float seen) {
    const auto first = std::find_if(waiting_.begin(), waiting_.end(), is_of(newest.id));
    if (first == waiting_.end()) {
        return newest.value;
    }
    const float value = first->value;
    const auto rest = waiting_.erase(first);
    const auto second = std::find_if(rest, waiting_.end(), is_of(newest.id));

    // The middle needs a substep of its own only between two taps to one side.
    const bool is_passed = value == 0 && second != waiting_.end() && second->value != seen;
    return is_passed ? take_next(newest, seen) : value;
}

void LiveAxes::clear() {
    newest_.entries.clear();
    waiting_.clear();
}

}  // namespace fixstep::detail
