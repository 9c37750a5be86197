#pragma once

#include <cstdint>
#include <type_traits>

#include <fixstep/detail/base/cxx17.hpp>

namespace fixstep::detail {

enum class Device : std::uint8_t { game, key, mouse, wheel, joystick };

/// Whose names an enum holds. fixstep/sfml.hpp adds SFML's.
template <class Enum, class = void>
struct DeviceOf : std::integral_constant<Device, Device::game> {};

template <class Enum>
struct DeviceOf<Enum, std::void_t<decltype(Enum::LSystem), decltype(Enum::Numpad0)>> {
    static_assert(sizeof(Enum) == 0,
                  "include <fixstep/sfml.hpp> to ask by sf::Keyboard::Key; scancodes aren't fed");
    static constexpr Device value = Device::key;
};

/// A button or an axis: an integer, or a value of any enum.
struct InputId {
    static constexpr int codes_a_joystick = 256;

    template <class Id, std::enable_if_t<std::is_integral_v<Id> || std::is_enum_v<Id>, int> = 0>
    constexpr InputId(Id id) : device(DeviceOf<Id>::value), code(static_cast<std::int32_t>(id)) {}
    constexpr InputId(Device of, std::int32_t number) : device(of), code(number) {}

    bool operator==(InputId other) const { return device == other.device && code == other.code; }
    bool operator!=(InputId other) const { return !(*this == other); }
    bool operator<(InputId other) const {
        return device != other.device ? device < other.device : code < other.code;
    }

    Device device;
    std::int32_t code;
};

constexpr InputId on_joystick(unsigned joystick, unsigned code) {
    return {Device::joystick,
            static_cast<std::int32_t>(joystick * InputId::codes_a_joystick + code)};
}

}  // namespace fixstep::detail
