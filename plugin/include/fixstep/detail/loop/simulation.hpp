#pragma once

#include <cassert>
#include <string>
#include <type_traits>
#include <utility>

#include <fixstep/detail/base/callback.hpp>
#include <fixstep/detail/base/fail.hpp>
#include <fixstep/detail/base/finally.hpp>
#include <fixstep/detail/loop/loop.hpp>
#include <fixstep/detail/loop/moment.hpp>
#include <fixstep/detail/loop/phase.hpp>
#include <fixstep/detail/loop/rider.hpp>
#include <fixstep/detail/loop/substep_kind.hpp>
#include <fixstep/detail/loop/timestep.hpp>
#include <fixstep/frame.hpp>
#include <fixstep/settings.hpp>

namespace fixstep::detail {

/// All that a Stepper holds: a loop, and the Engine that steps its version of Box2D. It puts the
/// engine's calls in order around the game's code.
///
/// That code may replace the stepper, which closes the loop. The world may then be gone too.
template <class Engine>
class SimulationOf : public Loop {
public:
    template <class World>
    SimulationOf(World& world, Settings settings) : Loop(Timestep(settings)), engine(world) {}

    /// One frame, of an Elapsed or an Exactly. `work(substep)` calls run_update or run_callbacks.
    template <class Amount, class Work>
    Frame run_frame(Amount amount, Work work) {
        const auto begin = [this] {
            regain_world();
            engine.begin_frame(time);
        };
        return run(amount, begin, work);
    }

    /// One substep of Stepper::update.
    template <class Update>
    Flow run_update(Substep substep, Update& update) {
        return run_substep(substep, SubstepKind::update, [&] {
            const Flow flow = call_for_flow(update, substep);
            is_in_update_ = false;
            set_may_have_lost_world(flow == Flow::stop);
            if (is_in_substep() && may_touch_world()) {
                tell(&Rider::prepare_world_step);
            }
            return is_closed() ? Flow::stop : flow;
        });
    }

    /// One substep of Stepper::step. There is one `after`, or none.
    template <class Before, class... After>
    Flow run_callbacks(Substep substep, Before& before, After&... after) {
        static_assert(std::is_void_v<std::invoke_result_t<Before&, Substep&>>,
                      "`before` must return void; only `after` can return a fixstep::Flow");
        return run_substep(substep, SubstepKind::callbacks, [&] {
            before(substep);
            step();
            Flow flow = is_closed() ? Flow::stop : Flow::proceed;
            may_have_left_forces_ = sizeof...(After) > 0;
            if (!is_closed()) {
                ((flow = call_for_flow(after, substep)), ...);
            }
            return flow;
        });
    }

    void step_world() {
        if (time.phase() == Phase::between_frames && !is_after_substep()) {
            const auto update = [this](Substep) { step(); };
            run_frame(Exactly(1), [&](Substep substep) { return run_update(substep, update); });
        } else if (is_in_update_ && !engine.is_busy()) {
            step();
        } else {
            fail_misuse(
                "fixstep: step_world was called from a callback of step, a watch or a listener; "
                "call it from the function that you give to update");
        }
    }

    /// That of the substep which is running, or else of the last one.
    [[nodiscard]] SubstepKind kind() const { return kind_; }
    [[nodiscard]] bool is_in_update() const { return is_in_update_; }

    /// The seconds by which the next substep will step the world, if it does as the last one did.
    [[nodiscard]] float next_step_length() const {
        return static_cast<float>(steps_in_last_substep_ / time.settings().substep_hz);
    }

    /// How far along that step the present is. A body that has just bounced would be inside its
    /// wall below 0, where smoothing can take alpha.
    [[nodiscard]] float share_of_next_step() const {
        return time.alpha() > 0 ? static_cast<float>(time.alpha()) : 0;
    }

    /// For a `call` that tells of the last step. Throws std::logic_error if fixstep didn't see
    /// that.
    void require_step_world(const char* call) const {
        if (was_stepped_by_game_ || is_stepped_by_game()) {
            fail_misuse(std::string("fixstep: ") + call +
                        " needs step_world, but the update steps Box2D itself; write "
                        "physics.step_world() in place of that step");
        }
    }

    /// The game has made a call that shows that its world is still there.
    void regain_world() {
        if (may_have_lost_world()) {
            set_may_have_lost_world(false);
            engine.lift_forces();
        }
    }

    /// A restore ends the substep that it comes in. `restore_world()` returns the moment.
    template <class RestoreWorld>
    void restore(RestoreWorld restore_world) {
        assert(is_in_update_ || !is_in_substep());
        if (is_in_update_) {
            count_unless_stepped();
        }
        const Moment moment = restore_world();
        steps_ = 0;
        if (is_in_update_) {
            engine.watch_for_games_step();
        }
        go_to(moment);
    }

    Engine engine;

private:
    template <class GamesCode>
    Flow run_substep(Substep substep, SubstepKind kind, GamesCode games_code) {
        substep_ = substep;
        kind_ = kind;
        is_in_update_ = kind == SubstepKind::update;
        steps_ = 0;
        may_have_left_forces_ = true;
        engine.begin_substep(kind);
        bool has_returned = false;
        const Finally leave([&] { leave_substep(has_returned); });
        const Flow flow = games_code();
        has_returned = true;
        return flow;
    }

    void step() {
        // A listener mustn't step again.
        const Finally go_on([this, was = std::exchange(is_in_update_, false)] {  //
            is_in_update_ = was;
        });
        tell(&Rider::prepare_world_step);
        if (is_closed()) {
            return;
        }
        engine.step(substep_, time.settings(), kind_, steps_ > 0);
        was_stepped_by_game_ = false;
        steps_in_last_substep_ = ++steps_;
        if (steps_ == 1) {
            count_step();
        }
    }

    /// For the first step of a substep, or the first after a restore.
    void count_step() {
        if (is_in_substep()) {
            engine.spend_forces();
            end_substep();
        } else {
            end_restored_substep();
        }
    }

    /// An update that doesn't call step_world leaves the world standing, or steps it itself.
    void count_unless_stepped() {
        const bool by_game = is_stepped_by_game();
        if (steps_ == 0 && (is_in_substep() || by_game)) {
            was_stepped_by_game_ = by_game;
            steps_in_last_substep_ = 0;
            engine.skip_step();
            count_step();
        }
    }

    void leave_substep(bool has_returned) {
        is_in_update_ = false;
        if (is_closed()) {
            return;
        }
        if (!has_returned && is_in_substep() && !is_stepped_by_game()) {
            engine.cancel_substep();
            return;
        }
        count_unless_stepped();
        if (may_touch_world() && may_have_left_forces_) {
            engine.lift_forces();
        }
    }

    [[nodiscard]] bool may_touch_world() const { return !is_closed() && !may_have_lost_world(); }

    [[nodiscard]] bool is_stepped_by_game() const {
        return steps_ == 0 && may_touch_world() && engine.has_games_step();
    }

    // Of the substep that is running, or else of the last one.
    Substep substep_;
    SubstepKind kind_ = SubstepKind::callbacks;
    int steps_ = 0;                     // by fixstep, since it began or was restored
    bool is_in_update_ = false;         // the update's own code is running
    bool may_have_left_forces_ = true;  // on the bodies, after the step

    int steps_in_last_substep_ = 1;
    bool was_stepped_by_game_ = false;
};

}  // namespace fixstep::detail
