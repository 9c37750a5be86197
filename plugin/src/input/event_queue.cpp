#include <fixstep/detail/input/event_queue.hpp>

#include <algorithm>
#include <cassert>
#include <iterator>
#include <optional>
#include <utility>
#include <vector>

#include <fixstep/detail/base/is_finite.hpp>
#include <fixstep/detail/input/event_data.hpp>
#include <fixstep/detail/input/input_id.hpp>
#include <fixstep/detail/input/input_state.hpp>
#include <fixstep/detail/input/place.hpp>

namespace fixstep::detail {

EventQueue::EventQueue() {
    hand_.entries.reserve(128);
    waiting_.reserve(128);
}

void EventQueue::add(EventData event) {
    const InputId id = event.id;
    if (hand_.get(id).differs) {
        hand_[id].differs = false;
    }
    switch (event.kind) {
        case Kind::scroll:
            add_scroll(event);
            break;
        case Kind::repeat:
            if (is_down(id) && !hand_.get(id).is_unseen && count(Kind::repeat, id) < most_minor) {
                waiting_.push_back(event);
            }
            break;
        case Kind::press:
            if (!is_down(id)) {
                hand_[id] = {id, true, event.code};
                add_press(event);
            }
            break;
        case Kind::release:
            if (is_down(id)) {
                const Button was = std::exchange(hand_[id], {id, false, event.code});
                if (!was.is_unseen) {
                    waiting_.push_back(event);
                }
            }
            break;
    }
}

void EventQueue::add_scroll(const EventData& event) {
    if (count(Kind::scroll, event.id) < most_minor) {
        waiting_.push_back(event);
        return;
    }
    float& amount = newest(Kind::scroll, event.id)->amount;
    if (is_finite(amount + event.amount)) {
        amount += event.amount;
    }
}

void EventQueue::add_press(const EventData& event) {
    const InputId id = event.id;

    // A third press takes the place of the second, and of its repeats and its release.
    if (count(Kind::press, id) == 2) {
        const auto is_same = [&](const EventData& other) {
            return other.id == id && other.kind != Kind::scroll;
        };
        waiting_.erase(std::remove_if(newest(Kind::press, id), waiting_.end(), is_same),
                       waiting_.end());
    }
    waiting_.push_back(event);
}

void EventQueue::release_all(const Place& place, bool awaits_place) {
    for (const Button button : hand_.entries) {
        add({Kind::release, button.id, 0, place, button.code, 0, awaits_place});
    }
}

void EventQueue::place_all(const Place& place) {
    for (EventData& event : waiting_) {
        event.place.point = place.point;
        event.place.pixel = event.place.pixel == Pixel() ? place.pixel : event.place.pixel;
    }
}

void EventQueue::place_awaiting(const Place& place) {
    for (EventData& event : waiting_) {
        if (std::exchange(event.awaits_place, false)) {
            event.place = place;
        }
    }
}

std::optional<Place> EventQueue::give_to(InputState& state) {
    give_holds_to(state);
    std::optional<Place> click;
    auto event = waiting_.begin();
    for (; event != waiting_.end(); ++event) {
        // An event that must wait holds back all after it, so that none overtakes.
        const InputState::Button button = state.buttons.get(event->id);
        const bool is_second_press = event->kind == Kind::press && button.released;
        const bool ends_a_tap = event->kind == Kind::release && button.pressed;
        const bool is_elsewhere = click && is_click(*event) && !ends_a_tap &&
                                  !same_point(click->point, event->place.point);
        if (is_second_press || is_elsewhere) {
            break;
        }
        if (!click && is_click(*event)) {
            click = event->place;
        }
        state.add(*event);
    }
    waiting_.erase(waiting_.begin(), event);
    return click;
}

void EventQueue::give_holds_to(InputState& state) {
    for (Button& button : hand_.entries) {
        if (button.is_unseen && count(Kind::release, button.id) == 0) {  // that comes first
            state.buttons[button.id] = {button.id, true};
            button.is_unseen = false;
        }
    }
}

void EventQueue::discard(const InputState& state) {
    for (Button& button : hand_.entries) {
        if (button.id.device == Device::mouse && count(Kind::press, button.id) > 0) {
            button = {button.id, false, button.code};
        }
    }
    auto kept = waiting_.begin();
    for (const EventData& event : waiting_) {
        const auto is_same = [&](const EventData& other) { return other.id == event.id; };
        if (event.kind == Kind::release && state.buttons.get(event.id).held() &&
            !is_down(event.id) && std::none_of(waiting_.begin(), kept, is_same)) {
            *kept++ = event;
        }
    }
    waiting_.erase(kept, waiting_.end());
    for (Button& button : hand_.entries) {
        button.is_unseen = button.down && !state.buttons.get(button.id).held();
    }
}

void EventQueue::owe_release(InputId button, InputState& state, const Place& place) {
    if (!state.buttons.get(button).held()) {
        state.buttons[button] = {button, true};
        waiting_.insert(waiting_.begin(),
                        {Kind::release, button, 0, place, hand_.get(button).code});
    }
}

void EventQueue::compare(InputId id, bool is_down_on_device, const Place& place) {
    if (!is_down_on_device && !is_watched(id)) {
        return;
    }
    Button& button = hand_[id];
    button.was_on_device = button.was_on_device || is_down_on_device;
    const bool differed = button.differs;
    button.differs = button.was_on_device && button.down != is_down_on_device;
    if (!differed || !button.differs) {
        return;
    }
    if (is_down_on_device) {
        button.down = true;
        button.is_unseen = true;
        button.differs = false;
    } else {
        add({Kind::release, id, 0, place, button.code});
    }
}

void EventQueue::trust_devices() {
    for (Button& button : hand_.entries) {
        button.was_on_device = true;
    }
}

void EventQueue::clear() {
    hand_.entries.clear();
    waiting_.clear();
}

int EventQueue::count(Kind kind, InputId id) const {
    return static_cast<int>(std::count_if(waiting_.begin(), waiting_.end(), [&](const auto& event) {
        return event.kind == kind && event.id == id;
    }));
}

std::vector<EventData>::iterator EventQueue::newest(Kind kind, InputId id) {
    const auto found = std::find_if(waiting_.rbegin(), waiting_.rend(), [&](const auto& event) {
        return event.kind == kind && event.id == id;
    });
    assert(found != waiting_.rend());
    return std::prev(found.base());
}

}  // namespace fixstep::detail
