#pragma once

#include <fixstep/input.hpp>
#include <fixstep/sfml/detail/events.hpp>
#include <fixstep/sfml/projection.hpp>

namespace fixstep::sfml {

/// Names for Input. A plain sf::Joystick::Axis is that of joystick 0. As in SFML, it runs from -100
/// to 100.
[[nodiscard]] constexpr Input::Id joystick_button(unsigned joystick, unsigned button) {
    return detail::on_joystick(joystick, button);
}
[[nodiscard]] constexpr Input::Id joystick_axis(unsigned joystick, sf::Joystick::Axis axis) {
    return detail::on_joystick(joystick, static_cast<unsigned>(axis));
}

}  // namespace fixstep::sfml

namespace fixstep::detail {

/// Feeds everything but the pointer.
inline void feed_buttons_and_axes(Input& input, const WindowEvent& event) {
    using Kind = WindowEvent::Kind;
    if (event.kind == Kind::press && event.id.code >= 0) {  // not a key that SFML doesn't know
        input.press(event.id);
    } else if (event.kind == Kind::release) {
        input.release(event.id);
    } else if (event.kind == Kind::axis) {
        input.set_axis(event.id, event.value);
    } else if (event.kind == Kind::scroll) {
        input.add_to_axis(event.id, event.value);
    } else if (event.kind == Kind::focus_lost) {
        input.release_all();
    } else if (event.kind == Kind::unplugged) {
        const auto joystick = static_cast<unsigned>(event.id.code);
        for (unsigned button = 0; button < sf::Joystick::ButtonCount; ++button) {
            input.release(on_joystick(joystick, button));
        }
        for (unsigned axis = 0; axis < sf::Joystick::AxisCount; ++axis) {
            input.set_axis(on_joystick(joystick, axis), 0);
        }
    }
}

}  // namespace fixstep::detail

namespace fixstep::sfml {

/// Call it with every event. It gives `input` the keys, the mouse and the joysticks, and releases
/// what is down when the window loses focus. The pointer is in the window's pixels.
///
///     fixstep::sfml::feed(input, event);                   // in the event loop
///     if (input.pressed(sf::Keyboard::Key::Space)) jump();  // in a substep
inline void feed(Input& input, const sf::Event& event) {
    const detail::WindowEvent translated = detail::translate(event);
    detail::feed_buttons_and_axes(input, translated);
    if (translated.pointer) {
        input.move_pointer(*translated.pointer);
    }
}

/// The same, with the pointer in metres, through the window's present view.
inline void feed(Input& input, const sf::Event& event, const sf::RenderTarget& window,
                 const Projection& view) {
    const detail::WindowEvent translated = detail::translate(event);
    detail::feed_buttons_and_axes(input, translated);
    if (translated.pointer) {
        input.move_pointer(view.to_metres(window.mapPixelToCoords(*translated.pointer)));
    }
}

}  // namespace fixstep::sfml
