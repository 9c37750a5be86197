#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <unordered_map>
#include <vector>

#include <fixstep/detail/history/destructors/saved_objects.hpp>
#include <fixstep/detail/history/saved_game.hpp>
#include <fixstep/detail/keep/control_block.hpp>
#include <fixstep/detail/keep/keep_walk.hpp>
#include <fixstep/detail/keep/kept_values.hpp>

#include "dropped_objects.hpp"
#include "kept_object.hpp"

namespace fixstep::detail {

/// The kept objects that the game hasn't dropped.
class LivingObjects {
public:
    /// One that is met again comes back from `dropped`.
    explicit LivingObjects(DroppedObjects& dropped) : dropped_(&dropped) {}

    [[nodiscard]] KeptObject* find(ControlBlock key);

    /// Holds it, if it is new.
    KeptObject& hold(const SharedObject& found);
    KeptObject take_out(const KeptObject& object);

    /// Those for which `is_wanted` holds, in the order that they were first held.
    [[nodiscard]] std::vector<KeptObject*> select(
        const std::function<bool(const KeptObject&)>& is_wanted);

    /// Holds all that a whole walk has found. Returns those that it hasn't.
    std::vector<KeptObject*> meet(const KeepWalk& walk);

    /// The same for the objects of a state, which are then as they were noted in it.
    std::vector<KeptObject*> meet(const SavedObjects& saved);

    /// Those that were last met, in that order.
    [[nodiscard]] const std::vector<KeptObject*>& met() const { return met_; }
    void forget_meeting() { met_.clear(); }

    /// Of the last meeting. Then it matters at once who is dropped.
    [[nodiscard]] bool have_owners_or_weak_pointers() const {
        return have_owners_or_weak_pointers_;
    }

    /// Copies the values, and counts the pointers in the copies. All the living must have been met.
    [[nodiscard]] std::shared_ptr<const SavedGame> save(KeptValues values);

    /// From an earlier stepper of the same world.
    void take_over(LivingObjects& other);

private:
    KeptObject* find_or_bring_back(ControlBlock key);
    bool meet(KeptObject& object);
    std::vector<KeptObject*> those_not_met();
    [[nodiscard]] bool is_as_last_saved(const std::vector<long>& pointers) const;

    DroppedObjects* dropped_;
    std::unordered_map<ControlBlock, KeptObject> objects_;
    std::vector<KeptObject*> met_;
    bool have_owners_or_weak_pointers_ = false;
    std::shared_ptr<const SavedObjects> last_saved_;
    std::uint64_t last_order_ = 0;
    std::uint64_t walk_ = 0;
};

}  // namespace fixstep::detail
