#pragma once

#include <cstddef>
#include <functional>
#include <memory>

#include <fixstep/history/detail/kept_objects.hpp>
#include <fixstep/history/detail/saved_game.hpp>
#include <fixstep/stepping/detail/loop.hpp>

namespace fixstep::detail {

/// Saves and restores the game's own side, for one History or Checkpoint. It must outlive the games
/// that it has saved.
class Keeper {
public:
    /// An empty `state` names nothing.
    Keeper(std::shared_ptr<KeptObjects> objects, KeepFunction state,
           bool saves_each_substep = false);
    Keeper(const Keeper&) = delete;
    Keeper& operator=(const Keeper&) = delete;
    ~Keeper();

    /// Goes on with another stepper's objects. False if that is of another world.
    bool move_to(const std::shared_ptr<KeptObjects>& objects);

    /// It may change the world, so save that afterwards.
    [[nodiscard]] std::shared_ptr<const SavedGame> save();

    /// The world first, and then the game's values.
    void restore(const SavedGame& game, Loop& loop, const std::function<void()>& restore_world);

    /// Call it when games have been let go. KeptObjects explains it.
    void bury() { objects_->bury(); }

    [[nodiscard]] const KeepFunction& state() const { return source_.state; }

    /// What the dead objects take.
    [[nodiscard]] std::size_t bytes() const { return objects_->bytes(); }

private:
    std::shared_ptr<KeptObjects> objects_;
    KeptObjects::Source source_;
};

}  // namespace fixstep::detail
