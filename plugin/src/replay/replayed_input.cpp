#include "replayed_input.hpp"

#include <cstdint>

#include <fixstep/detail/input/event_data.hpp>
#include <fixstep/detail/input/input_id.hpp>

#include "change.hpp"

namespace fixstep::detail {

void ReplayedInput::begin_substep() {
    state.begin_substep();
    at_ = state.pointer;
}

void ReplayedInput::apply(const Change& change) {
    using Kind = EventData::Kind;
    const InputId id = change.id;
    switch (change.verb) {
        case Verb::press:
            state.add(event(Kind::press, id));
            break;
        case Verb::tap:
            state.add(event(Kind::press, id));
            [[fallthrough]];
        case Verb::release:
            state.add(event(Kind::release, id));
            break;
        case Verb::repeat:
            state.add(event(Kind::repeat, id));
            break;
        case Verb::scroll:
            state.add(event(Kind::scroll, id, change.amount));
            break;
        case Verb::hold:
        case Verb::forget:
            state.buttons[id] = {id, change.verb == Verb::hold};
            break;
        case Verb::axis_from:
            state.axes[id].earlier = change.amount;
            [[fallthrough]];
        case Verb::axis:
            state.axes[id].value = change.amount;
            break;
        case Verb::code:
            codes_[id].code = change.number;
            break;
        case Verb::modifiers:
            modifiers_ = static_cast<std::uint8_t>(change.number);
            break;
        case Verb::pointer_from:
            state.track_from = change.place.point;
            [[fallthrough]];
        case Verb::move:
            state.track = change.place.point;
            [[fallthrough]];
        case Verb::pointer:
            state.pointer = change.place;
            [[fallthrough]];
        case Verb::at:
            at_ = change.place;
            break;
        case Verb::pixel_from:
            state.earlier_pixel = change.place.pixel;
            break;
    }
}

EventData ReplayedInput::event(EventData::Kind kind, InputId id, float amount) const {
    const std::uint8_t modifiers = id.device == Device::key ? modifiers_ : std::uint8_t{0};
    return {kind, id, amount, at_, codes_.get(id).code, modifiers};
}

}  // namespace fixstep::detail
