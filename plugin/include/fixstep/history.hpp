#pragma once

// Going back in time, on Box2D 2.4 and 3.2.

// First, so that on Box2D 3.1 its message is the only one.
#include <fixstep/history/checkpoint.hpp>

#include <cstddef>
#include <cstdint>
#include <memory>
#include <string>
#include <type_traits>
#include <utility>

#include <fixstep/accumulator.hpp>
#include <fixstep/box2d.hpp>
#include <fixstep/detail/fail.hpp>
#include <fixstep/detail/finally.hpp>
#include <fixstep/detail/range.hpp>
#include <fixstep/elapsed.hpp>
#include <fixstep/frame.hpp>
#include <fixstep/history/detail/as_keep_function.hpp>
#include <fixstep/history/detail/past.hpp>
#include <fixstep/history/detail/rerun.hpp>
#include <fixstep/history/detail/rewind.hpp>
#include <fixstep/history/detail/saved_world.hpp>
#include <fixstep/history/detail/states.hpp>
#include <fixstep/keep/detail/keeper.hpp>
#include <fixstep/stepping/detail/backstage.hpp>
#include <fixstep/stepping/detail/outside_forces.hpp>
#include <fixstep/stepping/detail/phase.hpp>

namespace fixstep {

/// The last so many seconds of a world. It saves itself now, and after every substep. A state's
/// index is that of the substep which was about to begin.
///
/// Its states are all of one try. It starts again after a reset, and after a restore that doesn't
/// lead to one of them. It follows a stepper that is moved. Once that is gone or replaced, going
/// back throws std::logic_error. So does all that Checkpoint refuses.
///
///     fixstep::History history(physics, 10s, [&](fixstep::Keep& keep) { keep(enemies, score); });
///     if (rewinding) history.rewind(elapsed); else physics.step(elapsed, before);  // each frame
class History {
public:
    /// Throws std::invalid_argument unless `length` is above 0. It may be infinite.
    History(Stepper& physics, Elapsed length) : History(physics, length, detail::KeepFunction()) {}

    /// `state` is a function that takes a fixstep::Keep&, and names what goes back with the world.
    /// It may also be a struct of the game's own, which is copied whole. Those values must outlive
    /// each call of the stepper and of the history.
    template <class State>
    History(Stepper& physics, Elapsed length, State&& state)
        : past_(std::make_unique<detail::Past>(
              physics, seconds_in(length), detail::as_keep_function(std::forward<State>(state)))) {}

    /// This one doesn't compile. It says what to write.
    template <class Whole, class... State, std::enable_if_t<std::is_integral_v<Whole>, int> = 0>
    History(Stepper& physics, Whole /*length*/, State&&... /*state*/)
        : History(physics, Elapsed(detail::refuse_as_time<Whole>())) {}

    /// In place of step(): time runs backwards, at the time scale and under the cap, until the
    /// oldest state. The result's `substeps` is how many it went back.
    Frame rewind(Elapsed elapsed) {
        Stepper& physics = between_frames("rewind");
        const std::uint64_t from = physics.totals().substeps;
        const double seconds = elapsed.seconds() * Backstage::speed_of(Backstage::time_of(physics));
        if (seconds == 0 || from == oldest()) {
            return {0, physics.alpha()};
        }
        const auto [index, alpha] = detail::rewound(states(), {from, physics.alpha()}, seconds,
                                                    physics.settings().max_substeps);
        if (index != from) {
            past_->go_to(index);
        }
        Backstage::stand_at(Backstage::time_of(physics), {alpha, index == oldest()});
        return {static_cast<int>(from - index), alpha};
    }

    /// Back or forward. Later states stay until the next substep runs. Throws
    /// std::invalid_argument for an index that isn't held.
    void go_to(std::uint64_t index) {
        const Stepper& physics = past_->stepper();
        if (index < oldest() || index > newest()) {
            detail::fail_argument("fixstep: substep " + std::to_string(index) +
                                  " isn't in the history, which holds " + std::to_string(oldest()) +
                                  " to " + std::to_string(newest()));
        }
        detail::require_restorable(physics);
        past_->catch_up();
        past_->go_to(index);
    }

    /// A rollback, between frames: goes back, and runs the substeps from there to the present
    /// again. It takes step()'s `before`, and its `after` if there is one. Each substep gets the
    /// forces from outside step() that it had, and the same input from an Input that is kept.
    template <class Before, class... After>
    Frame rerun_from(std::uint64_t index, Before&& before, After&&... after) {
        Stepper& physics = between_frames("rerun_from");
        const std::uint64_t present = physics.totals().substeps;
        detail::Range{static_cast<double>(oldest()), static_cast<double>(present), ""}.require(
            "the substep to rerun from", static_cast<double>(index));
        detail::require_restorable(physics);
        if (index == present) {
            return {0, physics.alpha()};
        }
        Accumulator& time = Backstage::time_of(physics);
        const Backstage::Picture picture = Backstage::picture_of(time);
        const detail::OutsideForces waiting = detail::engine::outside_forces_of(physics);
        detail::Rerun rerun(states(), index, present);
        const auto prepare = Backstage::cues_of(physics).prepare.add(
            [&] { detail::engine::set_outside_forces(physics, rerun.next()); });

        past_->go_to(index);
        const detail::Finally go_on_waiting(
            [&] { detail::engine::set_outside_forces(physics, waiting); });
        Frame frame = physics.run_substeps(static_cast<int>(present - index), before, after...);
        if (!frame.stopped) {
            Backstage::show(time, picture);
            frame.alpha = physics.alpha();
        }
        return frame;
    }

    [[nodiscard]] std::uint64_t oldest() const {
        return past_->new_start().value_or(states().oldest());
    }
    [[nodiscard]] std::uint64_t newest() const {
        return past_->new_start().value_or(states().newest());
    }

    /// The memory that it takes. It sees what kept containers allocate, but not what other classes
    /// do.
    [[nodiscard]] std::size_t bytes() const { return states().bytes(); }

    /// At this cap the oldest states go. It is 256 MB at first. One state always stays.
    void set_max_bytes(std::size_t bytes) { past_->timeline.states.set_max_bytes(bytes); }

private:
    using Backstage = detail::Backstage;

    static double seconds_in(Elapsed length) {
        const double seconds = detail::is_endless(length) ? detail::unbounded : length.seconds();
        detail::Range{1e-9, detail::unbounded, "seconds"}.require("the history's length", seconds);
        return seconds;
    }

    [[nodiscard]] const detail::States& states() const { return past_->timeline.states; }

    /// The stepper, with its present state held.
    Stepper& between_frames(const std::string& call) {
        Stepper& physics = past_->stepper();
        if (Backstage::phase_of(physics) != detail::Phase::between_frames) {
            detail::fail_misuse("fixstep: " + call +
                                " was called during a substep; call it between frames");
        }
        past_->catch_up();
        return physics;
    }

    std::unique_ptr<detail::Past> past_;
};

}  // namespace fixstep
