#pragma once

#include <fixstep/detail/history/destructors/any_world.hpp>
#include <fixstep/detail/keep/class_of.hpp>
#include <fixstep/detail/keep/keep_walk.hpp>

namespace fixstep::detail {

/// Makes one copy, and destroys it. If that changes the world, it is undone, and this throws
/// std::logic_error.
void try_copy(AnyWorld& world, Class type, const KeepWalk::MakeCopy& make);

}  // namespace fixstep::detail
