#pragma once

#include <fixstep/input/detail/devices.hpp>
#include <fixstep/input/detail/input_hooks.hpp>
#include <fixstep/input/detail/input_state.hpp>
#include <fixstep/input/detail/live_input.hpp>

namespace fixstep::detail {

/// What the rest of fixstep may reach of an Input.
struct InputParts {
    LiveInput live;
    InputState seen;  ///< The last substep's: live, or a rerun's, or a replay's.
    InputHooks hooks;
    DeviceSync sync;

    /// What the game's questions are answered from: `seen`, or after a reset nothing.
    [[nodiscard]] const InputState& answers() const;
};

}  // namespace fixstep::detail
