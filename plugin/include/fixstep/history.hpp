#pragma once

// Going back in time, on Box2D 2.3, 2.4 and 3.2.

// First, so that on Box2D 3.1 its message is the only one.
#include <fixstep/history/checkpoint.hpp>

#include <cstddef>
#include <cstdint>
#include <memory>
#include <string>
#include <type_traits>
#include <utility>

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
#include <fixstep/history/detail/saved_game.hpp>
#include <fixstep/history/detail/saved_world.hpp>
#include <fixstep/history/detail/states.hpp>
#include <fixstep/keep.hpp>
#include <fixstep/stepping/detail/loop.hpp>
#include <fixstep/stepping/detail/outside_forces.hpp>
#include <fixstep/stepping/detail/phase.hpp>
#include <fixstep/stepping/detail/rider.hpp>
#include <fixstep/stepping/detail/timestep.hpp>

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
        : past_(std::make_shared<detail::Past>(
              simulation_of(physics), seconds_in(length),
              detail::as_keep_function(std::forward<State>(state)))) {
        loop_of(physics)->add(past_);
    }

    History(History&&) = default;
    History& operator=(History&&) = default;
    ~History() = default;

    /// This one doesn't compile. It says what to write.
    template <class Whole, class... State, std::enable_if_t<std::is_integral_v<Whole>, int> = 0>
    History(Stepper& physics, Whole /*length*/, State&&... /*state*/)
        : History(physics, Elapsed(detail::refuse_as_time<Whole>())) {}

    /// In place of step(): time runs backwards, at the time scale and under the cap, until the
    /// oldest state. The result's `substeps` is how many it went back.
    Frame rewind(Elapsed elapsed) {
        const auto physics = between_frames("rewind");
        detail::Timestep& time = physics->time;
        const std::uint64_t from = time.totals().substeps;
        const detail::Pace pace = physics->pace();
        const double seconds =
            pace.exactly ? 0 : elapsed.seconds() * time.time_scale() * pace.speed;
        if (seconds == 0 || from == oldest()) {
            return {0, time.alpha()};
        }
        const auto [index, alpha] =
            detail::rewound(states(), {from, time.alpha()}, seconds, time.cap(pace.speed));
        if (index != from) {
            past_->go_to(index);
        }
        time.stand_at({alpha, index == oldest()});
        return {static_cast<int>(from - index), alpha};
    }

    /// Back or forward. Later states stay until the next substep runs. Throws
    /// std::invalid_argument for an index that isn't held.
    void go_to(std::uint64_t index) {
        const auto physics = past_->simulation();
        if (index < oldest() || index > newest()) {
            detail::fail_argument("fixstep: substep " + std::to_string(index) +
                                  " isn't in the history, which holds " + std::to_string(oldest()) +
                                  " to " + std::to_string(newest()));
        }
        detail::require_restorable(*physics);
        past_->catch_up();
        past_->go_to(index);
    }

    /// A rollback, between frames: goes back, and runs the substeps from there to the present
    /// again. It takes step()'s `before`, and its `after` if there is one. Each substep gets the
    /// forces from outside step() that it had, and the same input from an Input that is kept.
    template <class Before, class... After>
    Frame rerun_from(std::uint64_t index, Before&& before, After&&... after) {
        const auto physics = between_frames("rerun_from");
        detail::Timestep& time = physics->time;
        const std::uint64_t present = time.totals().substeps;
        detail::Range{static_cast<double>(oldest()), static_cast<double>(present), ""}.require(
            "the substep to rerun from", static_cast<double>(index));
        detail::require_restorable(*physics);
        if (index == present) {
            return {0, time.alpha()};
        }
        const detail::Timestep::Picture picture = time.picture();
        const detail::OutsideForces waiting =
            detail::engine::outside_forces_of(physics->engine, detail::Phase::between_frames);
        const auto set_forces = [&](const detail::OutsideForces& forces) {
            if (!physics->is_closed()) {
                detail::engine::set_outside_forces(physics->engine, forces);
            }
        };
        const auto rerun = std::make_shared<detail::Rerun>(states(), index, present, set_forces);
        physics->add(rerun);

        past_->go_to(index);
        const detail::Finally go_on_waiting([&] { set_forces(waiting); });
        Frame frame = physics->run_frame(detail::Exactly(static_cast<int>(present - index)), before,
                                         after...);
        if (!frame.stopped) {
            time.show(picture);
            frame.alpha = time.alpha();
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
    static double seconds_in(Elapsed length) {
        const double seconds = detail::is_endless(length) ? detail::unbounded : length.seconds();
        detail::Range{1e-9, detail::unbounded, "seconds"}.require("the history's length", seconds);
        return seconds;
    }

    [[nodiscard]] const detail::States& states() const { return past_->timeline.states; }

    /// The stepper, with its present state held.
    std::shared_ptr<detail::Simulation> between_frames(const std::string& call) {
        auto physics = past_->simulation();
        if (physics->time.phase() != detail::Phase::between_frames) {
            detail::fail_misuse("fixstep: " + call +
                                " was called during a substep; call it between frames");
        }
        past_->catch_up();
        return physics;
    }

    std::shared_ptr<detail::Past> past_;
};

}  // namespace fixstep
