#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include <fixstep/detail/forces/outside_forces.hpp>
#include <fixstep/detail/input/input_state.hpp>
#include <fixstep/detail/loop/substep_kind.hpp>
#include <fixstep/input.hpp>
#include <fixstep/settings.hpp>

namespace fixstep::detail {

/// What came from outside into the substep that led to a state. A rerun gives it again.
struct SubstepInputs {
    /// What it saw of a kept Input, which the state keeps alive.
    struct Seen {
        Input* input;
        InputState state;
    };

    double length = 0;  ///< Seconds.
    SubstepKind kind = SubstepKind::callbacks;
    OutsideForces forces;
    std::vector<Seen> seen;

    // What the game had changed since the state before, between frames.
    std::optional<Settings> new_settings;
    bool follows_a_change = false;  ///< Of the world, which a rerun can't repeat.

    /// What it has allocated.
    [[nodiscard]] std::size_t bytes() const;
};

}  // namespace fixstep::detail
