#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include <fixstep/history/detail/plot.hpp>
#include <fixstep/history/detail/saved_game.hpp>
#include <fixstep/keep/detail/owned.hpp>
#include <fixstep/keep/detail/survey.hpp>
#include <fixstep/keep/detail/walked_map.hpp>

namespace fixstep::detail {

/// Sets `held` to an object that a survey has found. `owned` is that survey's.
void copy_findings(HeldObject& held, const SharedObject& found, const std::vector<Owned>& owned);

/// The held objects that are in play, by their addresses, and a roll call among them.
class LivingObjects {
public:
    /// Adds it, if it is new. It counts as met.
    void hold(const SharedObject& found, const std::vector<Owned>& owned);
    void add(HeldObject held);
    HeldObject take_out(const void* address);
    [[nodiscard]] bool holds(const void* address) const {
        return entries_.find(address) != nullptr;
    }
    [[nodiscard]] const HeldObject& at(const void* address) const {
        return *entries_.find(address);
    }

    void begin_roll_call();

    /// False if it isn't held.
    bool meet(const void* address);

    /// Meets the survey's objects from `first` on, and notes what they own now. Returns the places
    /// of those that aren't held.
    std::vector<std::size_t> meet(const Survey& survey, std::size_t first);

    [[nodiscard]] bool was_met(const void* address) const;
    [[nodiscard]] bool are_all_owners_met() const { return owners_met_ >= owners_; }
    [[nodiscard]] std::vector<HeldObject> those_not_met(const Roll& roll) const;

    // These two are in the order that they were first held.

    [[nodiscard]] std::vector<const void*> addresses() const;

    /// Those that neither the game nor a saved state holds.
    [[nodiscard]] std::vector<HeldObject> strays() const;

    [[nodiscard]] bool has_owners() const { return owners_ > 0; }

    /// How many have ever been taken out.
    [[nodiscard]] std::uint64_t losses() const { return losses_; }

private:
    struct Entry : HeldObject {
        std::uint64_t order = 0;
        std::uint64_t met_in = 0;  // the last roll call that reached it
    };

    Entry* meet_entry(const void* address);
    [[nodiscard]] std::vector<const void*> sorted(bool only_strays) const;

    WalkedMap<const void*, Entry> entries_;
    std::uint64_t last_order_ = 0;
    std::uint64_t roll_call_ = 0;
    std::uint64_t losses_ = 0;
    std::size_t owners_ = 0;
    std::size_t owners_met_ = 0;
};

}  // namespace fixstep::detail
