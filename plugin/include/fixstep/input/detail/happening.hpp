#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <vector>

#include <fixstep/pose.hpp>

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

/// Entries in the order of their `id`.
template <class Entry>
struct InputTable {
    std::vector<Entry> entries;

    [[nodiscard]] auto place_of(InputId id) const {
        return std::partition_point(entries.begin(), entries.end(),
                                    [&](const Entry& entry) { return entry.id < id; });
    }

    /// A new entry, if there is none.
    [[nodiscard]] Entry get(InputId id) const {
        const auto place = place_of(id);
        return place != entries.end() && place->id == id ? *place : Entry{id};
    }

    template <class Condition>
    void erase_if(Condition condition) {
        entries.erase(std::remove_if(entries.begin(), entries.end(), condition), entries.end());
    }

    Entry& operator[](InputId id) {
        const auto place = entries.begin() + (place_of(id) - entries.cbegin());
        return place != entries.end() && place->id == id ? *place
                                                         : *entries.insert(place, Entry{id});
    }
};

struct Pixel {
    std::int32_t x = 0;
    std::int32_t y = 0;

    bool operator==(Pixel other) const { return x == other.x && y == other.y; }
};

inline Pixel nearest_pixel(Vec2 point) {
    const auto nearest = [](float value) {
        return static_cast<std::int32_t>(std::lround(std::clamp(value, -1e9F, 1e9F)));
    };
    return {nearest(point.x), nearest(point.y)};
}

/// Bit for bit, so that a replay keeps a negative zero.
inline bool same_point(Vec2 a, Vec2 b) {
    return a.x == b.x && a.y == b.y && std::signbit(a.x) == std::signbit(b.x) &&
           std::signbit(a.y) == std::signbit(b.y);
}

/// Where the pointer is: in the game's units, and in the window.
struct Place {
    Vec2 point;
    Pixel pixel;

    bool operator==(const Place& other) const {
        return same_point(point, other.point) && pixel == other.pixel;
    }
};

/// All that is kept of one event.
struct Happening {
    enum class Kind : std::uint8_t { press, release, repeat, scroll };
    enum Modifier : std::uint8_t { alt = 1, control = 2, shift = 4, system = 8 };
    static constexpr std::int32_t no_code = -1;

    Kind kind = Kind::press;
    InputId id = 0;
    float amount = 0;
    Place place{};
    std::int32_t code = no_code;  ///< The window library's own, such as a key's scancode.
    std::uint8_t modifiers = 0;   ///< Only a key has them.
};

}  // namespace fixstep::detail
