#pragma once

// Makes the events of SFML 2 and SFML 3.

#include <SFML/Window/Event.hpp>

namespace events {

#if SFML_VERSION_MAJOR >= 3

inline constexpr auto wheel_axis = sf::Mouse::Wheel::Vertical;

inline sf::Event key(sf::Keyboard::Key code, bool down) {
    return down ? sf::Event(sf::Event::KeyPressed{code}) : sf::Event::KeyReleased{code};
}
inline sf::Event click(sf::Mouse::Button button, sf::Vector2i at, bool down) {
    return down ? sf::Event(sf::Event::MouseButtonPressed{button, at})
                : sf::Event::MouseButtonReleased{button, at};
}
inline sf::Event move(sf::Vector2i to) {
    return sf::Event::MouseMoved{to};
}
inline sf::Event scroll(float delta) {
    return sf::Event::MouseWheelScrolled{wheel_axis, delta, {}};
}
inline sf::Event pad_button(unsigned pad, unsigned button, bool down) {
    return down ? sf::Event(sf::Event::JoystickButtonPressed{pad, button})
                : sf::Event::JoystickButtonReleased{pad, button};
}
inline sf::Event pad_axis(unsigned pad, sf::Joystick::Axis axis, float position) {
    return sf::Event::JoystickMoved{pad, axis, position};
}
inline sf::Event unplug(unsigned pad) {
    return sf::Event::JoystickDisconnected{pad};
}
inline sf::Event lose_focus() {
    return sf::Event::FocusLost{};
}

#else

inline constexpr auto wheel_axis = sf::Mouse::VerticalWheel;

template <class Details>
sf::Event make(sf::Event::EventType type, Details sf::Event::*member, Details details) {
    sf::Event event{};
    event.type = type;
    event.*member = details;
    return event;
}

using Event = sf::Event;
inline Event key(sf::Keyboard::Key code, bool down) {
    Event::KeyEvent details{};
    details.code = code;
    return make(down ? Event::KeyPressed : Event::KeyReleased, &Event::key, details);
}
inline Event click(sf::Mouse::Button button, sf::Vector2i at, bool down) {
    return make(down ? Event::MouseButtonPressed : Event::MouseButtonReleased, &Event::mouseButton,
                {button, at.x, at.y});
}
inline Event move(sf::Vector2i to) {
    return make(Event::MouseMoved, &Event::mouseMove, {to.x, to.y});
}
inline Event scroll(float delta) {
    return make(Event::MouseWheelScrolled, &Event::mouseWheelScroll, {wheel_axis, delta, 0, 0});
}
inline Event pad_button(unsigned pad, unsigned button, bool down) {
    return make(down ? Event::JoystickButtonPressed : Event::JoystickButtonReleased,
                &Event::joystickButton, {pad, button});
}
inline Event pad_axis(unsigned pad, sf::Joystick::Axis axis, float position) {
    return make(Event::JoystickMoved, &Event::joystickMove, {pad, axis, position});
}
inline Event unplug(unsigned pad) {
    return make(Event::JoystickDisconnected, &Event::joystickConnect, {pad});
}
inline Event lose_focus() {
    return make(Event::LostFocus, &Event::size, {});
}

#endif

}  // namespace events
