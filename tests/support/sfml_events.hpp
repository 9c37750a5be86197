#pragma once

// Makes the events of SFML 2 and SFML 3.

#include <string>

#include <SFML/Window/Event.hpp>

namespace events {

template <class... Values>
std::string words(const char* kind, Values... values) {
    return (std::string(kind) + ... + (' ' + std::to_string(static_cast<int>(values))));
}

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
inline sf::Event shifted_key(sf::Keyboard::Key code, int scancode, bool shift) {
    const auto scan = static_cast<sf::Keyboard::Scancode>(scancode);
    return sf::Event::KeyPressed{code, scan, false, false, shift, false};
}

/// All that it holds.
inline std::string text_of(const sf::Event& event) {
    using Event = sf::Event;
    const auto of_key = [](const char* kind, const auto& e) {
        return words(kind, e.code, e.scancode, e.alt, e.control, e.shift, e.system);
    };
    if (const auto* e = event.getIf<Event::KeyPressed>()) {
        return of_key("press", *e);
    }
    if (const auto* e = event.getIf<Event::KeyReleased>()) {
        return of_key("release", *e);
    }
    if (const auto* e = event.getIf<Event::MouseButtonPressed>()) {
        return words("click", e->button, e->position.x, e->position.y);
    }
    if (const auto* e = event.getIf<Event::MouseButtonReleased>()) {
        return words("unclick", e->button, e->position.x, e->position.y);
    }
    if (const auto* e = event.getIf<Event::MouseMoved>()) {
        return words("move", e->position.x, e->position.y);
    }
    if (const auto* e = event.getIf<Event::MouseWheelScrolled>()) {
        return words("scroll", e->wheel, e->delta, e->position.x, e->position.y);
    }
    if (const auto* e = event.getIf<Event::JoystickButtonPressed>()) {
        return words("pad", e->joystickId, e->button);
    }
    if (const auto* e = event.getIf<Event::JoystickButtonReleased>()) {
        return words("unpad", e->joystickId, e->button);
    }
    const auto* e = event.getIf<Event::JoystickMoved>();
    return e != nullptr ? words("stick", e->joystickId, e->axis, e->position) : "other";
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
inline Event shifted_key(sf::Keyboard::Key code, [[maybe_unused]] int scancode, bool shift) {
    Event event = key(code, true);
    event.key.shift = shift;
#if SFML_VERSION_MINOR >= 6
    event.key.scancode = static_cast<sf::Keyboard::Scancode>(scancode);
#endif
    return event;
}

/// All that it holds.
inline std::string text_of(const Event& e) {
    switch (e.type) {
        case Event::KeyPressed:
        case Event::KeyReleased:
            return words(e.type == Event::KeyPressed ? "press" : "release", e.key.code,
#if SFML_VERSION_MINOR >= 6
                         e.key.scancode,
#endif
                         e.key.alt, e.key.control, e.key.shift, e.key.system);
        case Event::MouseButtonPressed:
        case Event::MouseButtonReleased:
            return words(e.type == Event::MouseButtonPressed ? "click" : "unclick",
                         e.mouseButton.button, e.mouseButton.x, e.mouseButton.y);
        case Event::MouseMoved:
            return words("move", e.mouseMove.x, e.mouseMove.y);
        case Event::MouseWheelMoved:
            return words("wheel", e.mouseWheel.delta, e.mouseWheel.x, e.mouseWheel.y);
        case Event::MouseWheelScrolled:
            return words("scroll", e.mouseWheelScroll.wheel, e.mouseWheelScroll.delta,
                         e.mouseWheelScroll.x, e.mouseWheelScroll.y);
        case Event::JoystickButtonPressed:
        case Event::JoystickButtonReleased:
            return words(e.type == Event::JoystickButtonPressed ? "pad" : "unpad",
                         e.joystickButton.joystickId, e.joystickButton.button);
        case Event::JoystickMoved:
            return words("stick", e.joystickMove.joystickId, e.joystickMove.axis,
                         e.joystickMove.position);
        default:
            return "other";
    }
}

#endif

}  // namespace events
