#pragma once

// First, so that on Box2D 3.1 its message is the only one.
#include <fixstep/history/detail/saved_world.hpp>

#include <memory>
#include <utility>

#include <fixstep/box2d.hpp>
#include <fixstep/history/detail/image.hpp>
#include <fixstep/history/detail/saved_game.hpp>
#include <fixstep/keep/detail/visits.hpp>
#include <fixstep/stepping/detail/moment.hpp>
#include <fixstep/stepping/detail/phase.hpp>

namespace fixstep {

/// A world and its stepper at one moment. After restore() the game goes on bit for bit as it did.
/// Pointers, ids and userData from that moment are valid again, and later ones aren't.
///
/// It holds addresses, so it is no save file.
///
///     const auto state = [&](fixstep::Keep& keep) { keep(enemies, score); };
///     const fixstep::Checkpoint flag(physics, state);
///     if (player_died) flag.restore(physics);
class Checkpoint {
public:
    /// Saves the world alone.
    explicit Checkpoint(Stepper& physics) : Checkpoint(physics, nullptr) {}

    /// `state` is a function that takes a fixstep::Keep&, and names what goes back with the world.
    /// Those values must outlive each restore.
    Checkpoint(Stepper& physics, detail::KeepFunction state) : state_(std::move(state)) {
        save(physics);
    }

    /// Saves again. If it throws, as it does inside Box2D's step or as_drawn, the earlier state
    /// stays.
    void save(Stepper& physics) {
        const auto simulation = simulation_of(physics);
        const detail::Phase phase = simulation->time.phase();
        detail::Moment moment = simulation->moment();
        moment.is_midway = moment.is_midway || phase != detail::Phase::between_frames;
        detail::save_world_state(*simulation, moment, phase, draft_);
        game_ = std::make_shared<const detail::SavedGame>(state_, visits_);
        saved_from_ = simulation;
        std::swap(image_, draft_);
    }

    /// Between frames, or in `after`. Anywhere else, or for another world, it throws
    /// std::logic_error and changes nothing.
    void restore(Stepper& physics) const {
        const auto simulation = simulation_of(physics);
        const auto game = game_;  // putting the values back may destroy this checkpoint's owner
        detail::restore_state(*simulation, image_, *game, saved_from_.lock() == simulation);
    }

private:
    detail::KeepFunction state_;
    detail::Visits visits_;
    std::weak_ptr<detail::Simulation> saved_from_;
    detail::Image image_;
    detail::Image draft_;  // the memory for the next save
    std::shared_ptr<const detail::SavedGame> game_;
};

}  // namespace fixstep
