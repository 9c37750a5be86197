#pragma once

#include <fixstep/history/detail/destructors/any_world.hpp>
#include <fixstep/keep/detail/class_of.hpp>
#include <fixstep/keep/detail/keep_walk.hpp>

namespace fixstep::detail {

/// Makes one copy, and destroys it. If that changes the world, it is undone, and this throws
/// std::logic_error.
void try_copy(AnyWorld& world, Class type, const KeepWalk::MakeCopy& make);

}  // namespace fixstep::detail
