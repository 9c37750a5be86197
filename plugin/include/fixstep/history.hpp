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
#include <fixstep/box2d/stepper.hpp>
#include <fixstep/detail/base/fail.hpp>
#include <fixstep/detail/base/finally.hpp>
#include <fixstep/detail/base/range.hpp>
#include <fixstep/detail/forces/outside_forces.hpp>
#include <fixstep/detail/history/as_keep_function.hpp>
#include <fixstep/detail/history/past.hpp>
#include <fixstep/detail/history/rerun.hpp>
#include <fixstep/detail/history/rewind.hpp>
#include <fixstep/detail/history/saved_game.hpp>
#include <fixstep/detail/history/saved_world.hpp>
#include <fixstep/detail/loop/loop.hpp>
#include <fixstep/detail/loop/phase.hpp>
#include <fixstep/detail/loop/rider.hpp>
#include <fixstep/detail/loop/substep_kind.hpp>
#include <fixstep/detail/loop/timestep.hpp>
#include <fixstep/elapsed.hpp>
#include <fixstep/frame.hpp>
#include <fixstep/keep.hpp>
#include <fixstep/settings.hpp>
#include <fixstep/time_controls.hpp>

namespace fixstep {

/// The last so many seconds of a world. It saves itself now, and after every substep. A state's
/// index is that of the substep which was about to begin.
///
/// Its states are all of one try. It starts again after a reset, and after a restore that doesn't
/// lead to one of them. It follows a stepper that is moved. Once that is gone or replaced, going
/// back throws std::logic_error. So does all that Checkpoint refuses.
///
///     fixstep::History history(physics, 10s, game);
///     if (rewinding) history.rewind(elapsed); else physics.update(elapsed, update);  // each frame
class History {
public:
    /// Throws std::invalid_argument unless `length` is above 0. It may be infinite.
    History(Stepper& physics, Elapsed length) : History(physics, length, detail::KeepFunction()) {}

    /// `state` is what goes back with the world: a variable that a fixstep::Keep takes, or a
    /// function that names several to one. They must outlive each call of the stepper and of the
    /// history.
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
    /// oldest state. In a pause it runs at normal speed. The result's `substeps` is how many it
    /// went back.
    Frame rewind(Elapsed elapsed) {
        const auto past = past_;
        const auto physics = between_frames("rewind");
        detail::Timestep& time = physics->time;
        const detail::Pace pace = physics->pace();
        const double scale = time.time_scale() > 0 ? time.time_scale() : 1;
        const double seconds = pace.exactly ? 0 : elapsed.seconds() * scale * pace.speed;
        const detail::Rewound from{time.totals().substeps, time.alpha()};
        const bool moves = seconds > 0 && from.index > oldest();
        const auto [index, alpha] =
            moves ? detail::rewound(past->states(), from, seconds, time.cap(pace.speed)) : from;

        past->go_to(index);  // also if it stays, so that this frame's forces don't pile up
        detail::engine::forget_events(physics->engine);
        if (moves) {
            time.stand_at({alpha, index == past->oldest()});
        }
        return {static_cast<int>(from.index - index), alpha};
    }

    /// Back or forward. Later states stay until the next substep runs. Throws
    /// std::invalid_argument for an index that isn't held.
    void go_to(std::uint64_t index) {
        const auto past = past_;  // going back may destroy this history's owner
        const auto physics = past->simulation();
        if (index < oldest() || index > newest()) {
            detail::fail_argument("fixstep: substep " + std::to_string(index) +
                                  " isn't in the history, which holds " + std::to_string(oldest()) +
                                  " to " + std::to_string(newest()));
        }
        detail::require_restorable(*physics);
        past->catch_up();
        past->go_to(index);
    }

    /// A rollback, between frames: goes back, and runs the substeps from there to the present
    /// again. It takes what ran them: the update, or step()'s `before` and its `after`. Each
    /// substep gets the forces from outside step() that it had, and the same input from an Input
    /// that is kept. If the game has changed the world in another way between frames, it throws
    /// std::logic_error.
    template <class First, class... After>
    Frame rerun_from(std::uint64_t index, First&& first, After&&... after) {
        const auto past = past_;
        const auto physics = between_frames("rerun_from");
        detail::Timestep& time = physics->time;
        const std::uint64_t present = time.totals().substeps;
        detail::Range{static_cast<double>(oldest()), static_cast<double>(present), ""}.require(
            "the substep to rerun from", static_cast<double>(index));
        detail::require_restorable(*physics);
        if (index == present) {
            return {0, time.alpha()};
        }
        require_no_change_from(index);
        const detail::Timestep::Picture picture = time.picture();
        const Settings settings = time.settings();
        const detail::OutsideForces waiting =
            detail::engine::outside_forces_of(physics->engine, detail::Phase::between_frames);

        past->go_to(index);
        const detail::Rerun::SetForces set_forces = detail::force_setter_for(physics);
        const auto rerun =
            std::make_shared<detail::Rerun>(past->states(), index, present, settings, set_forces);
        past->set_rerun(rerun);
        physics->add(rerun);
        const detail::Rerun::SetAside live_input(*rerun);
        const detail::Finally go_on_waiting([&] {
            set_forces(waiting);
            rerun->give_settings_back(*physics);
        });
        const auto run_substep = [&](Substep substep) {
            return run_again(*physics, substep, rerun->kind(), first, after...);
        };
        Frame frame =
            physics->run_frame(detail::Exactly(static_cast<int>(present - index)), run_substep);
        past->set_rerun(nullptr);
        if (!frame.stopped) {
            time.show(picture);
            frame.alpha = time.alpha();
        }
        return frame;
    }

    [[nodiscard]] std::uint64_t oldest() const { return past_->oldest(); }
    [[nodiscard]] std::uint64_t newest() const { return past_->newest(); }

    /// The memory that it takes. It sees what kept containers allocate, also inside plain structs,
    /// but not what other classes do.
    [[nodiscard]] std::size_t bytes() const { return past_->bytes(); }

    /// At this cap the oldest states go. It is 256 MB at first. One state always stays.
    void set_max_bytes(std::size_t bytes) { past_->set_max_bytes(bytes); }

private:
    static double seconds_in(Elapsed length) {
        const double seconds = detail::is_endless(length) ? detail::unbounded : length.seconds();
        detail::Range{1e-9, detail::unbounded, "seconds"}.require("the history's length", seconds);
        return seconds;
    }

    /// One function runs as its substep ran: as a whole update, or as `before`.
    template <class First, class... After>
    static Flow run_again(detail::Simulation& physics, Substep substep,
                          [[maybe_unused]] detail::SubstepKind kind, First& first,
                          After&... after) {
        if constexpr (sizeof...(After) > 0) {
            return physics.run_callbacks(substep, first, after...);
        } else if constexpr (std::is_void_v<std::invoke_result_t<First&, Substep&>>) {
            return kind == detail::SubstepKind::update ? physics.run_update(substep, first)
                                                       : physics.run_callbacks(substep, first);
        } else {
            return physics.run_update(substep, first);  // no `before` returns a Flow
        }
    }

    void require_no_change_from(std::uint64_t index) const {
        if (const auto changed = past_->first_change_from(index)) {
            detail::fail_misuse(
                "fixstep: the game changed the world between frames, before substep " +
                std::to_string(*changed) +
                ", and a rerun would lose that. Apply impulses, and make, move and destroy bodies, "
                "in your update, or in `before` or `after`");
        }
    }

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
