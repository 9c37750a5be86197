#pragma once

// The way from SFML's events into an Input.

#include <cstdint>
#include <utility>

#include <fixstep/detail/base/is_finite.hpp>
#include <fixstep/detail/input/event_data.hpp>
#include <fixstep/detail/input/input_id.hpp>
#include <fixstep/detail/input/input_parts.hpp>
#include <fixstep/detail/input/live_input.hpp>
#include <fixstep/detail/input/place.hpp>
#include <fixstep/detail/sfml/window_event.hpp>
#include <fixstep/input.hpp>

namespace fixstep::detail {

inline void unplug(Input& input, unsigned joystick) {
    LiveInput& live = parts_of(input).live;
    for (unsigned button = 0; button < sf::Joystick::ButtonCount; ++button) {
        live.queue.add(
            {EventData::Kind::release, on_joystick(joystick, button), 0, live.pointer.newest()});
    }
    for (unsigned axis = 0; axis < sf::Joystick::AxisCount; ++axis) {
        input.set_axis(on_joystick(joystick, axis), 0);
    }
}

/// If both Shifts were down, Windows sends only the last release. It says that neither is down.
inline void release_other_shift(LiveInput& live, const WindowEvent& release) {
    const InputId left = sf::Keyboard::Key::LShift;
    const InputId right = sf::Keyboard::Key::RShift;
    if ((release.id == left || release.id == right) &&
        (release.modifiers & EventData::shift) == 0) {
        live.queue.add({EventData::Kind::release, release.id == left ? right : left, 0,
                        live.pointer.newest(), EventData::no_code, release.modifiers});
    }
}

/// `to_point(pixel)` gives the pointer in the game's units, or nothing if those are pixels.
template <class ToPoint>
void feed_event(Input& input, const WindowEvent& event, ToPoint to_point) {
    using Kind = WindowEvent::Kind;
    LiveInput& live = parts_of(input).live;
    if (event.kind == Kind::move || event.is_button(Device::mouse)) {
        live.move_mouse({event.at.x, event.at.y}, to_point(event.at));
    }
    const auto add = [&](EventData::Kind kind, Pixel pixel, std::int32_t code) {
        const Place place{live.pointer.newest().point, pixel};
        live.queue.add({kind, event.id, event.value, place, code, event.modifiers});
    };
    const Pixel pointer = live.pointer.newest().pixel;
    if (event.kind == Kind::press) {
        live.has_unknown_key |= event.id.device == Device::key && event.id.code < 0;
        const bool repeats = live.queue.is_down(event.id);
        add(repeats ? EventData::Kind::repeat : EventData::Kind::press, pointer, event.code);
    } else if (event.kind == Kind::release) {
        add(EventData::Kind::release, pointer, event.code);
        release_other_shift(live, event);
    } else if (event.kind == Kind::scroll && is_finite(event.value)) {
        add(EventData::Kind::scroll, {event.at.x, event.at.y},
            std::exchange(live.wheel_code, EventData::no_code));
    } else if (event.kind == Kind::old_scroll) {
        live.wheel_code = also_old_scroll;  // SFML sends the same turn again, as a scroll
    } else if (event.kind == Kind::axis) {
        input.set_axis(event.id, event.value);
    } else if (event.kind == Kind::focused) {
        live.may_have_missed = true;
    } else if (event.kind == Kind::unfocused) {
        live.queue.release_all(live.pointer.newest(), false);
    } else if (event.kind == Kind::unplugged) {
        unplug(input, static_cast<unsigned>(event.id.code));
    }
}

}  // namespace fixstep::detail
