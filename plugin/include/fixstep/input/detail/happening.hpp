#pragma once

#include <cstdint>

#include <fixstep/input/detail/input_id.hpp>
#include <fixstep/pose.hpp>

namespace fixstep::detail {

struct Pixel {
    std::int32_t x = 0;
    std::int32_t y = 0;

    bool operator==(Pixel other) const { return x == other.x && y == other.y; }
};

Pixel nearest_pixel(Vec2 point);

/// Bit for bit, so that a replay keeps a negative zero.
bool same_point(Vec2 a, Vec2 b);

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
