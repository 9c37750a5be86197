#pragma once

#include <type_traits>

#include <fixstep/detail/base/blend.hpp>
#include <fixstep/pose.hpp>

namespace fixstep {

/// Does for a camera, or anything else that moves in substeps, what draw_pose does for a body.
/// T is a floating-point number, a Vec2, a Pose, or a type with `a + b`, `a - b` and `number * a`,
/// such as b2Vec2 or sf::Vector2f.
///
///     fixstep::Interpolated<float> camera(0);
///     camera.set(player->GetPosition().x);   // in every substep
///     look_at(camera.at(physics.alpha()));   // in every frame
template <class T>
class Interpolated {
    static_assert(!std::is_integral_v<T>, "an integer can't be blended; use float or double");

public:
    /// With no start it is zero, and the first set() doesn't blend.
    Interpolated() : previous_(zero()), current_(zero()), has_value_(false) {}

    explicit Interpolated(const T& start) : previous_(start), current_(start) {}

    /// Call once in every substep, even if the value is unchanged: otherwise the last move is
    /// drawn again and again. A Pose whose angle wraps around turns the short way.
    void set(const T& value) {
        if (!has_value_) {
            jump(value);
        }
        previous_ = current_;
        current_ = value;
        if constexpr (std::is_same_v<T, Pose>) {
            previous_.angle = detail::unwrapped_near(previous_.angle, current_.angle);
        }
    }

    /// Goes to `value` with no blend, as for a respawn or a camera cut. Call it at any time.
    void jump(const T& value) {
        current_ = value;
        previous_ = value;
        has_value_ = true;
    }

    /// The newest value, for the game's logic.
    [[nodiscard]] const T& current() const { return current_; }

    /// The value to draw, given the stepper's alpha().
    [[nodiscard]] T at(double alpha) const { return detail::blend(previous_, current_, alpha); }

    /// The value carried on by its last change, to go with predicted_pose. It has no lag, and
    /// overshoots for a moment when the value stops.
    [[nodiscard]] T predicted(double alpha) const { return at(1 + alpha); }

private:
    static T zero() {
        if constexpr (std::is_constructible_v<T, float, float>) {
            return T(0.0F, 0.0F);  // a default b2Vec2 is uninitialised
        } else {
            return T{};
        }
    }

    T previous_;
    T current_;
    bool has_value_ = true;
};

}  // namespace fixstep
