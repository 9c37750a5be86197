#pragma once

#include <fixstep/accumulator.hpp>
#include <fixstep/keep/detail/kept_values.hpp>
#include <fixstep/stepping/detail/progress.hpp>

namespace fixstep::detail {

/// Puts the game's values back. Between frames, a replay that plays into a kept Input goes back
/// too. A restore in `after` is part of the play, so there the replay goes on. `then` is from the
/// save.
void restore_game(const KeptValues& kept, const Progress& then, Accumulator& time);

}  // namespace fixstep::detail
