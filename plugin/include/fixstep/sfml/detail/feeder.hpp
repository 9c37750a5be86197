#pragma once

#include <cstdint>
#include <utility>

#include <fixstep/detail/is_finite.hpp>
#include <fixstep/input.hpp>
#include <fixstep/input/detail/happening.hpp>
#include <fixstep/input/detail/input_id.hpp>
#include <fixstep/input/detail/input_state.hpp>
#include <fixstep/input/detail/place.hpp>
#include <fixstep/sfml/detail/window_event.hpp>

namespace fixstep::detail {

/// The way between SFML's events and the private side of Input.
struct Feeder {
    /// `to_point(pixel)` gives the pointer in the game's units.
    template <class ToPoint>
    static void feed(Input& input, const WindowEvent& event, ToPoint to_point) {
        using Kind = WindowEvent::Kind;
        if (event.kind == Kind::move || event.is_button(Device::mouse)) {
            input.live_.move_pointer(to_point(event.at), Pixel{event.at.x, event.at.y});
        }
        const auto add = [&](Happening::Kind kind, Pixel pixel, std::int32_t code) {
            const Place place{input.live_.pointer.newest().point, pixel};
            input.live_.queue.add({kind, event.id, event.value, place, code, event.modifiers});
        };
        const Pixel pointer = input.live_.pointer.newest().pixel;
        if (event.kind == Kind::press) {
            const bool repeats = input.live_.queue.is_down(event.id);
            add(repeats ? Happening::Kind::repeat : Happening::Kind::press, pointer, event.code);
        } else if (event.kind == Kind::release) {
            add(Happening::Kind::release, pointer, event.code);
        } else if (event.kind == Kind::scroll && is_finite(event.value)) {
            add(Happening::Kind::scroll, {event.at.x, event.at.y},
                std::exchange(input.live_.wheel_code, Happening::no_code));
        } else if (event.kind == Kind::old_scroll) {
            input.live_.wheel_code =
                also_old_scroll;  // SFML sends the same turn again, as a scroll
        } else if (event.kind == Kind::axis) {
            input.set_axis(event.id, event.value);
        } else if (event.kind == Kind::unfocused) {
            input.live_.queue.release_all(input.live_.pointer.newest(), false);
        } else if (event.kind == Kind::unplugged) {
            unplug(input, static_cast<unsigned>(event.id.code));
        }
    }

    static const InputState& seen_by(const Input& input) { return input.seen(); }

private:
    static void unplug(Input& input, unsigned joystick) {
        for (unsigned button = 0; button < sf::Joystick::ButtonCount; ++button) {
            input.live_.queue.add({Happening::Kind::release, on_joystick(joystick, button), 0,
                                   input.live_.pointer.newest()});
        }
        for (unsigned axis = 0; axis < sf::Joystick::AxisCount; ++axis) {
            input.set_axis(on_joystick(joystick, axis), 0);
        }
    }
};

}  // namespace fixstep::detail
