#pragma once

#include <cstdint>
#include <optional>

#include <fixstep/detail/input/event_data.hpp>
#include <fixstep/detail/input/event_queue.hpp>
#include <fixstep/detail/input/input_id.hpp>
#include <fixstep/detail/input/input_state.hpp>
#include <fixstep/detail/input/live_axes.hpp>
#include <fixstep/detail/input/move_filter.hpp>
#include <fixstep/detail/input/place.hpp>
#include <fixstep/detail/input/pointer_path.hpp>
#include <fixstep/pose.hpp>

namespace fixstep::detail {

/// What the player has done, and is doing now. It never goes back in time.
struct LiveInput {
    EventQueue queue;
    LiveAxes axes;
    PointerPath pointer;
    MoveFilter moves;
    std::int32_t wheel_code = EventData::no_code;  ///< For the next turn that is fed.
    InputState share;                              ///< The last substep's share of all that.
    bool was_reset = false;                        ///< Since the last substep.

    /// Events, as at the start, or while the focus was elsewhere. The next sync asks about every
    /// key.
    bool may_have_missed = true;

    /// An input method, on Windows, hides from the event which key it was. So the next sync asks
    /// about every key then too.
    bool has_unknown_key = false;

    LiveInput();

    /// A press or a release by a call of the game's. One that polls the mouse may move the pointer
    /// after its press, so with no move before it, it awaits its place.
    void add(EventData::Kind kind, InputId button);

    // Input explains these.
    void release_all();
    void move_pointer(Vec2 point, std::optional<Pixel> pixel);
    void discard_waiting();
    void reset();

    /// The mouse is at this pixel. That is the `point` in the game's units, if they aren't pixels.
    void move_mouse(Pixel pixel, std::optional<Vec2> point);

    /// The same from a sync, with no event.
    void find_mouse(Pixel pixel, std::optional<Vec2> point);

    /// Makes `share` that of the substep which begins.
    void begin_substep(PointerPath::Times times);

private:
    void place_pointer(Vec2 point, std::optional<Pixel> pixel);
    void place_mouse(Pixel pixel, std::optional<Vec2> point);
};

}  // namespace fixstep::detail
