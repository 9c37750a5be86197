#include <fixstep/history/detail/saved_game.hpp>

#include <cstddef>
#include <memory>
#include <utility>

#include <fixstep/input.hpp>
#include <fixstep/input/detail/input_parts.hpp>
#include <fixstep/keep/detail/extents.hpp>
#include <fixstep/keep/detail/heap_bytes.hpp>
#include <fixstep/keep/detail/kept_values.hpp>
#include <fixstep/stepping/detail/loop.hpp>
#include <fixstep/stepping/detail/phase.hpp>

namespace fixstep::detail {

SavedGame::SavedGame(KeptValues values, std::shared_ptr<const Roll> its_roll)
    : roll(std::move(its_roll)), values_(std::move(values)) {
    constexpr std::size_t usual_bookmark = 512;
    values_.finish();
    const bool is_first_with_roll = roll.use_count() <= 2;  // its source has it too
    bytes_ = values_.bytes() + (is_first_with_roll ? heap_bytes_of(*roll) : 0);
    for (const Input* input : inputs()) {
        const InputParts& parts = parts_of(*input);
        const auto player = parts.hooks.player.lock();
        inputs_.push_back({parts.held_for_game(), player, player ? player->bookmark() : nullptr});
        bytes_ += sizeof(SavedInput) + (player ? usual_bookmark : 0);
    }
}

Moves SavedGame::put_back(Loop& loop) const {
    Moves moves = values_.put_back();
    for (std::size_t i = 0; i < inputs_.size(); ++i) {
        InputParts& parts = parts_of(*inputs()[i]);
        parts.held_in_the_past = inputs_[i].held;
        const auto player = parts.hooks.player.lock();
        if (player && loop.time.phase() == Phase::between_frames) {
            const bool began_later = player != inputs_[i].player.lock();
            player->go_to(began_later ? nullptr : inputs_[i].place.get());
            loop.add(player);
        }
    }
    return moves;
}

}  // namespace fixstep::detail
