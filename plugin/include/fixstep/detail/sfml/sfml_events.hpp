#pragma once

#include <cstddef>
#include <iterator>
#include <optional>

#include <fixstep/detail/input/event_data.hpp>
#include <fixstep/detail/input/input_parts.hpp>
#include <fixstep/detail/input/input_state.hpp>
#include <fixstep/detail/input/place.hpp>
#include <fixstep/detail/sfml/translate.hpp>
#include <fixstep/detail/sfml/window_event.hpp>
#include <fixstep/input.hpp>
#include <fixstep/input/event.hpp>

namespace fixstep::detail {

/// A range of SFML's events, and its own iterator. It makes them as they are read, so it allocates
/// nothing. Each has a slot: first the mouse's motion, then each stick, and then two for each of
/// Input's events, since SFML 2 reports a turn of the wheel twice. Most slots are empty.
class SfmlEvents {
public:
    using iterator_category = std::input_iterator_tag;
    using value_type = sf::Event;
    using difference_type = std::ptrdiff_t;
    using pointer = sf::Event*;
    using reference = sf::Event&;

    SfmlEvents() = default;
    explicit SfmlEvents(const Input& input) : state_(&parts_of(input).answers()) { ++*this; }

    [[nodiscard]] SfmlEvents begin() const { return *this; }
    [[nodiscard]] static SfmlEvents end() { return {}; }
    sf::Event& operator*() const { return *event_; }
    sf::Event* operator->() const { return &*event_; }
    bool operator==(const SfmlEvents& other) const { return !event_ == !other.event_; }
    bool operator!=(const SfmlEvents& other) const { return !(*this == other); }

    SfmlEvents& operator++() {
        event_.reset();
        while (!event_ && slot_ < 1 + state_->axes.entries.size() + 2 * state_->events.size()) {
            const WindowEvent event = in_slot(slot_++);
            event_ = is_known_to_sfml(event) ? translate_back(event) : std::nullopt;
        }
        return *this;
    }

private:
    [[nodiscard]] WindowEvent in_slot(std::size_t slot) const {
        using Kind = WindowEvent::Kind;
        const auto& axes = state_->axes.entries;
        if (slot == 0) {
            const Pixel now = state_->pointer.pixel;
            return {now == state_->earlier_pixel ? Kind::other : Kind::move, 0, 0, {now.x, now.y}};
        }
        if (--slot < axes.size()) {
            const InputState::Axis& axis = axes[slot];
            return {axis.value == axis.earlier ? Kind::other : Kind::axis, axis.id, axis.value};
        }
        slot -= axes.size();
        const EventData& what = details_of(state_->events[slot / 2]);
        const bool is_scroll = what.kind == EventData::Kind::scroll;
        Kind kind = what.kind == EventData::Kind::release ? Kind::release : Kind::press;
        if (slot % 2 == 0) {
            kind = is_scroll && what.code == also_old_scroll ? Kind::old_scroll : Kind::other;
        } else if (is_scroll) {
            kind = Kind::scroll;
        }
        const Pixel at = what.place.pixel;
        return {kind, what.id, what.amount, {at.x, at.y}, what.code, what.modifiers};
    }

    const InputState* state_ = nullptr;
    std::size_t slot_ = 0;
    mutable std::optional<sf::Event> event_;
};

}  // namespace fixstep::detail
