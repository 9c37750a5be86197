#pragma once

#include <cstdint>
#include <memory>
#include <vector>

#include <fixstep/detail/keep/control_block.hpp>
#include <fixstep/detail/keep/keep_walk.hpp>
#include <fixstep/detail/keep/owned.hpp>

namespace fixstep::detail {

/// An object that fixstep holds on to, so that its destructor can't run by accident.
struct KeptObject {
    SharedObject object;
    std::uint64_t order = 0;      ///< In which they were first held.
    std::uint64_t last_walk = 0;  ///< That met it.
    std::vector<Owned> owned;     ///< When it was last asked. None is null.

    /// What it owned in the last world that was noted, if it was there.
    std::vector<Owned> noted_owned;
    bool is_noted = false;

    /// The objects that it holds, once for each pointer. It is filled in as this one is dropped.
    std::vector<ControlBlock> pointees;

    /// How many pointers saved states have to it: those of this stepper, and of earlier ones.
    std::shared_ptr<long> saved_pointers = std::make_shared<long>(0);
    std::vector<std::shared_ptr<long>> earlier_saved_pointers;

    [[nodiscard]] bool is_held_only_here() const { return object.pointer.use_count() == 1; }

    /// How many pointers the game and its objects have to it.
    [[nodiscard]] long games_pointers() const;

    /// Takes what a walk has found that it owns.
    void set_owned(const SharedObject& found, const std::vector<Owned>& all_owned);

    /// For the same object, as an earlier stepper held it.
    void take_counts_of(const KeptObject& other);

    /// Lets go of it, but its destructor never runs.
    void abandon();
};

}  // namespace fixstep::detail
