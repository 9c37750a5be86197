#pragma once

#include <cstdint>
#include <memory>
#include <vector>

#include <fixstep/detail/keep/control_block.hpp>
#include <fixstep/detail/keep/owned.hpp>

namespace fixstep::detail {

/// The objects that lived when a state was saved. States share one until it changes.
struct SavedObjects {
    struct Item {
        ControlBlock key;
        std::shared_ptr<long> pointers_in_all_states;  ///< So that the game's own can be told.
        std::int32_t pointers;                         ///< In one state.
        std::uint32_t end_owned;                       ///< Its own follow those of the last item.
    };

    std::vector<Item> items;
    std::vector<Owned> owned;
    bool have_owners_or_weak_pointers = false;

    /// For a state that is made (1) or let go (-1).
    void count_pointers(int states) const noexcept {
        for (const Item& item : items) {
            *item.pointers_in_all_states += static_cast<long>(states) * item.pointers;
        }
    }
};

}  // namespace fixstep::detail
