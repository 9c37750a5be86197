#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include <fixstep/detail/history/destructors/any_world.hpp>
#include <fixstep/detail/history/image.hpp>
#include <fixstep/detail/keep/class_of.hpp>
#include <fixstep/detail/keep/control_block.hpp>

#include "dropped_objects.hpp"
#include "old_worlds.hpp"
#include "scoped_world_restore.hpp"

namespace fixstep::detail {

/// Runs late destructors, each in its old world. When it ends, the present is back.
class LateDestructors {
public:
    /// `present` is room to work in.
    LateDestructors(DroppedObjects& dropped, AnyWorld& world, OldWorlds& old_worlds, Image& present)
        : dropped_(&dropped), world_(&world), old_worlds_(&old_worlds), present_(&present) {}

    /// Runs all that are due. Returns an error for the game, if one changed the world in a way that
    /// `owns` hadn't told of, or if `have_values_changed()` after it.
    std::optional<std::string> run(const std::function<bool()>& have_values_changed);

private:
    /// Runs as many of one group as can share a restore of their world. Returns the others.
    std::vector<ControlBlock> run_in_one_world(const std::vector<ControlBlock>& group);

    /// With those of its group that only it holds. They die inside its destructor, as they would
    /// have without fixstep.
    [[nodiscard]] std::vector<DroppedObject*> with_members(DroppedObject& object) const;
    void destroy(const std::vector<DroppedObject*>& objects);

    void blame(const char* change);

    DroppedObjects* dropped_;
    AnyWorld* world_;
    OldWorlds* old_worlds_;
    Image* present_;
    std::optional<ScopedWorldRestore> scope_;
    std::vector<Class> suspects_;  // whose destructors have run in this world
    std::optional<std::string> error_;
};

}  // namespace fixstep::detail
