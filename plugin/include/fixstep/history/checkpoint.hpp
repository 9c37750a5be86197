#pragma once

#include <memory>
#include <utility>

#include <fixstep/history/detail/image.hpp>
#include <fixstep/history/detail/saved_world.hpp>
#include <fixstep/keep/detail/keeper.hpp>
#include <fixstep/keep/detail/kept_values.hpp>
#include <fixstep/stepping/detail/backstage.hpp>
#include <fixstep/stepping/detail/link.hpp>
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
    Checkpoint(Stepper& physics, detail::KeepFunction state)
        : state_(std::move(state)), stepper_(detail::Backstage::link_to(physics)) {
        save(physics);
    }

    /// Saves again. If it throws, as it does inside Box2D's step or as_drawn, the earlier state
    /// stays.
    void save(Stepper& physics) {
        const detail::Phase phase = detail::Backstage::phase_of(physics);
        detail::Moment moment = detail::moment_of(physics);
        moment.is_midway = moment.is_midway || phase != detail::Phase::between_frames;
        detail::save_world_state(physics, moment, phase, draft_);
        auto kept = detail::keep_now(state_);
        stepper_ = detail::Backstage::link_to(physics);
        std::swap(image_, draft_);
        kept_ = std::move(kept);
    }

    /// Between frames, or in `after`. Anywhere else, or for another world, it throws
    /// std::logic_error and changes nothing.
    void restore(Stepper& physics) const {
        const auto kept = kept_;  // putting the values back may destroy this checkpoint's owner
        detail::restore_state(physics, image_, kept.get(), stepper_.get() == &physics);
    }

private:
    detail::KeepFunction state_;
    detail::Link<Stepper> stepper_;  // that it was saved from
    detail::Image image_;
    detail::Image draft_;  // the memory for the next save
    std::shared_ptr<const detail::KeptValues> kept_;
};

}  // namespace fixstep
