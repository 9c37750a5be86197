#pragma once

#include <fixstep/history/detail/any_world.hpp>
#include <fixstep/keep/detail/class_of.hpp>
#include <fixstep/keep/detail/survey.hpp>

namespace fixstep::detail {

/// Makes one copy, and destroys it. If that changes the world, it is undone, and this throws
/// std::logic_error.
void try_copy(AnyWorld& world, Class type, const Survey::MakeCopy& make);

}  // namespace fixstep::detail
