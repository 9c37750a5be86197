#include <fixstep/detail/input/input_parts.hpp>

#include <vector>

#include <fixstep/detail/input/input_id.hpp>
#include <fixstep/detail/input/input_state.hpp>

namespace fixstep::detail {

// A reset leaves `seen` alone, since the game may be in a loop over its events.
const InputState& InputParts::answers() const {
    static const InputState nothing;
    return live.was_reset ? nothing : seen;
}

std::vector<InputId> InputParts::held_for_game() const {
    if (held_in_the_past) {
        return *held_in_the_past;
    }
    std::vector<InputId> held;
    for (const InputState::Button& button : answers().buttons.entries) {
        if (button.held()) {
            held.push_back(button.id);
        }
    }
    return held;
}

}  // namespace fixstep::detail
