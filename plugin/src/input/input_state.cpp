#include <fixstep/detail/input/input_state.hpp>

#include <optional>

#include <fixstep/detail/input/event_data.hpp>
#include <fixstep/detail/input/input_id.hpp>
#include <fixstep/detail/input/place.hpp>
#include <fixstep/input/event.hpp>

namespace fixstep::detail {

void InputState::reserve() {
    buttons.entries.reserve(128);
    axes.entries.reserve(32);
    events.reserve(128);
}

void InputState::begin_substep() {
    buttons.erase_if([](const Button& button) { return !button.held(); });
    for (Button& button : buttons.entries) {
        button.pressed = false;
    }
    axes.erase_if([](const Axis& axis) { return axis.value == 0; });
    for (Axis& axis : axes.entries) {
        axis = {axis.id, axis.value, axis.value, 0};
    }
    events.clear();
    earlier_pixel = pointer.pixel;
    track_from = track;
}

void InputState::add(const EventData& event) {
    events.push_back(InputEvent(event));
    if (event.kind == EventData::Kind::press) {
        buttons[event.id] = {event.id, true, true, false};
    } else if (event.kind == EventData::Kind::release) {
        Button& button = buttons[event.id];
        button.down = button.pressed;  // a tap is down for its substep
        button.released = true;
    } else if (event.kind == EventData::Kind::scroll) {
        axes[event.id].added += event.amount;
    }
}

std::optional<Pixel> InputState::pixel_at_key() const {
    std::optional<Pixel> pixel;
    for (const InputEvent& each : events) {
        const EventData& event = details_of(each);
        if (is_click(event)) {
            return std::nullopt;
        }
        if (!pixel && event.is_up_or_down() && event.id.device == Device::key) {
            pixel = event.place.pixel;
        }
    }
    return pixel;
}

}  // namespace fixstep::detail
