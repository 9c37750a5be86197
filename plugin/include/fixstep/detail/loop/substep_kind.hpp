#pragma once

#include <fixstep/detail/base/cxx17.hpp>

namespace fixstep::detail {

/// How the game's code stands around a substep's step of the world.
enum class SubstepKind {
    update,    ///< One function, which calls step_world() where it likes.
    callbacks  ///< `before` and `after`.
};

}  // namespace fixstep::detail
