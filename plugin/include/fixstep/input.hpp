#pragma once

#include <chrono>
#include <memory>
#include <optional>
#include <type_traits>
#include <vector>

#include <fixstep/detail/is_finite.hpp>
#include <fixstep/input/detail/input_hooks.hpp>
#include <fixstep/input/detail/input_id.hpp>
#include <fixstep/input/detail/input_state.hpp>
#include <fixstep/input/detail/live_input.hpp>
#include <fixstep/input/detail/place.hpp>
#include <fixstep/input/event.hpp>
#include <fixstep/pose.hpp>
#include <fixstep/settings.hpp>
#include <fixstep/stepping/detail/progress.hpp>

namespace fixstep {

namespace detail {
struct Feeder;
class KeptInput;
}  // namespace detail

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

    using Event = detail::InputEvent;

    Input();

    // Call these in frames.

    /// A press of a button that is down is ignored. At most two presses of a button wait.
    ///
    /// After a move_pointer since the last substep, a press or a release happens there. Otherwise
    /// it happens where the pointer is when the next substep begins.
    void press(Id button) { live_.add(Event::Kind::press, button); }
    void release(Id button) { live_.add(Event::Kind::release, button); }

    /// For when the window loses focus, since the releases then go elsewhere.
    void release_all() { live_.release_all(); }

    /// The value stays until it is set again. NaN and infinity count as 0.
    void set_axis(Id axis, float value) {
        live_.axes[axis].value = detail::is_finite(value) ? value : 0;
    }

    /// For a wheel: the next substep alone sees the sum.
    void add_to_axis(Id axis, float amount);

    /// In any units. Metres replay the same whatever the size of the window.
    void move_pointer(Vec2 point) { live_.move_pointer(point, std::nullopt); }
    template <class Point, class = decltype(Point::x)>
    void move_pointer(const Point& point) {
        move_pointer(Vec2{static_cast<float>(point.x), static_cast<float>(point.y)});
    }

    /// After a pause: nothing waits, but what the player still holds goes on working, with no new
    /// press. A button that was let go in the pause is released.
    void discard_waiting() { live_.discard_waiting(); }

    /// Nothing is down, nothing waits, and every axis is 0.
    void reset() { live_.reset(); }

    /// Call it first in every substep, with the Stepper or the Accumulator that runs it. A substep
    /// that starts again, because its callback threw, gets the same input again.
    template <class Timed>
    void next(Timed& timed) {
        using detail::progress_of;
        using detail::take_from_replay;
        Settings settings = timed.settings();
        [[maybe_unused]] const bool is_replayed =
            next(progress_of(&timed), timed.waiting(), settings);
        if constexpr (!std::is_const_v<Timed>) {
            if (is_replayed && !take_from_replay(&timed, settings)) {
                timed.set_settings(settings);
            }
        }
    }

    // Ask these in substeps. A quick tap is pressed, down and released in the same one.

    /// This substep's, in the order that they happened. They last until the next one.
    [[nodiscard]] const std::vector<Event>& events() const { return seen().events; }

    [[nodiscard]] bool pressed(Id button) const { return seen().buttons.get(button).pressed; }
    [[nodiscard]] bool down(Id button) const { return seen().buttons.get(button).down; }
    [[nodiscard]] bool released(Id button) const { return seen().buttons.get(button).released; }

    /// Down as this substep ends, so not after a quick tap. It stands in for isKeyPressed.
    [[nodiscard]] bool held(Id button) const { return seen().buttons.get(button).held(); }

    [[nodiscard]] float axis(Id axis) const { return seen().axes.get(axis).sum(); }

    /// In a substep in which a mouse button, or one of the game's own, goes down or up, it is
    /// where that happened.
    [[nodiscard]] Vec2 pointer() const { return seen_.pointer.point; }

    /// Stands in for sf::Mouse::getPosition(window). It has `x` and `y` in the window's pixels, and
    /// converts to sf::Vector2i. It follows pointer(). But in a substep with no click in which a
    /// key goes down or up, it is where the mouse was at the first such key.
    [[nodiscard]] detail::Pixel pixel() const {
        return seen().pixel_at_key().value_or(seen_.pointer.pixel);
    }

    /// A frame's motion is shared among substeps by time, so an even hand is even in each.
    [[nodiscard]] Vec2 pointer_motion() const {
        return {seen().track.x - seen().track_from.x, seen().track.y - seen().track_from.y};
    }

private:
    friend class Replay;
    friend class ReplayWriter;
    friend struct detail::Feeder;

    /// For the inspector.
    friend detail::InputHooks& hooks_of(Input& input) { return input.hooks_; }

    /// For fixstep::Keep.
    friend std::shared_ptr<const detail::KeptInput> kept_input_of(Input& input) {
        return input.kept();
    }
    std::shared_ptr<const detail::KeptInput> kept();

    [[nodiscard]] const detail::InputState& seen() const {
        return live_.was_reset ? nothing_ : seen_;
    }

    /// True if a replay gave the input, and `settings`.
    bool next(const detail::Progress& progress, std::chrono::nanoseconds waiting,
              Settings& settings);

    detail::LiveInput live_;
    detail::InputState seen_;  // the last substep's: live, or a rerun's, or a replay's
    detail::InputState nothing_;
    detail::Progress last_;
    detail::InputHooks hooks_;
};

}  // namespace fixstep
