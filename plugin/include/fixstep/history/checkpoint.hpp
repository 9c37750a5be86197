#pragma once

// First, so that on Box2D 3.1 its message is the only one.
#include <fixstep/detail/history/saved_world.hpp>

#include <memory>
#include <utility>

#include <fixstep/box2d.hpp>
#include <fixstep/box2d/stepper.hpp>
#include <fixstep/detail/history/as_keep_function.hpp>
#include <fixstep/detail/history/destructors/source.hpp>
#include <fixstep/detail/history/image.hpp>
#include <fixstep/detail/history/saved_game.hpp>
#include <fixstep/detail/loop/moment.hpp>
#include <fixstep/detail/loop/phase.hpp>

namespace fixstep {

/// A world and its stepper at one moment. After restore() the game goes on bit for bit as it did.
/// Pointers, ids and userData from that moment are valid again, and later ones aren't.
///
/// It holds addresses, so it is no save file.
///
///     const fixstep::Checkpoint flag(physics, game);
///     if (player_died) flag.restore(physics);
class Checkpoint {
public:
    /// Saves the world alone.
    explicit Checkpoint(Stepper& physics) : Checkpoint(physics, nullptr) {}

    /// `state` is what goes back with the world: a variable that a fixstep::Keep takes, or a
    /// function that names several to one. They must outlive each call of the stepper and of the
    /// checkpoint.
    template <class State>
    Checkpoint(Stepper& physics, State&& state) {
        const auto simulation = simulation_of(physics);
        save_with(simulation, std::make_shared<detail::Source>(
                                  detail::kept_objects_of(simulation),
                                  detail::as_keep_function(std::forward<State>(state))));
    }

    /// Saves again. If it can't, as inside Box2D's step or as_drawn, it throws, and the earlier
    /// state stays.
    void save(Stepper& physics) {
        const auto simulation = simulation_of(physics);
        const auto objects = detail::kept_objects_of(simulation);
        auto source = saved_->source;
        if (!source->move_to(objects)) {
            source = std::make_shared<detail::Source>(objects, source->state());
        }
        save_with(simulation, source);
    }

    /// Between frames, in an update, or in `after`. Anywhere else, or for another world, it throws
    /// std::logic_error and changes nothing.
    void restore(Stepper& physics) const {
        const auto simulation = simulation_of(physics);
        const auto saved = saved_;  // putting the values back may destroy this checkpoint's owner
        detail::restore_state(simulation, *saved->source,
                              {image_, *saved->game, saved->from.lock() == simulation, true});
    }

private:
    struct Saved {
        std::shared_ptr<detail::Source> source;  // first, so that it outlives the game
        std::shared_ptr<const detail::SavedGame> game;
        std::weak_ptr<detail::Simulation> from;
    };

    void save_with(const std::shared_ptr<detail::Simulation>& simulation,
                   const std::shared_ptr<detail::Source>& source) {
        const detail::Phase phase = simulation->time.phase();
        detail::Moment moment = simulation->moment();
        moment.is_midway = moment.is_midway || phase != detail::Phase::between_frames;
        const auto game = detail::save_game(*simulation, *source);
        detail::save_image(*simulation, *source, moment, phase, draft_);
        saved_ = std::make_shared<const Saved>(Saved{source, game, simulation});
        std::swap(image_, draft_);
    }

    std::shared_ptr<const Saved> saved_;
    detail::Image image_;
    detail::Image draft_;  // the memory for the next save
};

}  // namespace fixstep
