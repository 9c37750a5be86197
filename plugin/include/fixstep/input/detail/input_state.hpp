#pragma once

#include <algorithm>
#include <cstdint>
#include <type_traits>
#include <vector>

#include <fixstep/pose.hpp>
#include <fixstep/settings.hpp>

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

    Entry& operator[](InputId id) {
        const auto place = entries.begin() + (place_of(id) - entries.cbegin());
        return place != entries.end() && place->id == id ? *place
                                                         : *entries.insert(place, Entry{id});
    }
};

/// All the input that one substep sees.
struct InputState {
    struct Button {
        InputId id;
        bool down = false;
        bool pressed = false;
        bool released = false;

        /// It is still down as the substep ends.
        [[nodiscard]] bool held() const { return down && !released; }
    };
    struct Axis {
        InputId id;
        float value = 0;
    };

    InputTable<Button> buttons;
    InputTable<Axis> axes;
    Vec2 pointer_from;
    Vec2 pointer;
};

/// Sees each substep's input on its way to the game. A replay is written or played through one.
class InputHook {
public:
    InputHook() = default;
    InputHook(const InputHook&) = delete;
    InputHook& operator=(const InputHook&) = delete;
    virtual ~InputHook() = default;

    /// True if it changed `settings`.
    virtual bool on_substep(InputState& state, Settings& settings) = 0;
};

}  // namespace fixstep::detail
