#include <fixstep/input.hpp>

#include <algorithm>
#include <cmath>
#include <memory>
#include <optional>
#include <utility>
#include <vector>

#include <fixstep/detail/base/is_finite.hpp>
#include <fixstep/detail/base/seconds.hpp>
#include <fixstep/detail/input/input_hooks.hpp>
#include <fixstep/detail/input/input_parts.hpp>
#include <fixstep/detail/input/input_state.hpp>
#include <fixstep/detail/input/live_input.hpp>
#include <fixstep/detail/input/place.hpp>
#include <fixstep/detail/input/pointer_path.hpp>
#include <fixstep/detail/loop/loop.hpp>
#include <fixstep/detail/loop/phase.hpp>
#include <fixstep/detail/loop/timestep.hpp>
#include <fixstep/pose.hpp>
#include <fixstep/settings.hpp>
#include <fixstep/time_controls.hpp>

#include "../loop/tolerance.hpp"

namespace fixstep {
namespace {

detail::PointerPath::Times pointer_times(const detail::Timestep& time, double dt) {
    const double waiting = time.smoothed_waiting();
    const double most = time.substeps_left() * dt + detail::to_seconds(time.settings().max_backlog);
    const double due = std::floor(waiting / dt + detail::substep_tolerance) * dt;
    const bool will_drop = due > most + detail::substep_tolerance * dt;
    return {dt, waiting, will_drop ? most : waiting};
}

/// Goes on from the hook that threw, if one did.
void pass_through(detail::InputHooks& hooks, detail::InputState& seen, detail::Loop& loop,
                  double running_hz) {
    const bool is_rerun = !hooks.again.expired();
    for (; hooks.passed <= hooks.writers.size(); ++hooks.passed) {
        const bool is_player = hooks.passed == 0;
        const auto hook = (is_player ? hooks.player : hooks.writers[hooks.passed - 1]).lock();
        if (!hook) {
            continue;
        }
        loop.add(hook);
        Settings settings = loop.time.settings();
        settings.substep_hz = is_player ? settings.substep_hz : running_hz;
        hook->on_input(seen, settings, is_rerun);
        if (is_player) {
            loop.time.set_settings(settings);
        }
    }
}

void begin_passing(detail::InputHooks& hooks) {
    auto& writers = hooks.writers;
    const auto has_ended = [](const auto& writer) { return writer.expired(); };
    writers.erase(std::remove_if(writers.begin(), writers.end(), has_ended), writers.end());
    hooks.passed = 0;
}

}  // namespace

Input::Input() : parts_(std::make_unique<detail::InputParts>()) {
    parts_->seen.reserve();
}

Input::Input(const Input& other) : parts_(std::make_unique<detail::InputParts>(*other.parts_)) {
    parts_->seen.reserve();
}

Input& Input::operator=(const Input& other) {
    if (this != &other) {
        *parts_ = *other.parts_;
    }
    return *this;
}

Input::~Input() = default;

void Input::press(Id button) {
    parts_->live.add(Event::Kind::press, button);
}

void Input::release(Id button) {
    parts_->live.add(Event::Kind::release, button);
}

void Input::release_all() {
    parts_->live.release_all();
}

void Input::set_axis(Id axis, float value) {
    parts_->live.axes.set(axis, value);
}

void Input::move_pointer(Vec2 point) {
    parts_->live.move_pointer(point, std::nullopt);
}

void Input::discard_waiting() {
    parts_->live.discard_waiting();
}

void Input::reset() {
    parts_->live.reset();
}

void Input::add_to_axis(Id axis, float amount) {
    if (detail::is_finite(amount) && amount != 0) {
        parts_->live.queue.add({Event::Kind::scroll, axis, amount, parts_->live.pointer.newest()});
    }
}

void Input::next(const detail::TimeControls& physics) {
    detail::LiveInput& live = parts_->live;
    detail::Loop& loop = *loop_of(physics);
    if (std::exchange(live.was_reset, false)) {
        parts_->held_in_the_past.reset();
    }
    const bool is_running = loop.time.phase() == detail::Phase::before;
    const double hz = is_running ? loop.time.running_hz() : loop.time.settings().substep_hz;
    const auto moment = loop.moment().id;
    if (std::exchange(parts_->last_moment, moment) == moment && loop.is_retry()) {
        pass_through(parts_->hooks, parts_->seen, loop, hz);
        return;
    }

    const auto held_then = std::exchange(parts_->held_in_the_past, std::nullopt);
    if (const auto again = parts_->hooks.again.lock()) {
        parts_->seen = *again;
        parts_->held_in_the_past = parts_->held_for_game();
    } else {
        for (const Id button : held_then.value_or(std::vector<Id>())) {
            live.queue.owe_release(button, live.share, live.pointer.newest());
        }
        live.begin_substep(pointer_times(loop.time, 1 / hz));
        parts_->seen = live.share;
    }
    begin_passing(parts_->hooks);
    pass_through(parts_->hooks, parts_->seen, loop, hz);
}

const std::vector<Input::Event>& Input::events() const {
    return parts_->answers().events;
}

bool Input::pressed(Id button) const {
    return parts_->answers().buttons.get(button).pressed;
}

bool Input::down(Id button) const {
    return parts_->answers().buttons.get(button).down;
}

bool Input::released(Id button) const {
    return parts_->answers().buttons.get(button).released;
}

bool Input::held(Id button) const {
    return parts_->answers().buttons.get(button).held();
}

float Input::axis(Id axis) const {
    return parts_->answers().axes.get(axis).sum();
}

Vec2 Input::pointer() const {
    return parts_->seen.pointer.point;
}

detail::Pixel Input::pixel() const {
    return parts_->answers().pixel_at_key().value_or(parts_->seen.pointer.pixel);
}

Vec2 Input::pointer_motion() const {
    const detail::InputState& seen = parts_->answers();
    return {seen.track.x - seen.track_from.x, seen.track.y - seen.track_from.y};
}

}  // namespace fixstep
