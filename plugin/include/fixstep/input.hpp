#pragma once

#include <memory>
#include <vector>

#include <fixstep/detail/input/input_id.hpp>
#include <fixstep/detail/input/place.hpp>
#include <fixstep/input/event.hpp>
#include <fixstep/pose.hpp>
#include <fixstep/time_controls.hpp>

namespace fixstep {

namespace detail {
struct InputParts;
}

/// Carries buttons, axes and a pointer from frames to substeps, however many or few substeps a
/// frame runs. A button or an axis is named by an int or by a game's own enum.
///
///     input.press(Action::jump);                   // in the event loop
///     physics.update(elapsed, [&](fixstep::Substep) {
///         input.next(physics);
///         if (input.pressed(Action::jump)) jump();
///         physics.step_world();
///     });
class Input {
public:
    /// A button or an axis: an integer, a value of any enum, or one of SFML's keys and buttons.
    using Id = detail::InputId;

    using Event = detail::InputEvent;

    Input();
    Input(const Input& other);
    Input& operator=(const Input& other);
    ~Input();

    // Call these in frames.

    /// A press of a button that is down is ignored. At most two presses of a button wait.
    ///
    /// After a move_pointer since the last substep, a press or a release happens there. Otherwise
    /// it happens where the pointer is when the next substep begins.
    void press(Id button);
    void release(Id button);

    /// For when the window loses focus, since the releases then go elsewhere.
    void release_all();

    /// The value stays until it is set again. NaN and infinity count as 0.
    void set_axis(Id axis, float value);

    /// For a wheel: the next substep alone sees the sum.
    void add_to_axis(Id axis, float amount);

    /// In any units. Metres replay the same whatever the size of the window.
    void move_pointer(Vec2 point);
    template <class Point, class = decltype(Point::x)>
    void move_pointer(const Point& point) {
        move_pointer(Vec2{static_cast<float>(point.x), static_cast<float>(point.y)});
    }

    /// After a pause: nothing waits, but what the player still holds goes on working, with no new
    /// press. A button that a substep saw down, and that was let go in the pause, is released. A
    /// mouse button that went down in the pause counts as up.
    void discard_waiting();

    /// Nothing is down, nothing waits, and every axis is 0.
    void reset();

    /// Call it first in every substep, with the Stepper or the Accumulator that runs it. A substep
    /// that starts again, because its callback threw, gets the same input again.
    void next(const detail::TimeControls& physics);

    // Ask these in substeps. A quick tap is pressed, down and released in the same one.

    /// This substep's, in the order that they happened. They last until the next one.
    [[nodiscard]] const std::vector<Event>& events() const;

    [[nodiscard]] bool pressed(Id button) const;
    [[nodiscard]] bool down(Id button) const;
    [[nodiscard]] bool released(Id button) const;

    /// Down as this substep ends, so not after a quick tap. It stands in for isKeyPressed.
    [[nodiscard]] bool held(Id button) const;

    [[nodiscard]] float axis(Id axis) const;

    /// In a substep in which a mouse button, or one of the game's own, goes down or up, it is
    /// where that happened.
    [[nodiscard]] Vec2 pointer() const;

    /// Stands in for sf::Mouse::getPosition(window). It has `x` and `y` in the window's pixels, and
    /// converts to sf::Vector2i. It follows pointer(). But in a substep with no click in which a
    /// key goes down or up, it is where the mouse was at the first such key.
    [[nodiscard]] detail::Pixel pixel() const;

    /// A frame's motion is shared among substeps by time, so an even hand is even in each.
    [[nodiscard]] Vec2 pointer_motion() const;

private:
    friend detail::InputParts& parts_of(Input& input) { return *input.parts_; }
    friend const detail::InputParts& parts_of(const Input& input) { return *input.parts_; }

    std::unique_ptr<detail::InputParts> parts_;  // never null
};

}  // namespace fixstep
