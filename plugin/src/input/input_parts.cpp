#include <fixstep/input/detail/input_parts.hpp>

#include <fixstep/input/detail/input_state.hpp>

namespace fixstep::detail {

// A reset leaves `seen` alone, since the game may be in a loop over its events.
const InputState& InputParts::answers() const {
    static const InputState nothing;
    return live.was_reset ? nothing : seen;
}

}  // namespace fixstep::detail
