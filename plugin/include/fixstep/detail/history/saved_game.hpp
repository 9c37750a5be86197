#pragma once

#include <cstddef>
#include <functional>
#include <map>
#include <memory>
#include <vector>

#include <fixstep/detail/history/destructors/saved_objects.hpp>
#include <fixstep/detail/input/input_hooks.hpp>
#include <fixstep/detail/input/input_id.hpp>
#include <fixstep/detail/keep/extents.hpp>
#include <fixstep/detail/keep/kept_values.hpp>
#include <fixstep/detail/loop/loop.hpp>
#include <fixstep/input.hpp>
#include <fixstep/keep.hpp>

namespace fixstep::detail {

using KeepFunction = std::function<void(Keep&)>;

/// The game's own side of a saved state: its values, its objects, and where each kept Input was.
class SavedGame {
public:
    /// For a game that keeps nothing. All such states share it, so it counts no bytes.
    static std::shared_ptr<const SavedGame> nothing();

    /// The values have been copied. `others` holds the objects that no copy points to.
    SavedGame(KeptValues values, std::shared_ptr<const SavedObjects> objects,
              std::vector<std::shared_ptr<void>> others);
    SavedGame(const SavedGame&) = delete;
    SavedGame& operator=(const SavedGame&) = delete;
    ~SavedGame() { objects_->count_pointers(-1); }

    /// Between frames, the replays of a kept Input go back too. A restore in a substep is
    /// part of the play, so there they go on.
    [[nodiscard]] Moves put_back(Loop& loop) const;

    [[nodiscard]] const std::vector<Input*>& inputs() const { return values_.inputs(); }
    [[nodiscard]] std::size_t bytes() const { return bytes_; }
    [[nodiscard]] const SavedObjects& objects() const { return *objects_; }

private:
    struct SavedInput {
        std::vector<InputId> held;  // as the game knew
        std::map<std::weak_ptr<InputHook>, std::shared_ptr<const InputHook::Bookmark>,
                 std::owner_less<>>
            bookmarks;
    };

    KeptValues values_;
    std::shared_ptr<const SavedObjects> objects_;
    std::vector<std::shared_ptr<void>> others_;
    std::vector<SavedInput> inputs_;
    std::size_t bytes_;
};

}  // namespace fixstep::detail
