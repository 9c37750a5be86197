#pragma once

#include <type_traits>

#include <fixstep/detail/base/cxx17.hpp>

struct b2Vec2;  // NOLINT(readability-identifier-naming)

namespace fixstep {

namespace detail {

/// Box2D's b2Vec2, or its b2Pos of two doubles. That can't be declared here, since in other builds
/// it is another name for b2Vec2.
template <class T, class = void>
inline constexpr bool is_box2d_point = std::is_same_v<T, b2Vec2>;

template <class T>
inline constexpr bool is_box2d_point<T, std::enable_if_t<std::is_same_v<decltype(T::y), double>>> =
    std::is_aggregate_v<T> && sizeof(T) == 2 * sizeof(double);

}  // namespace detail

/// A point in the world, in metres.
struct Vec2 {
    float x = 0;
    float y = 0;

    /// To Box2D's vector or position, and to no other: SFML's are pixels, which Projection works
    /// out.
    template <class Vector, std::enable_if_t<detail::is_box2d_point<Vector>, int> = 0>
    operator Vector() const {
        return {x, y};
    }
};

struct Pose {
    Vec2 position;
    float angle = 0;  ///< Radians, not wrapped, as in Box2D.
};

}  // namespace fixstep
