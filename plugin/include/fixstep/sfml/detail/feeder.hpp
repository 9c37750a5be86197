#pragma once

#include <utility>

#include <fixstep/detail/range.hpp>
#include <fixstep/input.hpp>
#include <fixstep/sfml/detail/translate.hpp>

namespace fixstep::detail {

/// The way between SFML's events and the private side of Input.
struct Feeder {
    /// `to_point(pixel)` gives the pointer in the game's units.
    template <class ToPoint>
    static void feed(Input& input, const WindowEvent& event, ToPoint to_point) {
        using Kind = WindowEvent::Kind;
        const sf::Vector2i at = event.pointer.value_or(sf::Vector2i());
        if (event.pointer && event.kind != Kind::scroll) {
            input.move_pointer(to_point(at), Pixel{at.x, at.y});
        }
        Happening what{{},         event.id,       event.value, input.pointer_.newest(),
                       event.code, event.modifiers};
        if (event.kind == Kind::press) {
            what.kind =
                input.queue_.is_down(event.id) ? Happening::Kind::repeat : Happening::Kind::press;
            input.queue_.add(what);
        } else if (event.kind == Kind::release) {
            what.kind = Happening::Kind::release;
            input.queue_.add(what);
        } else if (event.kind == Kind::scroll && is_finite(event.value)) {
            what.kind = Happening::Kind::scroll;
            what.place.pixel = {at.x, at.y};
            what.code = std::exchange(input.wheel_code_, Happening::no_code);
            input.queue_.add(what);
        } else if (event.kind == Kind::old_scroll) {
            input.wheel_code_ = also_old_scroll;  // SFML sends the same turn again, as a scroll
        } else if (event.kind == Kind::axis) {
            input.set_axis(event.id, event.value);
        } else if (event.kind == Kind::focus_lost) {
            input.release_all();
        } else if (event.kind == Kind::unplugged) {
            unplug(input, static_cast<unsigned>(event.id.code));
        }
    }

    static const InputState& seen_by(const Input& input) { return input.seen(); }

private:
    static void unplug(Input& input, unsigned joystick) {
        for (unsigned button = 0; button < sf::Joystick::ButtonCount; ++button) {
            input.release(on_joystick(joystick, button));
        }
        for (unsigned axis = 0; axis < sf::Joystick::AxisCount; ++axis) {
            input.set_axis(on_joystick(joystick, axis), 0);
        }
    }
};

}  // namespace fixstep::detail
