#pragma once

#include <cstddef>
#include <functional>
#include <memory>
#include <vector>

#include <fixstep/input/detail/input_hooks.hpp>
#include <fixstep/input/detail/input_id.hpp>
#include <fixstep/keep.hpp>
#include <fixstep/keep/detail/extents.hpp>
#include <fixstep/keep/detail/kept_values.hpp>
#include <fixstep/stepping/detail/loop.hpp>

namespace fixstep::detail {

using KeepFunction = std::function<void(Keep&)>;

/// The addresses of the shared objects that a KeepFunction leads to.
using Roll = std::vector<const void*>;

/// The game's own side of a saved state: its values, and where each kept Input was.
class SavedGame {
public:
    SavedGame(KeptValues values, std::shared_ptr<const Roll> its_roll);

    /// Between frames, a replay that plays into a kept Input goes back too. A restore in `after` is
    /// part of the play, so there the replay goes on.
    [[nodiscard]] Moves put_back(Loop& loop) const;

    [[nodiscard]] const std::vector<Input*>& inputs() const { return values_.inputs(); }
    [[nodiscard]] std::size_t bytes() const { return bytes_; }

    std::shared_ptr<const Roll> roll;

private:
    struct SavedInput {
        std::vector<InputId> held;  // as the game knew
        std::weak_ptr<InputPlayer> player;
        std::unique_ptr<const InputPlayer::Bookmark> place;
    };

    KeptValues values_;
    std::vector<SavedInput> inputs_;
    std::size_t bytes_;
};

}  // namespace fixstep::detail
