#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include <fixstep/detail/input/devices.hpp>
#include <fixstep/detail/input/input_hooks.hpp>
#include <fixstep/detail/input/input_id.hpp>
#include <fixstep/detail/input/input_state.hpp>
#include <fixstep/detail/input/live_input.hpp>

namespace fixstep::detail {

/// All that an Input holds. The rest of fixstep reaches it through parts_of.
struct InputParts {
    LiveInput live;
    InputState seen;  ///< The last substep's: live, or a rerun's, or a replay's.
    InputHooks hooks;
    DeviceSync sync;
    std::uint64_t last_moment = 0;  ///< The id of the one at which next() was last called.

    /// The buttons that the game takes for held, if it has gone back or is in a rerun. The next
    /// live substep releases those that the player has let go of since.
    std::optional<std::vector<InputId>> held_in_the_past;

    /// That, or else those of `seen`.
    [[nodiscard]] std::vector<InputId> held_for_game() const;

    /// What the game's questions are answered from: `seen`, or after a reset nothing.
    [[nodiscard]] const InputState& answers() const;
};

}  // namespace fixstep::detail
