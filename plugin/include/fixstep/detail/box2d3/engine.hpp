#pragma once

#include <array>
#include <optional>

#include <fixstep/detail/base/fail.hpp>
#include <fixstep/detail/base/finally.hpp>
#include <fixstep/detail/box2d3/event_store.hpp>
#include <fixstep/detail/box2d3/force_store.hpp>
#include <fixstep/detail/box2d3/pose_store.hpp>
#include <fixstep/detail/box2d3/sensor_sweep.hpp>
#include <fixstep/detail/loop/simulation.hpp>
#include <fixstep/detail/loop/substep_kind.hpp>
#include <fixstep/detail/loop/timestep.hpp>
#include <fixstep/frame.hpp>
#include <fixstep/settings.hpp>

namespace fixstep::detail {
namespace box2d3 {

/// A Box2D 3 world, and what a Stepper knows about it. A Simulation makes these calls, in this
/// order.
struct Engine {
    explicit Engine(b2WorldId its_world) : world(its_world) {}

    void begin_frame(const Timestep& time) {
        if (!b2World_IsValid(world)) {
            fail_misuse(
                "fixstep: update or step was called on a world that is destroyed, or was never "
                "made");
        }
        forces.begin_frame(time.time_scale() == 0);
        events.begin_frame(time.cap(1));
    }

    void begin_substep(SubstepKind kind) {
        forces.begin_substep();
        if (kind == SubstepKind::update) {
            forces.apply();  // it may step the world itself
            watch_for_games_step();
        }
    }

    /// The game threw before the world stepped, and the next frame starts this substep again.
    void cancel_substep() {
        watched_profile_.reset();
        forces.take_back();
    }

    /// It `is_again` after the first step of a substep.
    void step(Substep substep, const Settings& settings, SubstepKind /*kind*/, bool is_again) {
        forces.apply();
        forces.end_step();
        poses.before_step(world, is_again);
        sweep.begin_step();
        const Finally leave([this] { is_stepping_ = false; });
        is_stepping_ = true;
        b2World_Step(world, substep.dt, settings.solver_steps);
        events.add(world, substep);
        poses.after_step(events.batches().back().bodies, substep.dt, settings.solver_steps);
    }

    /// In place of step(): every body is drawn where it is. The world may be gone.
    void skip_step() {
        forces.end_step();
        sweep.begin_step();
        if (b2World_IsValid(world)) {
            poses.before_step(world, false);
        }
    }

    /// The substep counts, so it has had the forces that waited for it.
    void spend_forces() { forces.end_substep(); }

    /// There is nothing to lift: a frame's forces never stand on the bodies between substeps.
    void lift_forces() { watched_profile_.reset(); }

    /// Box2D counts no steps, but each one writes how many nanoseconds its parts took.
    void watch_for_games_step() { watched_profile_ = profile(); }
    [[nodiscard]] bool has_games_step() const {
        return watched_profile_ && b2World_IsValid(world) && *watched_profile_ != profile();
    }

    /// For a reset. The events stay, since a game may start a new level while it reads them.
    void forget() {
        poses.clear();
        forces.clear();
    }

    [[nodiscard]] bool is_busy() const { return is_stepping_; }

    b2WorldId world;
    PoseStore poses;
    ForceStore forces;
    SensorSweep sweep;
    EventStore events;

private:
    using Profile = std::array<float, 4>;

    [[nodiscard]] Profile profile() const {
        const b2Profile times = b2World_GetProfile(world);
        return {times.step, times.pairs, times.collide, times.solve};
    }

    bool is_stepping_ = false;
    std::optional<Profile> watched_profile_;
};

}  // namespace box2d3

using Simulation = SimulationOf<box2d3::Engine>;

}  // namespace fixstep::detail
