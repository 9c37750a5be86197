#pragma once

#include <cstdint>
#include <type_traits>

#include <fixstep/pose.hpp>

namespace fixstep::detail {

struct Pixel {
    std::int32_t x = 0;
    std::int32_t y = 0;

    bool operator==(Pixel other) const { return x == other.x && y == other.y; }

    /// To sf::Vector2i, which is known by its shape so that the core needs no SFML.
    template <template <class> class Vector, class = decltype(Vector<int>::y)>
    operator Vector<int>() const {
        return Vector<int>(x, y);
    }

    /// To sf::Vector2f and the like. As from sf::Vector2i, that takes a cast.
    template <template <class> class Vector, class Number, class = decltype(Vector<Number>::y),
              class = std::enable_if_t<!std::is_same_v<Number, int>>>
    explicit operator Vector<Number>() const {
        return Vector<Number>(static_cast<Number>(x), static_cast<Number>(y));
    }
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
