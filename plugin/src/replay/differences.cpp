#include "differences.hpp"

#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

#include <fixstep/detail/input/event_data.hpp>
#include <fixstep/detail/input/input_id.hpp>
#include <fixstep/detail/input/input_state.hpp>
#include <fixstep/detail/input/place.hpp>
#include <fixstep/input/event.hpp>

#include "change.hpp"

namespace fixstep::detail {
namespace {

Change with_amount(Verb verb, InputId id, float amount) {
    Change change{verb, id};
    change.amount = amount;
    return change;
}

Change with_number(Verb verb, InputId id, std::int32_t number) {
    Change change{verb, id};
    change.number = number;
    return change;
}

bool is_tap(const EventData& first, const EventData& second) {
    return first.kind == EventData::Kind::press && second.kind == EventData::Kind::release &&
           first.id == second.id && first.place == second.place && first.code == second.code &&
           first.modifiers == second.modifiers;
}

}  // namespace

const std::vector<std::string>& Differences::to(const InputState& now) {
    lines_.clear();
    saved_.begin_substep();
    add_pointer(now);
    add_holds(now);
    add_events(now);
    add_axes(now);
    return lines_;
}

void Differences::add(const Change& change) {
    saved_.apply(change);
    const bool repeats_last = change.verb == Verb::repeat && last_pressed_ == change.id;
    lines_.push_back(repeats_last ? "repeat" : words_of(change));
    if (change.verb == Verb::press || change.verb == Verb::repeat) {
        last_pressed_ = change.id;
    }
}

void Differences::add_pointer(const InputState& now) {
    const InputState& saved = saved_.state;
    if (!same_point(saved.track_from, now.track_from)) {
        add({Verb::pointer_from, 0, Place{now.track_from, nearest_pixel(now.track_from)}});
    }
    if (!(saved.earlier_pixel == now.earlier_pixel)) {
        add({Verb::pixel_from, 0, Place{{}, now.earlier_pixel}});
    }
    if (!same_point(saved.track, now.track)) {
        const bool is_on_track = same_point(now.pointer.point, now.track);
        add({Verb::move, 0,
             is_on_track ? now.pointer : Place{now.track, nearest_pixel(now.track)}});
    }
    if (!(saved.pointer == now.pointer)) {
        add({Verb::pointer, 0, now.pointer});
    }
}

void Differences::add_holds(const InputState& now) {
    for (const InputState::Button button : saved_.state.buttons.entries) {
        if (!now.buttons.get(button.id).was_held()) {
            add({Verb::forget, button.id});
        }
    }
    for (const InputState::Button& button : now.buttons.entries) {
        if (button.was_held() && !saved_.state.buttons.get(button.id).held()) {
            add({Verb::hold, button.id});
        }
    }
}

void Differences::add_axes(const InputState& now) {
    const auto catch_up = [&](const InputState::Axis& axis) {
        if (saved_.state.axes.get(axis.id).earlier != axis.earlier) {
            add(with_amount(Verb::axis_from, axis.id, axis.earlier));
        }
        if (saved_.state.axes.get(axis.id).value != axis.value) {
            add(with_amount(Verb::axis, axis.id, axis.value));
        }
    };
    for (const InputState::Axis axis : saved_.state.axes.entries) {
        catch_up(now.axes.get(axis.id));
    }
    for (const InputState::Axis& axis : now.axes.entries) {
        catch_up(axis);
    }
}

void Differences::add_events(const InputState& now) {
    using Kind = EventData::Kind;
    for (std::size_t i = 0; i < now.events.size(); ++i) {
        const EventData& event = details_of(now.events[i]);
        add_details(event);
        if (i + 1 < now.events.size() && is_tap(event, details_of(now.events[i + 1]))) {
            add({Verb::tap, event.id});
            ++i;
        } else if (event.kind == Kind::scroll) {
            add(with_amount(Verb::scroll, event.id, event.amount));
        } else if (event.kind == Kind::repeat) {
            add({Verb::repeat, event.id});
        } else {
            add({event.kind == Kind::press ? Verb::press : Verb::release, event.id});
        }
    }
}

void Differences::add_details(const EventData& event) {
    const EventData usual = saved_.event(event.kind, event.id);
    if (!(usual.place == event.place)) {
        add({Verb::at, 0, event.place});
    }
    if (usual.code != event.code) {
        add(with_number(Verb::code, event.id, event.code));
    }
    if (usual.modifiers != event.modifiers) {
        add(with_number(Verb::modifiers, 0, event.modifiers));
    }
}

}  // namespace fixstep::detail
