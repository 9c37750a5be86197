#pragma once

#include <fixstep/box2d3/detail/event_store.hpp>
#include <fixstep/box2d3/detail/force_store.hpp>
#include <fixstep/box2d3/detail/pose_store.hpp>
#include <fixstep/box2d3/detail/sensor_sweep.hpp>
#include <fixstep/detail/fail.hpp>
#include <fixstep/detail/finally.hpp>
#include <fixstep/frame.hpp>
#include <fixstep/settings.hpp>
#include <fixstep/stepping/detail/simulation.hpp>
#include <fixstep/stepping/detail/timestep.hpp>

namespace fixstep::detail {
namespace box2d3 {

/// A Box2D 3 world, and what a Stepper knows about it. A Simulation makes these calls, in this
/// order.
struct Engine {
    explicit Engine(b2WorldId its_world) : world(its_world) {}

    void begin_frame(const Timestep& time) {
        if (!b2World_IsValid(world)) {
            fail_misuse("fixstep: step was called on a world that is destroyed, or was never made");
        }
        forces.begin_frame(time.time_scale() == 0);
        events.begin_frame(time.cap(1));
    }

    void begin_substep() { forces.begin_substep(); }

    /// `before` threw, and the next frame starts this substep again.
    void cancel_substep() { forces.take_back(); }

    void step(Substep substep, const Settings& settings) {
        forces.apply();
        poses.before_step(world);
        sweep.begin_step();
        const Finally leave([this] { is_stepping = false; });
        is_stepping = true;
        b2World_Step(world, substep.dt, settings.solver_steps);
        events.add(world, substep);
        poses.after_step(events.batches().back().bodies, substep.dt, settings.solver_steps);
    }

    /// The forces of `after` are already where they wait.
    static void end_after() {}

    /// For a reset. The events stay, since a game may start a new level while it reads them.
    void forget() {
        poses.clear();
        forces.clear();
    }

    [[nodiscard]] bool is_busy() const { return is_stepping; }

    b2WorldId world;
    PoseStore poses;
    ForceStore forces;
    SensorSweep sweep;
    EventStore events;
    bool is_stepping = false;
};

}  // namespace box2d3

using Simulation = SimulationOf<box2d3::Engine>;

}  // namespace fixstep::detail
