#pragma once

// SFML 2's and SFML 3's events, in one form.

#include <optional>

#include <fixstep/input/detail/happening.hpp>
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
    enum class Kind {
        other,
        press,
        release,
        move,
        axis,
        scroll,
        old_scroll,
        focus_lost,
        unplugged
    };

    Kind kind = Kind::other;
    InputId id = 0;  ///< If unplugged, the joystick's number.
    float value = 0;
    std::optional<sf::Vector2i> pointer{};
    std::int32_t code = Happening::no_code;
    std::uint8_t modifiers = 0;
};

/// The code of a wheel's turn that SFML 2 also reported as a MouseWheelMoved.
inline constexpr std::int32_t also_old_scroll = 1;

/// Keys that SFML doesn't know are told apart by their scancodes, from this number down.
inline constexpr std::int32_t first_unknown_key = -1000;

/// For the key events of every SFML. 2.5 has no scancodes.
template <class KeyEvent>
WindowEvent from_key(WindowEvent::Kind kind, const KeyEvent& key) {
    WindowEvent event{kind, key.code};
#if SFML_VERSION_MAJOR >= 3 || SFML_VERSION_MINOR >= 6
    event.code = static_cast<std::int32_t>(key.scancode);
#endif
    if (event.id.code < 0) {
        event.id.code = first_unknown_key - event.code;
    }
    event.modifiers = static_cast<std::uint8_t>(
        (key.alt ? Happening::alt : 0) | (key.control ? Happening::control : 0) |
        (key.shift ? Happening::shift : 0) | (key.system ? Happening::system : 0));
    return event;
}

template <class KeyEvent>
KeyEvent to_key(const WindowEvent& event) {
    KeyEvent key{};
    key.code = static_cast<sf::Keyboard::Key>((std::max)(event.id.code, -1));
#if SFML_VERSION_MAJOR >= 3 || SFML_VERSION_MINOR >= 6
    key.scancode = static_cast<decltype(key.scancode)>(event.code);
#endif
    key.alt = (event.modifiers & Happening::alt) != 0;
    key.control = (event.modifiers & Happening::control) != 0;
    key.shift = (event.modifiers & Happening::shift) != 0;
    key.system = (event.modifiers & Happening::system) != 0;
    return key;
}

inline unsigned joystick_of(InputId id) {
    return static_cast<unsigned>(id.code) / InputId::codes_a_joystick;
}

inline unsigned code_on_joystick(InputId id) {
    return static_cast<unsigned>(id.code) % InputId::codes_a_joystick;
}

/// A replay can name any number, and a game's handler may use it as an index.
inline bool is_known_to_sfml(const WindowEvent& event) {
    const auto is_below = [](auto value, auto count) {
        return static_cast<unsigned>(value) < static_cast<unsigned>(count);
    };
    const InputId id = event.id;
    switch (id.device) {
        case Device::key:
            return (id.code < 0 || is_below(id.code, sf::Keyboard::KeyCount)) &&
                   (event.code == Happening::no_code || is_below(event.code, 256));
        case Device::mouse:
            return is_below(id.code, sf::Mouse::ButtonCount);
        case Device::wheel:
            return is_below(id.code, 2);
        case Device::joystick:
            return is_below(joystick_of(id), sf::Joystick::Count) &&
                   (event.kind == WindowEvent::Kind::axis
                        ? is_below(code_on_joystick(id), sf::Joystick::AxisCount)
                        : is_below(code_on_joystick(id), sf::Joystick::ButtonCount));
        default:
            return event.kind == WindowEvent::Kind::move;
    }
}

}  // namespace fixstep::detail
