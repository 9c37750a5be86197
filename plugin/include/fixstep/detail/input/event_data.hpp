#pragma once

#include <cstdint>

#include <fixstep/detail/input/input_id.hpp>
#include <fixstep/detail/input/place.hpp>

namespace fixstep::detail {

/// All that is kept of one event.
struct EventData {
    enum class Kind : std::uint8_t { press, release, repeat, scroll };
    enum Modifier : std::uint8_t { alt = 1, control = 2, shift = 4, system = 8 };
    static constexpr std::int32_t no_code = -1;

    Kind kind = Kind::press;
    InputId id = 0;
    float amount = 0;
    Place place{};
    std::int32_t code = no_code;  ///< The window library's own, such as a key's scancode.
    std::uint8_t modifiers = 0;   ///< Only a key has them.
    bool awaits_place = false;    ///< It happens where the pointer is when the next substep begins.

    [[nodiscard]] bool is_up_or_down() const {
        return kind == Kind::press || kind == Kind::release;
    }
};

/// A game reads pointer() when one of these happens. A key doesn't hold the pointer.
inline bool is_click(const EventData& event) {
    return event.is_up_or_down() &&
           (event.id.device == Device::mouse || event.id.device == Device::game);
}

}  // namespace fixstep::detail
