#include <fixstep/history/detail/saved_game.hpp>

#include <cstddef>

#include <fixstep/input.hpp>
#include <fixstep/keep.hpp>
#include <fixstep/keep/detail/visits.hpp>
#include <fixstep/stepping/detail/loop.hpp>
#include <fixstep/stepping/detail/phase.hpp>

namespace fixstep::detail {

SavedGame::SavedGame(const KeepFunction& state, Visits& visits) {
    if (state) {
        visits.begin_save();
        Keep keep(values_, visits);
        state(keep);
        values_.finish();
    }
    for (const Input* input : inputs()) {
        const auto player = parts_of(*input).hooks.player.lock();
        bookmarks_.push_back({player, player ? player->bookmark() : nullptr});
    }
}

void SavedGame::put_back(Loop& loop) const {
    values_.put_back();
    if (loop.time.phase() != Phase::between_frames) {
        return;
    }
    for (std::size_t i = 0; i < bookmarks_.size(); ++i) {
        if (const auto player = parts_of(*inputs()[i]).hooks.player.lock()) {
            const bool began_later = player != bookmarks_[i].player.lock();
            player->go_to(began_later ? nullptr : bookmarks_[i].place.get());
            loop.add(player);
        }
    }
}

std::size_t SavedGame::bytes() const {
    constexpr std::size_t usual_bookmark = 512;
    std::size_t sum = values_.bytes();
    for (const Bookmark& bookmark : bookmarks_) {
        sum += sizeof bookmark + (bookmark.place ? usual_bookmark : 0);
    }
    return sum;
}

}  // namespace fixstep::detail
