#pragma once

#include <optional>

#include <fixstep/detail/input/input_parts.hpp>
#include <fixstep/detail/sfml/headers.hpp>
#include <fixstep/detail/sfml/window_devices.hpp>
#include <fixstep/input.hpp>
#include <fixstep/pose.hpp>
#include <fixstep/sfml/projection.hpp>

namespace fixstep::detail {

template <class ToPoint>
void sync_with(Input& input, const sf::Window& window, ToPoint to_point) {
    if (window.isOpen()) {
        InputParts& parts = parts_of(input);
        parts.sync.run(parts.live, WindowDevices<ToPoint>(window, to_point));
    }
}

}  // namespace fixstep::detail

namespace fixstep::sfml {

/// Call it once a frame, after the event loop. It makes `input` agree with the real keyboard, mouse
/// and joysticks, where SFML sent no event. It never makes a press.
///
///     while (window.pollEvent(event)) fixstep::sfml::feed(input, event);
///     fixstep::sfml::sync(input, window);
inline void sync(Input& input, const sf::Window& window) {
    detail::sync_with(input, window, [](sf::Vector2i) { return std::optional<Vec2>(); });
}

/// The same, with the pointer in metres. It follows the `camera`, also while the mouse is still.
inline void sync(Input& input, const sf::RenderWindow& window, const Projection& view,
                 const sf::View& camera) {
    detail::sync_with(input, window, [&](sf::Vector2i pixel) {
        return view.to_metres(window.mapPixelToCoords(pixel, camera));
    });
}

/// The same, through the window's present view.
inline void sync(Input& input, const sf::RenderWindow& window, const Projection& view) {
    sync(input, window, view, window.getView());
}

}  // namespace fixstep::sfml
