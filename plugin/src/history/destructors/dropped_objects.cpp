#include "dropped_objects.hpp"

#include <algorithm>
#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <set>
#include <tuple>
#include <utility>
#include <vector>

#include <fixstep/detail/base/fail.hpp>
#include <fixstep/detail/history/destructors/any_world.hpp>
#include <fixstep/detail/keep/control_block.hpp>

#include "kept_object.hpp"
#include "old_worlds.hpp"

namespace fixstep::detail {

DroppedObjects::~DroppedObjects() {
    for (auto& [key, each] : objects_) {
        if (each.object.has_destructor) {
            each.abandon();
        }
    }
}

void DroppedObjects::add_group(const std::vector<KeptObject*>& group,
                               const std::shared_ptr<const OldWorld>& world) {
    ++last_group_;
    for (const KeptObject* each : group) {
        add({*each, last_group_, world});
        if (each->object.has_destructor && !each->object.is_owner()) {
            unchecked_.push_back({each->object.key(), last_group_, seconds_});
        }
    }
}

void DroppedObjects::add(DroppedObject object) {
    object.is_noted = false;
    object.last_walk = 0;
    const ControlBlock key = object.object.key();
    if (const auto [place, is_new] = objects_.emplace(key, std::move(object)); is_new) {
        for (const ControlBlock pointee : place->second.pointees) {
            ++pointers_to_[pointee];
        }
    }
}

const DroppedObject* DroppedObjects::find(ControlBlock key) const {
    const auto found = objects_.find(key);
    return found != objects_.end() ? &found->second : nullptr;
}

DroppedObject* DroppedObjects::find(ControlBlock key) {
    return const_cast<DroppedObject*>(std::as_const(*this).find(key));
}

void DroppedObjects::erase(ControlBlock key) {
    const auto erased = objects_.extract(key);
    for (const ControlBlock pointee : erased.mapped().pointees) {
        if (const auto count = pointers_to_.find(pointee);
            count != pointers_to_.end() && --count->second == 0) {
            pointers_to_.erase(count);
        }
    }
}

long DroppedObjects::pointers_to(ControlBlock key) const {
    const auto found = pointers_to_.find(key);
    return found != pointers_to_.end() ? found->second : 0;
}

bool DroppedObjects::is_any(const std::function<bool(const DroppedObject&)>& is_wanted) const {
    return std::any_of(objects_.begin(), objects_.end(),
                       [&](const auto& entry) { return is_wanted(entry.second); });
}

std::set<const void*> DroppedObjects::addresses() const {
    std::set<const void*> all;
    for (const auto& [key, each] : objects_) {
        all.insert(each.object.address);
    }
    return all;
}

std::vector<std::vector<ControlBlock>> DroppedObjects::due() const {
    std::vector<const DroppedObject*> due;
    for (const auto& [key, each] : objects_) {
        if (each.is_held_only_here() && each.can_be_destroyed()) {
            due.push_back(&each);
        }
    }
    std::sort(due.begin(), due.end(), [](const DroppedObject* a, const DroppedObject* b) {
        return std::tie(a->group, a->order) < std::tie(b->group, b->order);
    });
    std::vector<std::vector<ControlBlock>> groups;
    std::uint64_t last_group = 0;
    for (const DroppedObject* each : due) {
        if (std::exchange(last_group, each->group) != each->group) {
            groups.emplace_back();
        }
        groups.back().push_back(each->object.key());
    }
    return groups;
}

void DroppedObjects::require_no_orphan(AnyWorld& world, double seconds_passed) {
    std::map<std::uintptr_t, const DroppedObject*>
        suspects;  // by each pointer that a game may have
    seconds_ += seconds_passed;
    for (; !unchecked_.empty() && seconds_ - unchecked_.front().since >= 1;
         unchecked_.pop_front()) {
        const DroppedObject* const each = find(unchecked_.front().key);
        if (each != nullptr && each->group == unchecked_.front().group) {
            suspects[reinterpret_cast<std::uintptr_t>(each->object.address)] = each;
            suspects[reinterpret_cast<std::uintptr_t>(each->object.pointer.get())] = each;
        }
    }
    if (suspects.empty()) {
        return;
    }
    const DroppedObject* orphan = nullptr;
    world.change_user_data([&](std::uintptr_t data) {
        const auto found = suspects.find(data);
        orphan = found != suspects.end() ? found->second : orphan;
        return data;
    });
    if (orphan != nullptr) {
        fail_misuse("fixstep: the game dropped a " + orphan->object.type.name() +
                    " a second ago, but a userData in the world still points to it. " +
                    advice_on_destructors);
    }
}

void DroppedObjects::take_over(DroppedObjects& other,
                               const std::function<KeptObject*(ControlBlock)>& find_living) {
    for (const auto& [key, each] : other.objects_) {
        if (KeptObject* const known = find(key) != nullptr ? find(key) : find_living(key)) {
            known->take_counts_of(each);
        } else {
            add({each, each.group + last_group_, each.world});
        }
    }
    last_group_ += other.last_group_;
    other.objects_.clear();
    other.pointers_to_.clear();
}

}  // namespace fixstep::detail
