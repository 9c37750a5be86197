#pragma once

#include <cstddef>
#include <functional>
#include <memory>

#include <fixstep/detail/history/destructors/any_world.hpp>
#include <fixstep/detail/history/image.hpp>
#include <fixstep/detail/history/saved_game.hpp>
#include <fixstep/detail/loop/loop.hpp>

namespace fixstep::detail {

class KeptObjects;

/// Those of this loop. The first call makes them, with `world`.
std::shared_ptr<KeptObjects> kept_objects_of(Loop& loop, std::unique_ptr<AnyWorld> world);

/// What one History or Checkpoint names. It saves and restores the game's own side, and must
/// outlive the games that it has saved.
class Source {
public:
    /// An empty `state` names nothing.
    Source(std::shared_ptr<KeptObjects> objects, KeepFunction state,
           bool saves_each_substep = false);
    Source(const Source&) = delete;
    Source& operator=(const Source&) = delete;
    ~Source();

    /// Goes on with another stepper's objects. False if that is of another world.
    bool move_to(const std::shared_ptr<KeptObjects>& objects);

    /// It may change the world. So save that afterwards, and pass the state to note_world.
    [[nodiscard]] std::shared_ptr<const SavedGame> save();
    void note_world(const Image& state);

    /// The world first, then the game's values, and then the destructors that are due.
    void restore(const SavedGame& game, const Image& state, Loop& loop,
                 const std::function<void()>& restore_world);

    [[nodiscard]] const KeepFunction& state() const { return state_; }
    [[nodiscard]] bool saves_each_substep() const { return saves_each_substep_; }

    /// What the worlds for late destructors take.
    [[nodiscard]] std::size_t bytes() const;

private:
    std::shared_ptr<KeptObjects> objects_;
    KeepFunction state_;
    bool saves_each_substep_;
};

}  // namespace fixstep::detail
