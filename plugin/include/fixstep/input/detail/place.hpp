#pragma once

#include <cstdint>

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

}  // namespace fixstep::detail
