#pragma once

#include <vector>

#include <fixstep/detail/history/destructors/any_world.hpp>
#include <fixstep/detail/keep/class_of.hpp>
#include <fixstep/detail/keep/owned.hpp>

#include "dropped_objects.hpp"
#include "kept_object.hpp"
#include "living_objects.hpp"
#include "old_worlds.hpp"

namespace fixstep::detail {

/// What is left to do for objects that have been dropped.
struct Leftovers {
    /// That they own, and that are still there, in an order in which they can be destroyed.
    std::vector<Owned> parts;

    /// Of those whose destructors can never run, since no saved world has all that they own.
    std::vector<Class> without_a_world;
};

/// Moves objects from `living` to `dropped`, each with a world in which its destructor can run.
Leftovers drop(const std::vector<KeptObject*>& objects, LivingObjects& living,
               DroppedObjects& dropped, AnyWorld& world, OldWorlds& old_worlds);

}  // namespace fixstep::detail
