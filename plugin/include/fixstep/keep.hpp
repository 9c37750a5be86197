#pragma once

// It needs no Box2D, so a game's own headers can include it on every version.

#include <fixstep/keep/detail/keeper.hpp>

namespace fixstep {

/// A game tells a Checkpoint or a History what goes back in time with its world. Each value is
/// saved, and a restore puts it back at the same address. Objects that are born and die must be
/// held by std::shared_ptr, and their destructors must not destroy a body.
///
///     struct Enemy {
///         void keep(fixstep::Keep& keep) { keep(health, body, sprite); }
///     };
///     const auto state = [&](fixstep::Keep& keep) { keep(enemies, score, random, input); };
///     fixstep::History history(physics, 10s, state);
///
/// Its two calls are in keep/detail/keeper.hpp.
using Keep = detail::Keeper;

}  // namespace fixstep
