#pragma once

#include <fixstep/detail/input/event_data.hpp>
#include <fixstep/detail/input/input_id.hpp>
#include <fixstep/pose.hpp>

namespace fixstep::detail {

/// One thing that the player did. Its public name is Input::Event.
///
///     for (const fixstep::Input::Event& event : input.events()) {
///         if (event.is_press(Action::fire)) shoot_at(event.pointer());
///     }
class InputEvent {
public:
    /// press, release, repeat or scroll. Later releases may add to them.
    using Kind = EventData::Kind;

    [[nodiscard]] Kind kind() const { return what_.kind; }

    /// Or the wheel. Compare it with a key, an enum or an int.
    [[nodiscard]] InputId button() const { return what_.id; }

    /// Whether this button went down. A repeat doesn't count.
    [[nodiscard]] bool is_press(InputId id) const {
        return kind() == Kind::press && button() == id;
    }

    /// Where the pointer was at that moment.
    [[nodiscard]] Vec2 pointer() const { return what_.place.point; }

    /// How far a wheel turned.
    [[nodiscard]] float amount() const { return what_.amount; }

private:
    friend struct InputState;
    friend const EventData& details_of(const InputEvent& event) { return event.what_; }

    explicit InputEvent(const EventData& what) : what_(what) {}

    EventData what_;
};

}  // namespace fixstep::detail
