#include "change.hpp"

#include <fixstep/text/detail/numbers.hpp>

#include "words.hpp"

namespace fixstep::detail {

std::string words_of(const Change& change) {
    const VerbWords& verb = verb_words.at(static_cast<std::size_t>(change.verb));
    const Place& place = change.place;
    const auto point = [&] {
        return ' ' + exact_text(place.point.x) + ' ' + exact_text(place.point.y);
    };
    const auto pixel = [&] {
        return ' ' + std::to_string(place.pixel.x) + ' ' + std::to_string(place.pixel.y);
    };
    const std::string name(verb.name);
    switch (verb.operands) {
        case Operands::id:
            return name + ' ' + id_text(change.id);
        case Operands::id_and_amount:
            return name + ' ' + id_text(change.id) + ' ' + exact_text(change.amount());
        case Operands::id_and_number:
            return name + ' ' + id_text(change.id) + ' ' + std::to_string(change.number());
        case Operands::number:
            return name + ' ' + std::to_string(change.number());
        case Operands::place:
            return name + point() + (place.pixel == nearest_pixel(place.point) ? "" : pixel());
        case Operands::point:
            return name + point();
        case Operands::pixel:
            break;
    }
    return name + pixel();
}

void ReplayedInput::begin_substep() {
    state.begin_substep();
    at_ = state.pointer;
}

Happening ReplayedInput::event(Happening::Kind kind, InputId id, float amount) const {
    const std::uint8_t modifiers = id.device == Device::key ? modifiers_ : std::uint8_t{0};
    return {kind, id, amount, at_, codes_.get(id).code, modifiers};
}

void ReplayedInput::apply(const Change& change) {
    using Kind = Happening::Kind;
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
            state.add(event(Kind::scroll, id, change.amount()));
            break;
        case Verb::hold:
        case Verb::forget:
            state.buttons[id] = {id, change.verb == Verb::hold};
            break;
        case Verb::axis_from:
            state.axes[id].earlier = change.amount();
            [[fallthrough]];
        case Verb::axis:
            state.axes[id].value = change.amount();
            break;
        case Verb::code:
            codes_[id].code = change.number();
            break;
        case Verb::modifiers:
            modifiers_ = static_cast<std::uint8_t>(change.number());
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

}  // namespace fixstep::detail
