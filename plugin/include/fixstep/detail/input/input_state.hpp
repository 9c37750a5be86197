#pragma once

#include <optional>
#include <vector>

#include <fixstep/detail/base/is_finite.hpp>
#include <fixstep/detail/input/event_data.hpp>
#include <fixstep/detail/input/input_id.hpp>
#include <fixstep/detail/input/input_table.hpp>
#include <fixstep/detail/input/place.hpp>
#include <fixstep/input/event.hpp>
#include <fixstep/pose.hpp>

namespace fixstep::detail {

/// All the input that one substep sees. Buttons and wheels follow from its events.
struct InputState {
    struct Button {
        InputId id;
        bool down = false;
        bool pressed = false;
        bool released = false;

        /// It is still down as the substep ends.
        [[nodiscard]] bool held() const { return down && !released; }
        [[nodiscard]] bool was_held() const { return (down || released) && !pressed; }
    };
    struct Axis {
        InputId id;
        float value = 0;
        float earlier = 0;  ///< In the last substep.
        float added = 0;    ///< By this substep's turns of a wheel.

        [[nodiscard]] float sum() const { return is_finite(value + added) ? value + added : 0; }
    };

    InputTable<Button> buttons;
    InputTable<Axis> axes;
    std::vector<InputEvent> events;
    Place pointer;
    Pixel earlier_pixel;

    // The pointer's even track, which clicks don't disturb.
    Vec2 track_from;
    Vec2 track;

    /// Makes room for a whole keyboard, so that a new key allocates nothing.
    void reserve();

    /// Keeps what lasts, and forgets what happened.
    void begin_substep();

    void add(const EventData& event);

    /// Where the mouse was at the first key that went down or up, if there is no click.
    [[nodiscard]] std::optional<Pixel> pixel_at_key() const;
};

}  // namespace fixstep::detail
