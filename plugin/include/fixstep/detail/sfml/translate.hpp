#pragma once

// To and from the events of SFML 2 and SFML 3.

#include <cmath>
#include <optional>

#include <fixstep/detail/input/input_id.hpp>
#include <fixstep/detail/input/place.hpp>
#include <fixstep/detail/sfml/headers.hpp>
#include <fixstep/detail/sfml/window_event.hpp>

namespace fixstep::detail {

#if SFML_VERSION_MAJOR >= 3

inline WindowEvent translate(const sf::Event& event) {
    using Kind = WindowEvent::Kind;
    using Event = sf::Event;
    if (const auto* key = event.getIf<Event::KeyPressed>()) {
        return from_key(Kind::press, *key);
    }
    if (const auto* key = event.getIf<Event::KeyReleased>()) {
        return from_key(Kind::release, *key);
    }
    if (const auto* mouse = event.getIf<Event::MouseButtonPressed>()) {
        return {Kind::press, mouse->button, 0, mouse->position};
    }
    if (const auto* mouse = event.getIf<Event::MouseButtonReleased>()) {
        return {Kind::release, mouse->button, 0, mouse->position};
    }
    if (const auto* mouse = event.getIf<Event::MouseMoved>()) {
        return {Kind::move, 0, 0, mouse->position};
    }
    if (const auto* wheel = event.getIf<Event::MouseWheelScrolled>()) {
        return {Kind::scroll, wheel->wheel, wheel->delta, wheel->position};
    }
    if (const auto* pad = event.getIf<Event::JoystickButtonPressed>()) {
        return {Kind::press, on_joystick(pad->joystickId, pad->button)};
    }
    if (const auto* pad = event.getIf<Event::JoystickButtonReleased>()) {
        return {Kind::release, on_joystick(pad->joystickId, pad->button)};
    }
    if (const auto* pad = event.getIf<Event::JoystickMoved>()) {
        return {Kind::axis, on_joystick(pad->joystickId, static_cast<unsigned>(pad->axis)),
                pad->position};
    }
    if (const auto* pad = event.getIf<Event::JoystickDisconnected>()) {
        return {Kind::unplugged, pad->joystickId};
    }
    if (event.is<Event::FocusGained>()) {
        return {Kind::focused};
    }
    return {event.is<Event::FocusLost>() ? Kind::unfocused : Kind::other};
}

/// Nothing for what SFML has no event for, such as a button of the game's own.
inline std::optional<sf::Event> translate_back(const WindowEvent& from) {
    using Kind = WindowEvent::Kind;
    using Event = sf::Event;
    if (from.is_button(Device::key)) {
        return from.is_press() ? Event(to_key<Event::KeyPressed>(from))
                               : to_key<Event::KeyReleased>(from);
    }
    if (from.is_button(Device::mouse)) {
        const auto button = static_cast<sf::Mouse::Button>(from.id.code);
        return from.is_press() ? Event(Event::MouseButtonPressed{button, from.at})
                               : Event::MouseButtonReleased{button, from.at};
    }
    if (from.is_button(Device::joystick)) {
        return from.is_press() ? Event(Event::JoystickButtonPressed{from.pad(), from.on_pad()})
                               : Event::JoystickButtonReleased{from.pad(), from.on_pad()};
    }
    if (from.kind == Kind::move) {
        return Event::MouseMoved{from.at};
    }
    if (from.kind == Kind::scroll && from.id.device == Device::wheel) {
        const auto wheel = static_cast<sf::Mouse::Wheel>(from.id.code);
        return Event::MouseWheelScrolled{wheel, from.value, from.at};
    }
    if (from.kind == Kind::axis && from.id.device == Device::joystick) {
        return Event::JoystickMoved{from.pad(), static_cast<sf::Joystick::Axis>(from.on_pad()),
                                    from.value};
    }
    return std::nullopt;
}

#else

inline WindowEvent translate(const sf::Event& event) {
    using Kind = WindowEvent::Kind;
    using Event = sf::Event;
    const auto press_if = [&](Event::EventType type) {
        return event.type == type ? Kind::press : Kind::release;
    };
    switch (event.type) {
        case Event::KeyPressed:
        case Event::KeyReleased:
            return from_key(press_if(Event::KeyPressed), event.key);
        case Event::MouseButtonPressed:
        case Event::MouseButtonReleased:
            return {press_if(Event::MouseButtonPressed), event.mouseButton.button, 0,
                    sf::Vector2i(event.mouseButton.x, event.mouseButton.y)};
        case Event::MouseMoved:
            return {Kind::move, 0, 0, sf::Vector2i(event.mouseMove.x, event.mouseMove.y)};
        case Event::MouseWheelMoved:
            return {Kind::old_scroll};
        case Event::MouseWheelScrolled:
            return {Kind::scroll, event.mouseWheelScroll.wheel, event.mouseWheelScroll.delta,
                    sf::Vector2i(event.mouseWheelScroll.x, event.mouseWheelScroll.y)};
        case Event::JoystickButtonPressed:
        case Event::JoystickButtonReleased:
            return {press_if(Event::JoystickButtonPressed),
                    on_joystick(event.joystickButton.joystickId, event.joystickButton.button)};
        case Event::JoystickMoved:
            return {Kind::axis, on_joystick(event.joystickMove.joystickId, event.joystickMove.axis),
                    event.joystickMove.position};
        case Event::JoystickDisconnected:
            return {Kind::unplugged, event.joystickConnect.joystickId};
        case Event::GainedFocus:
            return {Kind::focused};
        case Event::LostFocus:
            return {Kind::unfocused};
        default:
            return {};
    }
}

/// Nothing for what SFML has no event for, such as a button of the game's own.
inline std::optional<sf::Event> translate_back(const WindowEvent& from) {
    using Kind = WindowEvent::Kind;
    using Event = sf::Event;
    Event event{};
    if (from.is_button(Device::key)) {
        event.type = from.is_press() ? Event::KeyPressed : Event::KeyReleased;
        event.key = to_key<Event::KeyEvent>(from);
    } else if (from.is_button(Device::mouse)) {
        event.type = from.is_press() ? Event::MouseButtonPressed : Event::MouseButtonReleased;
        event.mouseButton = {static_cast<sf::Mouse::Button>(from.id.code), from.at.x, from.at.y};
    } else if (from.is_button(Device::joystick)) {
        event.type = from.is_press() ? Event::JoystickButtonPressed : Event::JoystickButtonReleased;
        event.joystickButton = {from.pad(), from.on_pad()};
    } else if (from.kind == Kind::move) {
        event.type = Event::MouseMoved;
        event.mouseMove = {from.at.x, from.at.y};
    } else if (from.kind == Kind::old_scroll) {
        event.type = Event::MouseWheelMoved;
        event.mouseWheel = {nearest_pixel({std::trunc(from.value), 0}).x, from.at.x, from.at.y};
    } else if (from.kind == Kind::scroll && from.id.device == Device::wheel) {
        event.type = Event::MouseWheelScrolled;
        event.mouseWheelScroll = {static_cast<sf::Mouse::Wheel>(from.id.code), from.value,
                                  from.at.x, from.at.y};
    } else if (from.kind == Kind::axis && from.id.device == Device::joystick) {
        event.type = Event::JoystickMoved;
        event.joystickMove = {from.pad(), static_cast<sf::Joystick::Axis>(from.on_pad()),
                              from.value};
    } else {
        return std::nullopt;
    }
    return event;
}

#endif

}  // namespace fixstep::detail
