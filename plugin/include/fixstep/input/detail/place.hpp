#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>

#include <fixstep/pose.hpp>

namespace fixstep::detail {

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

}  // namespace fixstep::detail
