#pragma once

#include <cmath>
#include <type_traits>
#include <utility>

#include <fixstep/pose.hpp>

namespace fixstep::detail {

template <class T, class = void>
inline constexpr bool scales_by_float = false;

template <class T>
inline constexpr bool scales_by_float<T, std::void_t<decltype(1.0F * std::declval<T>())>> = true;

/// Works back from `to`, so the result is exact at alpha 1 and for a value that hasn't changed.
template <class T>
T blend(const T& from, const T& to, double alpha) {
    if constexpr (std::is_floating_point_v<T>) {
        return to + static_cast<T>(1 - alpha) * (from - to);
    } else {
        using Scalar = std::conditional_t<scales_by_float<T>, float, double>;
        return to + static_cast<Scalar>(1 - alpha) * (from - to);
    }
}

inline Vec2 blend(const Vec2& from, const Vec2& to, double alpha) {
    return {blend(from.x, to.x, alpha), blend(from.y, to.y, alpha)};
}

inline Pose blend(const Pose& from, const Pose& to, double alpha) {
    return {blend(from.position, to.position, alpha), blend(from.angle, to.angle, alpha)};
}

/// `angle`, moved by a whole turn if that brings it nearer to `other`. Angles that are wrapped,
/// from -pi or from 0, lie within one turn of 0. Others are left as they are, since they count
/// their turns.
inline float unwrapped_near(float angle, float other) {
    constexpr float turn = 6.2831855F;
    const bool may_wrap = std::abs(angle) <= turn && std::abs(other) <= turn;
    return may_wrap ? angle + turn * std::round((other - angle) / turn) : angle;
}

}  // namespace fixstep::detail
