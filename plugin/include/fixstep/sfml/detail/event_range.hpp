#pragma once

#include <cstddef>
#include <iterator>
#include <optional>

#include <fixstep/sfml/detail/feeder.hpp>

namespace fixstep::detail {

/// One substep's input as SFML's events. They are made as they are read, so nothing is allocated.
///
/// Each has a slot: first the mouse's motion, then each stick, and then two for each of Input's
/// events, since SFML 2 reports a turn of the wheel twice. Most slots are empty.
class EventRange {
public:
    class Iterator {
    public:
        using iterator_category = std::input_iterator_tag;
        using value_type = sf::Event;
        using difference_type = std::ptrdiff_t;
        using pointer = sf::Event*;
        using reference = sf::Event&;

        Iterator() = default;
        explicit Iterator(const InputState& state) : state_(&state) { ++*this; }

        sf::Event& operator*() const { return *event_; }
        sf::Event* operator->() const { return &*event_; }

        Iterator& operator++() {
            event_.reset();
            while (!event_ && slot_ < 1 + state_->axes.entries.size() + 2 * state_->events.size()) {
                const WindowEvent event = in_slot(slot_++);
                if (is_known_to_sfml(event)) {
                    event_ = translate_back(event);
                }
            }
            return *this;
        }

        Iterator operator++(int) {
            Iterator earlier = *this;
            ++*this;
            return earlier;
        }

        bool operator==(const Iterator& other) const { return place() == other.place(); }
        bool operator!=(const Iterator& other) const { return place() != other.place(); }

    private:
        using Kind = WindowEvent::Kind;

        [[nodiscard]] std::size_t place() const { return event_ ? slot_ : 0; }

        [[nodiscard]] WindowEvent in_slot(std::size_t slot) const {
            if (slot == 0) {
                const Pixel now = state_->pointer.pixel;
                const Kind kind = now == state_->earlier_pixel ? Kind::other : Kind::move;
                return {kind, 0, 0, sf::Vector2i(now.x, now.y)};
            }
            const auto& axes = state_->axes.entries;
            if (--slot < axes.size()) {
                const InputState::Axis& axis = axes[slot];
                return {axis.value == axis.earlier ? Kind::other : Kind::axis, axis.id, axis.value};
            }
            slot -= axes.size();
            const Happening& what = details_of(state_->events[slot / 2]);
            return {kind_of(what, slot % 2 == 0),
                    what.id,
                    what.amount,
                    sf::Vector2i(what.place.pixel.x, what.place.pixel.y),
                    what.code,
                    what.modifiers};
        }

        static Kind kind_of(const Happening& what, bool in_first_slot) {
            const bool is_scroll = what.kind == Happening::Kind::scroll;
            if (in_first_slot) {
                return is_scroll && what.code == also_old_scroll ? Kind::old_scroll : Kind::other;
            }
            if (is_scroll) {
                return Kind::scroll;
            }
            return what.kind == Happening::Kind::release ? Kind::release : Kind::press;
        }

        const InputState* state_ = nullptr;
        std::size_t slot_ = 0;
        mutable std::optional<sf::Event> event_;
    };

    explicit EventRange(const Input& input) : state_(&Feeder::seen_by(input)) {}

    [[nodiscard]] Iterator begin() const { return Iterator(*state_); }
    [[nodiscard]] static Iterator end() { return {}; }

private:
    const InputState* state_;
};

}  // namespace fixstep::detail
