#pragma once

// SFML 2's and SFML 3's events, in one form.

#include <optional>

#include <fixstep/input/detail/input_state.hpp>
#include <fixstep/sfml/detail/headers.hpp>

namespace fixstep::detail {

template <>
struct DeviceOf<sf::Keyboard::Key> : std::integral_constant<Device, Device::key> {};
template <>
struct DeviceOf<sf::Mouse::Button> : std::integral_constant<Device, Device::mouse> {};
template <>
struct DeviceOf<sf::Mouse::Wheel> : std::integral_constant<Device, Device::wheel> {};
template <>
struct DeviceOf<sf::Joystick::Axis> : std::integral_constant<Device, Device::joystick> {};

// A replay names keys by their place in this list, which SFML 2.5 to 3.1 share.
static_assert(static_cast<int>(sf::Keyboard::Key::Space) == 57 &&
              static_cast<int>(sf::Keyboard::Key::Pause) == 100);

constexpr InputId on_joystick(unsigned joystick, unsigned code) {
    return {Device::joystick,
            static_cast<std::int32_t>(joystick * InputId::codes_a_joystick + code)};
}

struct WindowEvent {
    enum class Kind { other, press, release, axis, scroll, focus_lost, unplugged };

    Kind kind = Kind::other;
    InputId id = 0;  ///< If unplugged, the joystick's number.
    float value = 0;
    std::optional<sf::Vector2i> pointer{};
};

#if SFML_VERSION_MAJOR >= 3

inline WindowEvent translate(const sf::Event& event) {
    using Kind = WindowEvent::Kind;
    using Event = sf::Event;
    if (const auto* key = event.getIf<Event::KeyPressed>()) {
        return {Kind::press, key->code};
    }
    if (const auto* key = event.getIf<Event::KeyReleased>()) {
        return {Kind::release, key->code};
    }
    if (const auto* mouse = event.getIf<Event::MouseButtonPressed>()) {
        return {Kind::press, mouse->button, 0, mouse->position};
    }
    if (const auto* mouse = event.getIf<Event::MouseButtonReleased>()) {
        return {Kind::release, mouse->button, 0, mouse->position};
    }
    if (const auto* mouse = event.getIf<Event::MouseMoved>()) {
        return {Kind::other, 0, 0, mouse->position};
    }
    if (const auto* wheel = event.getIf<Event::MouseWheelScrolled>()) {
        return {Kind::scroll, wheel->wheel, wheel->delta};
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
    return {event.is<Event::FocusLost>() ? Kind::focus_lost : Kind::other};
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
            return {press_if(Event::KeyPressed), event.key.code};
        case Event::MouseButtonPressed:
        case Event::MouseButtonReleased:
            return {press_if(Event::MouseButtonPressed), event.mouseButton.button, 0,
                    sf::Vector2i(event.mouseButton.x, event.mouseButton.y)};
        case Event::MouseMoved:
            return {Kind::other, 0, 0, sf::Vector2i(event.mouseMove.x, event.mouseMove.y)};
        case Event::MouseWheelScrolled:
            return {Kind::scroll, event.mouseWheelScroll.wheel, event.mouseWheelScroll.delta};
        case Event::JoystickButtonPressed:
        case Event::JoystickButtonReleased:
            return {press_if(Event::JoystickButtonPressed),
                    on_joystick(event.joystickButton.joystickId, event.joystickButton.button)};
        case Event::JoystickMoved:
            return {Kind::axis, on_joystick(event.joystickMove.joystickId, event.joystickMove.axis),
                    event.joystickMove.position};
        case Event::JoystickDisconnected:
            return {Kind::unplugged, event.joystickConnect.joystickId};
        case Event::LostFocus:
            return {Kind::focus_lost};
        default:
            return {};
    }
}

#endif

}  // namespace fixstep::detail
