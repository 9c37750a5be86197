#pragma once

#include <fixstep/detail/sfml/sfml_events.hpp>
#include <fixstep/input.hpp>
#include <fixstep/sfml.hpp>

namespace fixstep::sfml {

/// This substep's input as SFML's own events, for a loop: keys with their repeats, mouse buttons,
/// the wheel and joysticks, in order. The mouse and each stick move once a substep at most. Places
/// are the window's pixels. Text and window events aren't among them: handle those in frames.
///
///     input.next(physics);
///     for (const sf::Event& event : fixstep::sfml::events(input)) {
///         handle_event(event);  // the game's old handler, as it is
///     }
[[nodiscard]] inline auto events(const Input& input) {
    return detail::SfmlEvents(input);
}

}  // namespace fixstep::sfml
