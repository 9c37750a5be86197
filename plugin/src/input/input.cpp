#include <fixstep/input.hpp>

#include <algorithm>
#include <utility>

#include <fixstep/detail/blend.hpp>
#include <fixstep/detail/range.hpp>
#include <fixstep/detail/seconds.hpp>

namespace fixstep {

// Room for a whole keyboard, so that a new key allocates nothing.
Input::Input() {
    buttons_.entries.reserve(128);
    axes_.entries.reserve(32);
    seen_.buttons.entries.reserve(128);
    seen_.axes.entries.reserve(32);
}

void Input::press(Id button) {
    Button& state = buttons_[button];
    if (!std::exchange(state.down, true)) {
        state.presses = std::min(state.presses + 1, 2);
    }
}

void Input::release(Id button) {
    if (buttons_.get(button).down) {
        buttons_[button].down = false;
    }
}

void Input::release_all() {
    for (Button& button : buttons_.entries) {
        button.down = false;
    }
}

void Input::set_axis(Id axis, float value) {
    axes_[axis].value = detail::is_finite(value) ? value : 0;
}

void Input::add_to_axis(Id axis, float amount) {
    axes_[axis].added += detail::is_finite(amount) ? amount : 0;
}

void Input::move_pointer(Vec2 point) {
    if (!detail::is_finite(point.x) || !detail::is_finite(point.y)) {
        return;
    }
    if (!std::exchange(pointer_.is_known, true)) {
        pointer_.given = point;  // it didn't come from anywhere
    }
    pointer_.target = point;
    pointer_.has_moved = true;
}

void Input::reset() {
    buttons_.entries.clear();
    axes_.entries.clear();
    pointer_ = {false, false, pointer_.target, pointer_.target, 0};
    seen_.buttons.entries.clear();
    seen_.axes.entries.clear();
    seen_.pointer_from = seen_.pointer;
}

bool Input::next(std::chrono::nanoseconds waiting, Settings& settings) {
    next_buttons();
    seen_.axes.entries.clear();
    for (Axis& axis : axes_.entries) {
        const float value = axis.value + std::exchange(axis.added, 0.0F);
        if (value != 0 && detail::is_finite(value)) {
            seen_.axes.entries.push_back({axis.id, value});
        }
    }
    next_pointer(detail::to_seconds(waiting), 1 / settings.substep_hz);

    const double running_hz = settings.substep_hz;
    const auto player = player_.lock();
    const bool changed = player && player->on_substep(seen_, settings);
    if (const auto writer = writer_.lock()) {
        Settings running = settings;
        running.substep_hz = running_hz;  // a new rate counts from the next substep
        writer->on_substep(seen_, running);
    }
    return changed;
}

void Input::next_buttons() {
    seen_.buttons.entries.clear();
    for (Button& button : buttons_.entries) {
        if (button.held) {
            button.held = button.down && button.presses == 0;
            seen_.buttons.entries.push_back({button.id, button.held, false, !button.held});
        } else if (button.presses > 0) {
            button.held = --button.presses == 0 && button.down;
            seen_.buttons.entries.push_back({button.id, true, true, !button.held});
        }
    }
}

// The pointer reached its target at the end of the frame, which is `waiting` after this substep
// began. It is taken to have moved evenly.
void Input::next_pointer(double waiting, double dt) {
    if (std::exchange(pointer_.has_moved, false)) {
        pointer_.seconds_left = waiting;
    }
    const double share = pointer_.seconds_left > 1.001 * dt ? dt / pointer_.seconds_left : 1;
    pointer_.seconds_left = std::max(pointer_.seconds_left - dt, 0.0);
    seen_.pointer_from = pointer_.given;
    pointer_.given =
        share < 1 ? detail::blend(pointer_.given, pointer_.target, share) : pointer_.target;
    seen_.pointer = pointer_.given;
}

}  // namespace fixstep
