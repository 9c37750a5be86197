#pragma once

#include <cmath>

#include <fixstep/detail/base/fail.hpp>
#include <fixstep/detail/base/finally.hpp>
#include <fixstep/detail/box2d2/body_internals.hpp>
#include <fixstep/detail/box2d2/bounce_listener.hpp>
#include <fixstep/detail/box2d2/drawn_poses.hpp>
#include <fixstep/detail/box2d2/force_store.hpp>
#include <fixstep/detail/box2d2/pose_store.hpp>
#include <fixstep/detail/box2d2/sensor_sweep.hpp>
#include <fixstep/detail/forces/force_timeline.hpp>
#include <fixstep/detail/loop/simulation.hpp>
#include <fixstep/detail/loop/substep_kind.hpp>
#include <fixstep/detail/loop/timestep.hpp>
#include <fixstep/frame.hpp>
#include <fixstep/settings.hpp>

namespace fixstep::detail {

/// A b2World, and what a Stepper knows about it. A Simulation makes these calls, in this order.
struct Engine {
    explicit Engine(b2World& its_world) : world(its_world) {}

    void begin_frame(const Timestep& time) {
        if (world.IsLocked()) {
            fail_misuse(
                "fixstep: update or step was called on a locked world: from a Box2D listener, or "
                "after one threw");
        }
        if (drawn.are_in()) {
            fail_misuse(
                "fixstep: update or step was called while the result of as_drawn still lives; put "
                "it and the drawing in braces of their own");
        }
        timeline.begin_frame(time.time_scale() == 0);
        frame_forces.lift(world, timeline);
    }

    void begin_substep(SubstepKind kind) {
        after_forces.apply(world);
        frame_forces.apply(world);
        if (kind == SubstepKind::update) {
            watch_for_games_step();
        }
    }

    /// The game threw before the world stepped, and the next frame starts this substep again.
    void cancel_substep() {
        end_watch();
        world.ClearForces();
    }

    /// It `is_again` after the first step of a substep. Forces are cleared in the pass that stores
    /// poses, so Box2D's own pass is off meanwhile.
    void step(Substep substep, const Settings& settings, SubstepKind kind, bool is_again) {
        const bool auto_clear = world.GetAutoClearForces();
        const bool clears = auto_clear || kind == SubstepKind::callbacks;
        const Finally restore([&] { world.SetAutoClearForces(auto_clear); });
        world.SetAutoClearForces(false);
        poses.before_step(world, is_again);
        const BounceListener listener(world, sweep.begin_step());
        world.Step(substep.dt, settings.velocity_iterations, settings.position_iterations);
        poses.after_step([clears](b2Body& body) {
            if (clears) {
                clear_force(body);
            }
            mark_sleep(body);
        });
    }

    /// In place of step(): every body is drawn where it is. It doesn't touch the world.
    void skip_step() {
        sweep.begin_step().clear();
        poses.clear();
    }

    /// The substep counts, so it has had the forces that waited for it.
    void spend_forces() {
        after_forces.clear();
        frame_forces.end_substep();
        timeline.end_substep();
    }

    /// Lifts what the substep has left on the bodies, or the next frame would take it for one of
    /// its own forces.
    void lift_forces() {
        end_watch();
        after_forces.lift(world);
    }

    /// Box2D counts no steps, but each one writes how long it took. So a minus sign on that time
    /// lasts until the next.
    void watch_for_games_step() {
        time_of_step() = -std::abs(time_of_step());
        is_watching_ = true;
    }
    [[nodiscard]] bool has_games_step() const {
        return is_watching_ && !std::signbit(world.GetProfile().step);
    }

    /// For a reset.
    void forget() {
        drawn.take_out(poses);
        poses.clear();
        timeline = {};
        frame_forces.clear();
        after_forces.clear();
    }

    /// Whether Box2D is stepping, or holds the drawn poses.
    [[nodiscard]] bool is_busy() const { return world.IsLocked() || drawn.are_in(); }

    b2World& world;
    PoseStore poses;
    DrawnPoses drawn;
    SensorSweep sweep;
    ForceStore frame_forces{Mark::frame_force};  ///< Applied between frames.
    ForceStore after_forces{Mark::after_force};  ///< Applied after a substep's step.
    ForceTimeline timeline;

private:
    float& time_of_step() { return const_cast<b2Profile&>(world.GetProfile()).step; }

    void end_watch() {
        time_of_step() = std::abs(time_of_step());
        is_watching_ = false;
    }

    bool is_watching_ = false;
};

using Simulation = SimulationOf<Engine>;

}  // namespace fixstep::detail
