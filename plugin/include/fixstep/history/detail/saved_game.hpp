#pragma once

#include <cstddef>
#include <functional>
#include <memory>
#include <vector>

#include <fixstep/input/detail/input_hooks.hpp>
#include <fixstep/keep.hpp>
#include <fixstep/keep/detail/kept_values.hpp>
#include <fixstep/keep/detail/visits.hpp>
#include <fixstep/stepping/detail/loop.hpp>

namespace fixstep::detail {

using KeepFunction = std::function<void(Keep&)>;

/// The game's own side of a saved state: its values, and where the replay of each kept Input was.
class SavedGame {
public:
    /// Saves what `state` names, if it isn't empty.
    SavedGame(const KeepFunction& state, Visits& visits);

    /// Between frames, a replay that plays into a kept Input goes back too. A restore in `after` is
    /// part of the play, so there the replay goes on.
    void put_back(Loop& loop) const;

    [[nodiscard]] const std::vector<Input*>& inputs() const { return values_.inputs(); }
    [[nodiscard]] std::size_t bytes() const;

private:
    struct Bookmark {
        std::weak_ptr<InputPlayer> player;
        std::unique_ptr<const InputPlayer::Bookmark> place;
    };

    KeptValues values_;
    std::vector<Bookmark> bookmarks_;  // one for each input
};

}  // namespace fixstep::detail
