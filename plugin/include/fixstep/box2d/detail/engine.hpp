#pragma once

#include <fixstep/box2d/detail/body_internals.hpp>
#include <fixstep/box2d/detail/bounce_listener.hpp>
#include <fixstep/box2d/detail/drawn_poses.hpp>
#include <fixstep/box2d/detail/force_store.hpp>
#include <fixstep/box2d/detail/pose_store.hpp>
#include <fixstep/box2d/detail/sensor_sweep.hpp>
#include <fixstep/detail/fail.hpp>
#include <fixstep/detail/finally.hpp>
#include <fixstep/frame.hpp>
#include <fixstep/settings.hpp>
#include <fixstep/stepping/detail/force_timeline.hpp>
#include <fixstep/stepping/detail/simulation.hpp>
#include <fixstep/stepping/detail/timestep.hpp>

namespace fixstep::detail {

/// A b2World, and what a Stepper knows about it. A Simulation makes these calls, in this order.
struct Engine {
    explicit Engine(b2World& its_world) : world(its_world) {}

    void begin_frame(const Timestep& time) {
        if (world.IsLocked()) {
            fail_misuse(
                "fixstep: step was called on a locked world: from a Box2D listener, or after one "
                "threw");
        }
        if (drawn.are_in()) {
            fail_misuse(
                "fixstep: step was called while the result of as_drawn still lives; put it and the "
                "drawing in braces of their own");
        }
        timeline.begin_frame(time.time_scale() == 0);
        frame_forces.lift(world, timeline);
    }

    void begin_substep() {
        after_forces.apply(world);
        frame_forces.apply(world);
    }

    /// `before` threw, and the next frame starts this substep again.
    void cancel_substep() { world.ClearForces(); }

    /// Forces are cleared in the pass that stores poses, so Box2D's own pass is off meanwhile.
    void step(Substep substep, const Settings& settings) {
        const Finally restore([this, auto_clear = world.GetAutoClearForces()] {
            world.SetAutoClearForces(auto_clear);
        });
        world.SetAutoClearForces(false);
        poses.before_step(world);
        const BounceListener listener(world, sweep.begin_step());
        world.Step(substep.dt, settings.velocity_iterations, settings.position_iterations);
        poses.after_step([](b2Body& body) {
            clear_force(body);
            mark_sleep(body);
        });
        after_forces.clear();
        frame_forces.end_substep();
        timeline.end_substep();
    }

    /// Lifts what `after` applied, or the next frame would take it for one of its own forces.
    void end_after() { after_forces.lift(world); }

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
    ForceStore frame_forces{Mark::frame_force};  ///< Applied outside step().
    ForceStore after_forces{Mark::after_force};  ///< Applied in `after`.
    ForceTimeline timeline;
};

using Simulation = SimulationOf<Engine>;

}  // namespace fixstep::detail
