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

std::shared_ptr<const SavedGame> SavedGame::nothing() {
    static const auto shared = [] {
        const auto game = std::make_shared<SavedGame>(KeptValues(), std::make_shared<const Roll>());
        game->bytes_ = 0;
        return game;
    }();
    return shared;
}

SavedGame::SavedGame(KeptValues values, std::shared_ptr<const Roll> its_roll)
    : roll(std::move(its_roll)), values_(std::move(values)) {
    constexpr std::size_t usual_bookmark = 1024;
    values_.finish();
    const bool is_first_with_roll = roll.use_count() <= 2;  // its source has it too
    bytes_ = values_.bytes() + (is_first_with_roll ? heap_bytes_of(*roll) : 0);
    for (const Input* input : inputs()) {
        const InputParts& parts = parts_of(*input);
        SavedInput& saved = inputs_.emplace_back(SavedInput{parts.held_for_game(), {}});
        parts.hooks.for_each([&](const auto& hook) { saved.bookmarks[hook] = hook->bookmark(); });
        bytes_ += sizeof saved + saved.bookmarks.size() * usual_bookmark;
    }
}

Moves SavedGame::put_back(Loop& loop) const {
    Moves moves = values_.put_back();
    for (std::size_t i = 0; i < inputs_.size(); ++i) {
        InputParts& parts = parts_of(*inputs()[i]);
        parts.held_in_the_past = inputs_[i].held;
        if (loop.time.phase() != Phase::between_frames) {
            continue;
        }
        const auto& bookmarks = inputs_[i].bookmarks;
        parts.hooks.for_each([&](const auto& hook) {
            const auto found = bookmarks.find(hook);
            hook->go_to(found != bookmarks.end() ? found->second : nullptr, loop);
            loop.add(hook);
        });
    }
    return moves;
}

}  // namespace fixstep::detail
