#pragma once

#include <optional>
#include <vector>

#include <fixstep/detail/input/devices.hpp>
#include <fixstep/detail/input/input_hooks.hpp>
#include <fixstep/detail/input/input_id.hpp>
#include <fixstep/detail/input/input_state.hpp>
#include <fixstep/detail/input/live_input.hpp>

namespace fixstep::detail {

/// What the rest of fixstep may reach of an Input.
struct InputParts {
    LiveInput live;
    InputState seen;  ///< The last substep's: live, or a rerun's, or a replay's.
    InputHooks hooks;
    DeviceSync sync;

    /// The buttons that the game takes for held, if it has gone back or is in a rerun. The next
    /// live substep releases those that the player has let go of since.
    std::optional<std::vector<InputId>> held_in_the_past;

    /// That, or else those of `seen`.
    [[nodiscard]] std::vector<InputId> held_for_game() const;

    /// What the game's questions are answered from: `seen`, or after a reset nothing.
    [[nodiscard]] const InputState& answers() const;
};

}  // namespace fixstep::detail
