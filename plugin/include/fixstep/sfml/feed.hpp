#pragma once

#include <fixstep/input.hpp>
#include <fixstep/sfml/detail/translate.hpp>
#include <fixstep/sfml/projection.hpp>

namespace fixstep::detail {

/// The way between SFML's events and the private side of Input.
struct Feeder {
    /// `to_point(pixel)` gives the pointer in the game's units.
    template <class ToPoint>
    static void feed(Input& input, const WindowEvent& event, ToPoint to_point) {
        using Kind = WindowEvent::Kind;
        if (event.kind == Kind::move || event.is_button(Device::mouse)) {
            input.move_pointer(to_point(event.at), Pixel{event.at.x, event.at.y});
        }
        const auto add = [&](Happening::Kind kind, Pixel pixel, std::int32_t code) {
            const Place place{input.pointer_.newest().point, pixel};
            input.queue_.add({kind, event.id, event.value, place, code, event.modifiers});
        };
        const Pixel pointer = input.pointer_.newest().pixel;
        if (event.kind == Kind::press) {
            const bool repeats = input.queue_.is_down(event.id);
            add(repeats ? Happening::Kind::repeat : Happening::Kind::press, pointer, event.code);
        } else if (event.kind == Kind::release) {
            add(Happening::Kind::release, pointer, event.code);
        } else if (event.kind == Kind::scroll && is_finite(event.value)) {
            add(Happening::Kind::scroll, {event.at.x, event.at.y},
                std::exchange(input.wheel_code_, Happening::no_code));
        } else if (event.kind == Kind::old_scroll) {
            input.wheel_code_ = also_old_scroll;  // SFML sends the same turn again, as a scroll
        } else if (event.kind == Kind::axis) {
            input.set_axis(event.id, event.value);
        } else if (event.kind == Kind::unfocused) {
            input.release_all();
        } else if (event.kind == Kind::unplugged) {
            unplug(input, static_cast<unsigned>(event.id.code));
        }
    }

    static const InputState& seen_by(const Input& input) { return input.seen(); }

private:
    static void unplug(Input& input, unsigned joystick) {
        for (unsigned button = 0; button < sf::Joystick::ButtonCount; ++button) {
            input.release(on_joystick(joystick, button));
        }
        for (unsigned axis = 0; axis < sf::Joystick::AxisCount; ++axis) {
            input.set_axis(on_joystick(joystick, axis), 0);
        }
    }
};

}  // namespace fixstep::detail

namespace fixstep::sfml {

/// Names for Input. A plain sf::Joystick::Axis is that of joystick 0. As in SFML, it runs from -100
/// to 100.
[[nodiscard]] constexpr Input::Id joystick_button(unsigned joystick, unsigned button) {
    return detail::on_joystick(joystick, button);
}
[[nodiscard]] constexpr Input::Id joystick_axis(unsigned joystick, sf::Joystick::Axis axis) {
    return detail::on_joystick(joystick, static_cast<unsigned>(axis));
}

/// Call it with every event. It gives `input` the keys, the mouse and the joysticks, and releases
/// what is down when the window loses focus. The pointer is in the window's pixels.
///
///     fixstep::sfml::feed(input, event);                   // in the event loop
///     if (input.pressed(sf::Keyboard::Key::Space)) jump();  // in a substep
inline void feed(Input& input, const sf::Event& event) {
    detail::Feeder::feed(input, detail::translate(event), [](sf::Vector2i pixel) {
        return Vec2{static_cast<float>(pixel.x), static_cast<float>(pixel.y)};
    });
}

/// The same, with the pointer in metres, through the `camera`'s view.
inline void feed(Input& input, const sf::Event& event, const sf::RenderTarget& window,
                 const Projection& view, const sf::View& camera) {
    detail::Feeder::feed(input, detail::translate(event), [&](sf::Vector2i pixel) {
        return view.to_metres(window.mapPixelToCoords(pixel, camera));
    });
}

/// The same, through the window's present view.
inline void feed(Input& input, const sf::Event& event, const sf::RenderTarget& window,
                 const Projection& view) {
    feed(input, event, window, view, window.getView());
}

}  // namespace fixstep::sfml
