#pragma once

#include <functional>
#include <memory>
#include <utility>
#include <vector>

#include <fixstep/detail/box2d/version.hpp>
#include <fixstep/detail/loop/loop.hpp>
#include <fixstep/elapsed.hpp>
#include <fixstep/frame.hpp>
#include <fixstep/pose.hpp>
#include <fixstep/settings.hpp>
#include <fixstep/time_controls.hpp>

#if FIXSTEP_BOX2D_VERSION < 30
#include <fixstep/detail/box2d2/body_calls.hpp>
#include <fixstep/detail/box2d2/drawn_poses.hpp>
#include <fixstep/detail/box2d2/engine.hpp>
#else
#include <fixstep/box2d3/events.hpp>
#include <fixstep/detail/box2d3/body_calls.hpp>
#include <fixstep/detail/box2d3/engine.hpp>
#endif

namespace fixstep {
#if FIXSTEP_BOX2D_VERSION >= 30
inline namespace box2d3 {  // so that one program can have both
#endif

/// Runs a Box2D world in equal substeps, and says where to draw its bodies.
///
///     fixstep::Stepper physics(world);
///     physics.update(elapsed, [&](fixstep::Substep s) { update(s.dt); });  // each frame
///     physics.step_world();                                               // inside that update
///     draw(physics.draw_pose(*player));
///
/// On Box2D 2 a world, a body and a shape are a b2World&, a b2Body& and a b2Fixture&. On Box2D 3
/// they are ids. The calls for time, such as set_time_scale(), are in time_controls.hpp.
///
/// The game keeps its world, its contact listener and every userData. The world must outlive each
/// frame, and have one Stepper at a time. For a new world, assign a new Stepper. It can be moved,
/// but not copied. In a substep, the game may create, destroy, move and push bodies, and use every
/// member but update(), step(), run_substeps() and as_drawn().
class Stepper : public detail::TimeControls {
public:
    /// Throws std::invalid_argument for a setting out of range.
    explicit Stepper(detail::WorldRef world, Settings settings = {})
        : TimeControls(std::make_shared<detail::Simulation>(world, settings)) {}

    /// Call once a frame. `update(Substep)` is the game's whole update, and returns void or Flow.
    /// It runs once for each substep that is due, and everything in it is as in a plain loop.
    template <class Update>
    Frame update(Elapsed elapsed, Update&& update) {
        const auto physics = simulation_of(*this);  // the update may replace this stepper
        return physics->run_frame(
            elapsed, [&](Substep substep) { return physics->run_update(substep, update); });
    }

    /// Call it in that update, in place of Box2D's step. Its numbers come from the settings.
    /// Between frames it is a substep of its own. Throws std::logic_error in a callback of step(),
    /// in a watch and in a listener.
    void step_world() {  // NOLINT(readability-make-member-function-const): it changes the game
        simulation_of(*this)->step_world();
    }

    /// In place of update(), for a world with no logic. The forces of this frame act on each of its
    /// substeps, but a sudden, strong one acts once. If it has none, they wait for the next frame
    /// that has one. Throws std::logic_error inside another step().
    Frame step(Elapsed elapsed) {
        return step(elapsed, [](Substep) {});
    }

    /// `before(Substep)` runs before each step of the world. Its forces act for that substep.
    template <class Before>
    Frame step(Elapsed elapsed, Before&& before) {
        return run_callbacks(elapsed, before);
    }

    /// `after(Substep)` runs after each step of the world, and returns void or Flow. Its forces
    /// act for the next substep. If a callback throws, finished substeps stand.
    template <class Before, class After>
    Frame step(Elapsed elapsed, Before&& before, After&& after) {
        return run_callbacks(elapsed, before, after);
    }

    /// Runs exactly `count` substeps now, as one frame: to settle a level, on a server, or in a
    /// test. It works while paused, has no cap, and leaves the waiting time as it is.
    Frame run_substeps(int count) {
        return run_substeps(count, [](Substep) {});
    }

    template <class Before>
    Frame run_substeps(int count, Before&& before) {
        return run_callbacks(detail::Exactly(count), before);
    }

    template <class Before, class After>
    Frame run_substeps(int count, Before&& before, After&& after) {
        return run_callbacks(detail::Exactly(count), before, after);
    }

    /// Assign `{}` to end it early. It can be copied, and the watch lives as long as any copy.
    using Watch = std::shared_ptr<const void>;

    /// While the result lives, `look()` runs after each substep, when the game's code has returned.
    /// One that is made in a callback starts with the next substep. One that outlives its stepper,
    /// or whose stepper is replaced, does nothing.
    ///
    ///     const auto watch = physics.watch([&] { record(fixstep::checksum(world)); });
    [[nodiscard]] Watch watch(std::function<void()> look) {
        return simulation().watch(std::move(look));
    }

    /// For a new level: as Accumulator::reset, and forgets poses and forces too.
    void reset() {
        simulation().reset();
        simulation().engine.forget();
    }

    /// A force at the centre of mass, or a torque. They wake the body. Between frames on Box2D 3,
    /// use these in place of Box2D's own calls, whose effect would depend on the frame rate.
    void apply_force(detail::BodyRef body, b2Vec2 force) {
        detail::apply_force(simulation(), body, force);
    }
    void apply_torque(detail::BodyRef body, float torque) {
        detail::apply_torque(simulation(), body, torque);
    }

    /// The body between its last two substeps, so up to one substep behind. A new body, and a
    /// position or an angle that the game has set since, are given as they are. The angle isn't
    /// wrapped, so it doesn't jump at half a turn.
    [[nodiscard]] Pose draw_pose(detail::ConstBodyRef body) const {
        return detail::draw_pose(simulation(), body);
    }

    /// Where the body is now, with no lag: moved on by its velocity for alpha() of a substep, but
    /// no further than its first impact. It changes no physics.
    [[nodiscard]] Pose predicted_pose(detail::ConstBodyRef body) const {
        return detail::predicted_pose(simulation(), body);
    }

    /// After step_world(): the sensors that `shape` passed right through in that step, in the order
    /// that it met them. Box2D reports all others, and none of these. On Box2D 3, both shapes need
    /// `enableSensorEvents`.
    [[nodiscard]] std::vector<detail::ShapeHandle> crossed_sensors(detail::ShapeRef shape) const {
        simulation().require_step_world("crossed_sensors");
        return detail::crossed_sensors(simulation(), shape);
    }

    /// As crossed_sensors, but for a `shape` that is itself a sensor it gives solid shapes too. So
    /// a bullet that is a sensor finds its wall.
    [[nodiscard]] std::vector<detail::ShapeHandle> crossings(detail::ShapeRef shape) const {
        simulation().require_step_world("crossings");
        return detail::crossings(simulation(), shape);
    }

#if FIXSTEP_BOX2D_VERSION < 30
    /// What as_drawn() returns.
    using Drawn = detail::DrawnScope;

    /// While the result lives, Box2D itself gives every body's draw_pose, so drawing code,
    /// DebugDraw and mouse picking need no change. Then the true poses are back, bit for bit. The
    /// stepper and the world must outlive it. Throws std::logic_error in a callback.
    ///
    ///     const auto drawn = physics.as_drawn();
    ///     game.draw();
    [[nodiscard]] Drawn as_drawn() const {
        return detail::as_drawn(simulation());
    }
#else
    /// One batch for each step of the world in this frame, in order. They last until the next
    /// frame.
    [[nodiscard]] const std::vector<SubstepEvents>& events() const {
        simulation().require_step_world("events");
        return simulation().engine.events.batches();
    }
#endif

private:
    [[nodiscard]] detail::Simulation& simulation() const {
        return static_cast<detail::Simulation&>(*loop_of(*this));
    }

    friend std::shared_ptr<detail::Simulation> simulation_of(const Stepper& self) {
        return std::static_pointer_cast<detail::Simulation>(loop_of(self));
    }

    template <class Amount, class... Callbacks>
    Frame run_callbacks(Amount amount, Callbacks&... callbacks) {
        const auto physics = simulation_of(*this);  // a callback may replace this stepper
        return physics->run_frame(
            amount, [&](Substep substep) { return physics->run_callbacks(substep, callbacks...); });
    }
};

#if FIXSTEP_BOX2D_VERSION >= 30
}  // namespace box2d3
#endif
}  // namespace fixstep
