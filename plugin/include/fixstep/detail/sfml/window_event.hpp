#pragma once

// SFML 2's and SFML 3's events, in one form.

#include <algorithm>
#include <cstdint>
#include <type_traits>

#include <fixstep/detail/input/event_data.hpp>
#include <fixstep/detail/input/input_id.hpp>
#include <fixstep/detail/sfml/headers.hpp>

namespace fixstep::detail {

template <>
struct DeviceOf<sf::Keyboard::Key> : std::integral_constant<Device, Device::key> {};
template <>
struct DeviceOf<sf::Mouse::Button> : std::integral_constant<Device, Device::mouse> {};
template <>
struct DeviceOf<sf::Mouse::Wheel> : std::integral_constant<Device, Device::wheel> {};
template <>
struct DeviceOf<sf::Joystick::Axis> : std::integral_constant<Device, Device::joystick> {};

// A replay names keys by their place in this list, which SFML 2.3 to 3.1 share.
static_assert(static_cast<int>(sf::Keyboard::Key::Space) == 57 &&
              static_cast<int>(sf::Keyboard::Key::Pause) == 100);

struct WindowEvent {
    enum class Kind {
        other,
        press,
        release,
        move,
        axis,
        scroll,
        old_scroll,
        focused,
        unfocused,
        unplugged
    };

    Kind kind = Kind::other;
    InputId id = 0;  ///< If unplugged, the joystick's number.
    float value = 0;
    sf::Vector2i at{};
    std::int32_t code = EventData::no_code;
    std::uint8_t modifiers = 0;

    [[nodiscard]] bool is_press() const { return kind == Kind::press; }
    [[nodiscard]] bool is_button(Device of) const {
        return id.device == of && (is_press() || kind == Kind::release);
    }
    [[nodiscard]] unsigned pad() const {
        return static_cast<unsigned>(id.code) / InputId::codes_a_joystick;
    }
    [[nodiscard]] unsigned on_pad() const {
        return static_cast<unsigned>(id.code) % InputId::codes_a_joystick;
    }
};

/// The code of a wheel's turn that SFML 2 also reported as a MouseWheelMoved.
inline constexpr std::int32_t also_old_scroll = 1;

/// Keys that SFML doesn't know are told apart by their scancodes, from this number down.
inline constexpr std::int32_t first_unknown_key = -1000;

#if SFML_VERSION_MAJOR >= 3
inline constexpr int scancode_count = static_cast<int>(sf::Keyboard::ScancodeCount);
#elif SFML_VERSION_MINOR >= 6
inline constexpr int scancode_count = sf::Keyboard::Scan::ScancodeCount;
#endif

/// For the key events of every SFML. Before 2.6 there are no scancodes.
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
        (key.alt ? EventData::alt : 0) | (key.control ? EventData::control : 0) |
        (key.shift ? EventData::shift : 0) | (key.system ? EventData::system : 0));
    return event;
}

template <class KeyEvent>
KeyEvent to_key(const WindowEvent& event) {
    KeyEvent key{};
    key.code = static_cast<sf::Keyboard::Key>((std::max)(event.id.code, -1));
#if SFML_VERSION_MAJOR >= 3 || SFML_VERSION_MINOR >= 6
    const bool is_known = event.code >= 0 && event.code < scancode_count;  // a replay can name any
    key.scancode = static_cast<decltype(key.scancode)>(is_known ? event.code : -1);
#endif
    key.alt = (event.modifiers & EventData::alt) != 0;
    key.control = (event.modifiers & EventData::control) != 0;
    key.shift = (event.modifiers & EventData::shift) != 0;
    key.system = (event.modifiers & EventData::system) != 0;
    return key;
}

/// A replay can name any number, and a game's handler may use it as an index.
inline bool is_known_to_sfml(const WindowEvent& event) {
    const auto is_below = [](auto value, auto count) {
        return static_cast<unsigned>(value) < static_cast<unsigned>(count);
    };
    if (event.id.device == Device::joystick) {
        return is_below(event.pad(), sf::Joystick::Count) &&
               is_below(event.on_pad(), event.kind == WindowEvent::Kind::axis
                                            ? +sf::Joystick::AxisCount
                                            : +sf::Joystick::ButtonCount);
    }
    if (event.id.device == Device::key) {
        return event.id.code < static_cast<int>(sf::Keyboard::KeyCount);
    }
    return is_below(event.id.code, event.id.device == Device::wheel ? 2 : +sf::Mouse::ButtonCount);
}

}  // namespace fixstep::detail
