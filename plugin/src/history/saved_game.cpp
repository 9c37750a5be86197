#include <fixstep/detail/history/saved_game.hpp>

#include <cstddef>
#include <memory>
#include <utility>
#include <vector>

#include <fixstep/detail/history/destructors/saved_objects.hpp>
#include <fixstep/detail/input/input_parts.hpp>
#include <fixstep/detail/keep/extents.hpp>
#include <fixstep/detail/keep/heap_bytes.hpp>
#include <fixstep/detail/keep/kept_values.hpp>
#include <fixstep/detail/loop/loop.hpp>
#include <fixstep/detail/loop/phase.hpp>
#include <fixstep/input.hpp>

namespace fixstep::detail {

std::shared_ptr<const SavedGame> SavedGame::nothing() {
    static const auto shared = [] {
        const auto game =
            std::make_shared<SavedGame>(KeptValues(), std::make_shared<const SavedObjects>(),
                                        std::vector<std::shared_ptr<void>>());
        game->bytes_ = 0;
        return game;
    }();
    return shared;
}

SavedGame::SavedGame(KeptValues values, std::shared_ptr<const SavedObjects> objects,
                     std::vector<std::shared_ptr<void>> others)
    : values_(std::move(values)),
      objects_(std::move(objects)),
      others_(std::move(others)),
      bytes_(values_.bytes() + heap_bytes_of(others_)) {
    constexpr std::size_t usual_bookmark = 1024;
    const bool is_first_with_objects = objects_.use_count() <= 2;  // the living have it too
    if (is_first_with_objects) {
        bytes_ += heap_bytes_of(objects_->items) + heap_bytes_of(objects_->owned);
    }
    for (const Input* input : inputs()) {
        const InputParts& parts = parts_of(*input);
        SavedInput& saved = inputs_.emplace_back(SavedInput{parts.held_for_game(), {}});
        parts.hooks.for_each([&](const auto& hook) { saved.bookmarks[hook] = hook->bookmark(); });
        bytes_ += sizeof saved + saved.bookmarks.size() * usual_bookmark;
    }
    objects_->count_pointers(1);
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
