#pragma once

#include <cstdint>

#include <fixstep/input/detail/input_id.hpp>
#include <fixstep/input/detail/place.hpp>

namespace fixstep::detail {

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
    bool awaits_place = false;    ///< It happens where the pointer is when the next substep begins.
};

}  // namespace fixstep::detail
