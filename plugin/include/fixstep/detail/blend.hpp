#pragma once

#include <cmath>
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

// How a body is drawn between two substeps. Both steppers use it.

inline Vec2 rotated(Vec2 v, float angle) {
    const float cosine = std::cos(angle);
    const float sine = std::sin(angle);
    return {cosine * v.x - sine * v.y, sine * v.x + cosine * v.y};
}

/// The pose `alpha` of the way, for a body whose centre of mass is at `centre` on it. It is that
/// point which travels straight, and the body's origin swings around it.
/// `graze` is 5 mm in the world's own units.
inline Pose blend_about(Vec2 centre, const Pose& from, const Pose& to, double alpha, float graze) {
    Pose pose = blend(from, to, alpha);

    // A box's centre comes out a rounding error away from its origin: not worth three sines.
    const float at_origin = graze / 500;
    if (centre.x * centre.x + centre.y * centre.y > at_origin * at_origin &&
        from.angle != to.angle) {
        const Vec2 straight = blend(rotated(centre, from.angle), rotated(centre, to.angle), alpha);
        const Vec2 turned = rotated(centre, pose.angle);
        pose.position.x += straight.x - turned.x;
        pose.position.y += straight.y - turned.y;
    }
    return pose;
}

/// `blended`, except for what the game has set: each of x, y and the angle that is `now` no longer
/// as the step `left` it.
inline Pose unless_set(const Pose& blended, const Pose& left, const Pose& now) {
    return {{now.position.x == left.position.x ? blended.position.x : now.position.x,
             now.position.y == left.position.y ? blended.position.y : now.position.y},
            now.angle == left.angle ? blended.angle : now.angle};
}

}  // namespace fixstep::detail
