#pragma once

#include <fixstep/detail/blend.hpp>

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
    /// There is no default start, because a default b2Vec2 is uninitialised.
    explicit Interpolated(const T& start) : previous_(start), current_(start) {}

    /// Call once in every substep, even if the value is unchanged: otherwise the last move is
    /// drawn again and again.
    void set(const T& value) {
        previous_ = current_;
        current_ = value;
    }

    /// Goes to `value` with no blend, as for a respawn or a camera cut. Call it at any time.
    void jump(const T& value) {
        current_ = value;
        previous_ = value;
    }

    /// The newest value, for the game's logic.
    [[nodiscard]] const T& current() const { return current_; }

    /// The value to draw, given the stepper's alpha().
    [[nodiscard]] T at(double alpha) const { return detail::blend(previous_, current_, alpha); }

    /// The value carried on by its last change, to go with predicted_pose. It has no lag, and
    /// overshoots for a moment when the value stops.
    [[nodiscard]] T predicted(double alpha) const { return at(1 + alpha); }

private:
    T previous_;
    T current_;
};

}  // namespace fixstep
