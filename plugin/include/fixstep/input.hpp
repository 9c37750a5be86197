#pragma once

#include <chrono>
#include <memory>
#include <type_traits>

#include <fixstep/input/detail/input_state.hpp>

namespace fixstep {

/// Carries buttons, axes and a pointer from frames to substeps, however many or few substeps a
/// frame runs. A button or an axis is named by an int or by a game's own enum.
///
///     input.press(Action::jump);                   // in the event loop
///     physics.step(elapsed, [&](fixstep::Substep) {
///         input.next(physics);
///         if (input.pressed(Action::jump)) jump();
///     });
class Input {
public:
    /// A button or an axis: an integer, a value of any enum, or one of SFML's keys and buttons.
    using Id = detail::InputId;

    Input();

    // Call these in frames.

    /// Repeats, as from a held key, are ignored. At most two presses of a button wait.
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

    /// After a menu or a pause: nothing is down, nothing waits, and every axis is 0.
    void reset();

    /// Call it first in every substep, with the Stepper or the Accumulator that runs it.
    template <class Timed>
    void next(Timed& timed) {
        Settings settings = timed.settings();
        [[maybe_unused]] const bool changed_by_replay = next(timed.waiting(), settings);
        if constexpr (!std::is_const_v<Timed>) {
            if (changed_by_replay) {
                timed.set_settings(settings);
            }
        }
    }

    // Ask these in substeps. A quick tap is pressed, down and released in the same one.

    [[nodiscard]] bool pressed(Id button) const { return seen_.buttons.get(button).pressed; }
    [[nodiscard]] bool down(Id button) const { return seen_.buttons.get(button).down; }
    [[nodiscard]] bool released(Id button) const { return seen_.buttons.get(button).released; }
    [[nodiscard]] float axis(Id axis) const { return seen_.axes.get(axis).value; }

    /// A frame's motion is shared among substeps by time, so an even hand is even in each.
    [[nodiscard]] Vec2 pointer() const { return seen_.pointer; }
    [[nodiscard]] Vec2 pointer_motion() const {
        return {seen_.pointer.x - seen_.pointer_from.x, seen_.pointer.y - seen_.pointer_from.y};
    }

private:
    friend class Replay;
    friend class ReplayWriter;

    struct Button {
        Id id;
        bool down = false;  // in the player's hand
        bool held = false;  // for the substeps
        int presses = 0;    // that no substep has seen
    };
    struct Axis {
        Id id;
        float value = 0;
        float added = 0;
    };
    struct Pointer {
        bool is_known = false;
        bool has_moved = false;  // since the last substep
        Vec2 given;              // to substeps, so far
        Vec2 target;
        double seconds_left = 0;  // of game time, until it is there
    };

    bool next(std::chrono::nanoseconds waiting, Settings& settings);
    void next_buttons();
    void next_pointer(double waiting, double dt);

    detail::InputTable<Button> buttons_;
    detail::InputTable<Axis> axes_;
    Pointer pointer_;
    detail::InputState seen_;
    std::weak_ptr<detail::InputHook> player_;
    std::weak_ptr<detail::InputHook> writer_;
};

}  // namespace fixstep
