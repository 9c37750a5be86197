#include "late_destructors.hpp"

#include <algorithm>
#include <cstddef>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include <fixstep/detail/base/finally.hpp>
#include <fixstep/detail/keep/class_of.hpp>
#include <fixstep/detail/keep/control_block.hpp>
#include <fixstep/detail/keep/owned.hpp>

#include "dropped_objects.hpp"
#include "old_worlds.hpp"
#include "world_check.hpp"

namespace fixstep::detail {
namespace {

/// Nobody knows in which order the game dropped them. So first come those that only read the world,
/// and last those with a body, which takes its fixtures and its joints with it.
int turn_of(const DroppedObject& object) {
    const auto is_body = [](Owned part) { return part.kind == Owned::Kind::body; };
    if (object.owned.empty()) {
        return 0;
    }
    return std::any_of(object.owned.begin(), object.owned.end(), is_body) ? 2 : 1;
}

std::vector<Owned> parts_owned_by(const std::vector<DroppedObject*>& objects) {
    std::vector<Owned> parts;
    for (const DroppedObject* each : objects) {
        parts.insert(parts.end(), each->owned.begin(), each->owned.end());
    }
    return parts;
}

}  // namespace

std::optional<std::string> LateDestructors::run(const std::function<bool()>& have_values_changed) {
    // One that is destroyed may have been the last to hold another.
    for (auto due = dropped_->due(); !due.empty() && world_->is_there(); due = dropped_->due()) {
        for (std::vector<ControlBlock>& group : due) {
            std::stable_sort(group.begin(), group.end(), [this](ControlBlock a, ControlBlock b) {
                return turn_of(*dropped_->find(a)) < turn_of(*dropped_->find(b));
            });
            while (!group.empty() && world_->is_there()) {  // a destructor may end the level
                group = run_in_one_world(group);
                if (!suspects_.empty() && world_->is_there() && have_values_changed()) {
                    blame("a value that is kept");
                }
            }
        }
    }
    return error_;
}

std::vector<ControlBlock> LateDestructors::run_in_one_world(
    const std::vector<ControlBlock>& group) {
    suspects_.clear();
    const std::shared_ptr<const OldWorld> old_world = dropped_->find(group.front())->world;
    if (!old_world) {
        for (const ControlBlock key : group) {
            dropped_->erase(key);  // it has no destructor
        }
        return {};
    }
    if (!scope_) {
        scope_.emplace(*world_, *present_).is_changed = true;
    }
    old_worlds_->restore(*world_, *old_world);
    WorldCheck check(*world_);

    std::vector<ControlBlock> others;
    for (const ControlBlock key : group) {
        const std::vector<DroppedObject*> objects = with_members(*dropped_->find(key));
        const std::vector<Owned> parts = parts_owned_by(objects);
        if (std::any_of(parts.begin(), parts.end(),
                        [&](Owned part) { return check.is_destroyed(part); })) {
            others.push_back(key);
            continue;
        }
        destroy(objects);
        if (!world_->is_there()) {
            return {};
        }
        for (const Owned part : parts) {
            check.note_destroyed(part);
        }
    }
    if (check.is_changed()) {
        blame("the world");
    }
    return others;
}

std::vector<DroppedObject*> LateDestructors::with_members(DroppedObject& object) const {
    std::vector<DroppedObject*> objects{&object};
    std::map<ControlBlock, long> pointers;  // that go with them
    for (std::size_t i = 0; i < objects.size(); ++i) {
        for (const ControlBlock key : objects[i]->pointees) {
            DroppedObject* const member = dropped_->find(key);
            if (member != nullptr && member->group == object.group &&
                ++pointers[key] == member->object.pointer.use_count() - 1) {
                objects.push_back(member);
            }
        }
    }
    return objects;
}

void LateDestructors::destroy(const std::vector<DroppedObject*>& objects) {
    std::vector<std::weak_ptr<void>> pointers;
    for (const DroppedObject* each : objects) {
        pointers.emplace_back(each->object.pointer);
        const auto is_its = [&](Class type) { return type.key == each->object.type.key; };
        if (each->object.has_destructor &&
            std::none_of(suspects_.begin(), suspects_.end(), is_its)) {
            suspects_.push_back(each->object.type);
        }
    }
    // A destructor may have passed a member on, and that is then held again.
    const Finally forget_the_destroyed([&] {
        for (std::size_t i = 0; i < objects.size(); ++i) {
            objects[i]->object.pointer = pointers[i].lock();
            if (!objects[i]->object.pointer) {
                dropped_->erase(control_block_at(&pointers[i]));
            }
        }
    });
    for (auto each = objects.rbegin(); each != objects.rend(); ++each) {
        (*each)->object.pointer.reset();
    }
}

void LateDestructors::blame(const char* change) {
    std::string names;
    for (const Class type : suspects_) {
        names += (names.empty() ? "" : " or of ") + type.name();
    }
    error_ = error_.value_or("fixstep: the destructor of " + names + " changes " + change + ". " +
                             advice_on_destructors);
}

}  // namespace fixstep::detail
