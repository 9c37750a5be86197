#pragma once

#include <fixstep/stepping/detail/watchers.hpp>

namespace fixstep::detail {

/// The watches that only History and the inspector have. A game's own run after a substep.
struct Cues {
    Watchers prepare;  ///< A substep is due. A rerun gives it its forces and its input.
    Watchers start;    ///< Straight after that, with the world still as the last substep left it.
    Watchers restore;  ///< The game has gone back.
};

}  // namespace fixstep::detail
