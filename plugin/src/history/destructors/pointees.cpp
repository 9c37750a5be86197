#include "pointees.hpp"

#include <algorithm>
#include <cstddef>
#include <memory>
#include <set>
#include <unordered_map>
#include <vector>

#include <fixstep/detail/base/finally.hpp>
#include <fixstep/detail/keep/control_block.hpp>
#include <fixstep/detail/keep/keep_walk.hpp>
#include <fixstep/keep.hpp>

#include "dropped_objects.hpp"
#include "kept_object.hpp"
#include "living_objects.hpp"

namespace fixstep::detail {
namespace {

/// The addresses at which it may have a shared_ptr. A member that never changes needn't be named,
/// so these are the named ones, and also each place in its own bytes.
std::set<const void*> places_of_pointers(const SharedObject& object, const KeepWalk& its_walk) {
    std::set<const void*> places(its_walk.shared_pointers.begin(), its_walk.shared_pointers.end());
    for (std::size_t at = 0; at + sizeof(std::shared_ptr<void>) <= object.size;
         at += sizeof(void*)) {
        places.insert(static_cast<const char*>(object.address) + at);
    }
    for (const KeepWalk::WeakPointer& weak : its_walk.weak_pointers) {
        places.erase(weak.address);
    }
    return places;
}

}  // namespace

void find_pointees(std::vector<KeptObject*>& missing, LivingObjects& living,
                   const DroppedObjects& dropped, KeepWalk& walk) {
    const auto is_kept = [&](ControlBlock key) {
        return living.find(key) != nullptr || dropped.find(key) != nullptr;
    };
    const Finally let_go_of_them([&] { walk.end(); });
    for (std::size_t i = 0; i < missing.size(); ++i) {  // NOLINT(modernize-loop-convert): it grows
        KeptObject& each = *missing[i];
        walk.begin();
        walk.list(each.object);
        Keep keep(walk, nullptr);
        walk.ask_next(keep);
        each.set_owned(walk.objects.front(), walk.owned);
        for (const SharedObject& member : walk.objects) {
            if (member.key() != nullptr && !is_kept(member.key())) {
                missing.push_back(&living.hold(member));
            }
        }
        each.pointees.clear();
        for (const void* place : places_of_pointers(each.object, walk)) {
            if (const ControlBlock key = control_block_at(place); is_kept(key)) {
                each.pointees.push_back(key);
            }
        }
    }
}

std::vector<KeptObject*> take_unnamed(std::vector<KeptObject*>& missing,
                                      const DroppedObjects& dropped) {
    std::unordered_map<ControlBlock, KeptObject*> unheld;
    std::unordered_map<ControlBlock, long> pointers_among_them;
    for (KeptObject* each : missing) {
        unheld[each->object.key()] = each;
        for (const ControlBlock key : each->pointees) {
            ++pointers_among_them[key];
        }
    }
    std::vector<KeptObject*> unnamed;
    const auto take = [&](ControlBlock key) {
        if (const auto taken = unheld.extract(key)) {
            unnamed.push_back(taken.mapped());
        }
    };
    for (const KeptObject* each : missing) {
        const ControlBlock key = each->object.key();
        if (each->games_pointers() > dropped.pointers_to(key) + pointers_among_them[key]) {
            take(key);
        }
    }
    for (std::size_t i = 0; i < unnamed.size(); ++i) {  // NOLINT(modernize-loop-convert): it grows
        for (const ControlBlock key : unnamed[i]->pointees) {
            take(key);
        }
    }
    const auto is_taken = [&](const KeptObject* each) {
        return unheld.count(each->object.key()) == 0;
    };
    missing.erase(std::remove_if(missing.begin(), missing.end(), is_taken), missing.end());
    return unnamed;
}

}  // namespace fixstep::detail
