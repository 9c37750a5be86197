#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include <fixstep/input/detail/happening.hpp>
#include <fixstep/input/detail/input_id.hpp>
#include <fixstep/input/detail/input_state.hpp>
#include <fixstep/input/detail/input_table.hpp>
#include <fixstep/input/detail/place.hpp>

namespace fixstep::detail {

/// The events that no substep has seen, in order. What waits is bounded: two presses of a button
/// with their releases, and most_minor repeats of a key or turns of a wheel.
class EventQueue {
public:
    using Kind = Happening::Kind;
    static constexpr int most_minor = 64;

    EventQueue();

    /// Ignores a press of a button that is down, and a release or a repeat of one that is up.
    void add(Happening event);

    void release_all(const Place& place, bool awaits_place);

    [[nodiscard]] bool is_down(InputId button) const { return hand_.get(button).down; }

    /// For events from before the pointer was known.
    void place_all(const Place& place);

    /// For events that await their place.
    void place_awaiting(const Place& place);

    /// Moves one substep's events to `state`. Returns the place of its click, if it has one.
    std::optional<Place> give_to(InputState& state);

    /// Leaves only the releases of what `state` holds, and makes it hold what is still down.
    void discard(InputState& state);

    void clear();

private:
    /// A button as it is in the player's hand.
    struct Button {
        InputId id;
        bool down = false;
        std::int32_t code = Happening::no_code;
    };

    void add_scroll(const Happening& event);
    void add_press(const Happening& event);
    [[nodiscard]] int count(Kind kind, InputId id) const;
    std::vector<Happening>::iterator newest(Kind kind, InputId id);

    InputTable<Button> hand_;
    std::vector<Happening> waiting_;
};

}  // namespace fixstep::detail
