#include "drop.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <vector>

#include <fixstep/detail/history/destructors/any_world.hpp>
#include <fixstep/detail/keep/owned.hpp>

#include "dropped_objects.hpp"
#include "kept_object.hpp"
#include "living_objects.hpp"
#include "old_worlds.hpp"

namespace fixstep::detail {
namespace {

bool was_noted_with(const KeptObject& object, Owned part) {
    const auto& noted = object.noted_owned;
    return std::find(noted.begin(), noted.end(), part) != noted.end();
}

/// Those of their parts that the world has, and no living object owns, with their marks.
std::map<Owned, bool> find_parts(const std::vector<KeptObject*>& objects,
                                 const LivingObjects& living, const AnyWorld& world) {
    std::set<Owned> ids;
    for (const KeptObject* each : objects) {
        ids.insert(each->owned.begin(), each->owned.end());
    }
    if (ids.empty()) {
        return {};
    }
    for (const KeptObject* other : living.met()) {
        for (const Owned part : other->owned) {
            ids.erase(part);
        }
    }
    return world.find(ids);
}

}  // namespace

// The game may have destroyed a part after it dropped the object, as when it takes a rope's hook
// away, or clears a level. The noted world still has that part.
Leftovers drop(const std::vector<KeptObject*>& objects, LivingObjects& living,
               DroppedObjects& dropped, AnyWorld& world, OldWorlds& old_worlds) {
    const std::map<Owned, bool> found = find_parts(objects, living, world);
    const auto is_there = [&](const KeptObject& object, Owned part) {
        const auto place = found.find(part);
        return place != found.end() && (place->second || !was_noted_with(object, part));
    };
    const auto fits_present = [&](const KeptObject* object) {
        return std::all_of(object->owned.begin(), object->owned.end(),
                           [&](Owned part) { return is_there(*object, part); });
    };
    const auto fits_noted = [&](const KeptObject* object) {
        return old_worlds.has_noted() && object->is_noted &&
               std::all_of(object->owned.begin(), object->owned.end(),
                           [&](Owned part) { return was_noted_with(*object, part); });
    };
    // One that owns nothing may read any part.
    const auto prefers_noted = [&](const KeptObject* object) {
        return !fits_present(object) ||
               (object->object.has_destructor && !object->object.is_owner());
    };

    // They stay together where they can, since one may be another's member.
    const bool are_all_noted = std::all_of(objects.begin(), objects.end(), fits_noted) &&
                               std::any_of(objects.begin(), objects.end(), prefers_noted);
    std::vector<KeptObject*> in_noted;
    std::vector<KeptObject*> in_present;
    std::vector<KeptObject*> in_none;
    Leftovers leftovers;
    std::set<Owned> listed;
    for (KeptObject* each : objects) {
        if (!are_all_noted && fits_present(each)) {
            in_present.push_back(each);
        } else if (fits_noted(each)) {
            in_noted.push_back(each);
        } else {
            in_none.push_back(each);
            if (each->object.has_destructor) {
                leftovers.without_a_world.push_back(each->object.type);
            }
        }
        for (const Owned part : each->owned) {
            if (is_there(*each, part) && listed.insert(part).second) {
                leftovers.parts.push_back(part);
            }
        }
    }
    std::stable_sort(leftovers.parts.begin(), leftovers.parts.end(),
                     [](Owned a, Owned b) { return a.kind < b.kind; });

    const auto have_destructors = [](const std::vector<KeptObject*>& group) {
        return std::any_of(group.begin(), group.end(),
                           [](const KeptObject* each) { return each->object.has_destructor; });
    };
    const auto noted = have_destructors(in_noted) ? old_worlds.save_noted() : nullptr;
    const auto present = have_destructors(in_present) ? old_worlds.save_present(world) : nullptr;
    dropped.add_group(in_noted, noted);
    dropped.add_group(in_present, present);
    dropped.add_group(in_none, nullptr);
    for (const KeptObject* each : objects) {
        living.take_out(*each);
    }
    return leftovers;
}

}  // namespace fixstep::detail
