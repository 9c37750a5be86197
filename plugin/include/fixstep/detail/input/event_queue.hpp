#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include <fixstep/detail/input/event_data.hpp>
#include <fixstep/detail/input/input_id.hpp>
#include <fixstep/detail/input/input_state.hpp>
#include <fixstep/detail/input/input_table.hpp>
#include <fixstep/detail/input/place.hpp>

namespace fixstep::detail {

/// The events that no substep has seen, in order. What waits is bounded: two presses of a button
/// with their releases, and most_minor repeats of a key or turns of a wheel.
class EventQueue {
public:
    using Kind = EventData::Kind;
    static constexpr int most_minor = 64;

    EventQueue();

    /// Ignores a press of a button that is down, and a release or a repeat of one that is up.
    void add(EventData event);

    void release_all(const Place& place, bool awaits_place);

    [[nodiscard]] bool is_down(InputId button) const { return hand_.get(button).down; }

    /// For events from before the pointer was known.
    void place_all(const Place& place);

    /// For events that await their place.
    void place_awaiting(const Place& place);

    /// Moves one substep's events to `state`. Returns the place of its click, if it has one.
    std::optional<Place> give_to(InputState& state);

    /// Leaves only the releases of what `state` holds. What else is down becomes held, with no
    /// press. But a click was meant for the menu, so that mouse button counts as up.
    void discard(const InputState& state);

    /// The game takes `button` for held. Unless `state` does too, its release comes first.
    void owe_release(InputId button, InputState& state, const Place& place);

    /// Takes what a device says of a button, once after each event loop. A device is ahead of its
    /// events. So a difference counts only if it is told twice, with no event of that button
    /// between. Then the button is released, or held with no press.
    void compare(InputId id, bool is_down_on_device, const Place& place);

    /// Calls `visit(id)` for each button that is down, or that differed from its device. It may
    /// call compare().
    template <class Visit>
    void for_each_watched(Visit visit) const {
        for (const Button& button : hand_.entries) {
            if (button.is_watched()) {
                visit(button.id);
            }
        }
    }
    [[nodiscard]] bool is_watched(InputId id) const { return hand_.get(id).is_watched(); }

    /// Lets a device release each button that is down now, though it never showed it down.
    void trust_devices();

    void clear();

private:
    /// A button as it is in the player's hand.
    struct Button {
        InputId id;
        bool down = false;
        std::int32_t code = EventData::no_code;
        bool is_unseen = false;      ///< It is down with no press, and no substep has held it yet.
        bool was_on_device = false;  ///< In this press. A device can't see some buttons at all.
        bool differs = false;        ///< From its device, when they were last compared.

        [[nodiscard]] bool is_watched() const { return down || differs; }
    };

    void give_holds_to(InputState& state);
    void add_scroll(const EventData& event);
    void add_press(const EventData& event);
    [[nodiscard]] int count(Kind kind, InputId id) const;
    std::vector<EventData>::iterator newest(Kind kind, InputId id);

    InputTable<Button> hand_;
    std::vector<EventData> waiting_;
};

}  // namespace fixstep::detail
