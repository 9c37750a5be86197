#pragma once

#include <optional>

#include <fixstep/detail/input/input_id.hpp>
#include <fixstep/detail/sfml/feeder.hpp>
#include <fixstep/detail/sfml/translate.hpp>
#include <fixstep/detail/sfml/window_event.hpp>
#include <fixstep/input.hpp>
#include <fixstep/pose.hpp>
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

/// Call it with every event. It gives `input` the keys, the mouse and the joysticks, and releases
/// what is down when the window loses focus. The pointer is in the window's pixels.
///
///     fixstep::sfml::feed(input, event);                   // in the event loop
///     if (input.pressed(sf::Keyboard::Key::Space)) jump();  // in a substep
inline void feed(Input& input, const sf::Event& event) {
    detail::feed_event(input, detail::translate(event),
                       [](sf::Vector2i) { return std::optional<Vec2>(); });
}

/// The same, with the pointer in metres, through the `camera`'s view.
inline void feed(Input& input, const sf::Event& event, const sf::RenderTarget& window,
                 const Projection& view, const sf::View& camera) {
    detail::feed_event(input, detail::translate(event), [&](sf::Vector2i pixel) {
        return view.to_metres(window.mapPixelToCoords(pixel, camera));
    });
}

/// The same, through the window's present view.
inline void feed(Input& input, const sf::Event& event, const sf::RenderTarget& window,
                 const Projection& view) {
    feed(input, event, window, view, window.getView());
}

}  // namespace fixstep::sfml
