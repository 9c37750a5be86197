#pragma once

// Who holds the objects that no keep function leads to any more.

#include <vector>

#include <fixstep/detail/keep/keep_walk.hpp>

#include "dropped_objects.hpp"
#include "kept_object.hpp"
#include "living_objects.hpp"

namespace fixstep::detail {

/// Asks each again, since it may have changed just before it went, and fills in its `pointees`. A
/// member that is new is held, and added to the list.
void find_pointees(std::vector<KeptObject*>& missing, LivingObjects& living,
                   const DroppedObjects& dropped, KeepWalk& walk);

/// Takes those out of `missing` that the game still holds by a pointer that nothing names, with all
/// that they hold.
std::vector<KeptObject*> take_unnamed(std::vector<KeptObject*>& missing,
                                      const DroppedObjects& dropped);

}  // namespace fixstep::detail
