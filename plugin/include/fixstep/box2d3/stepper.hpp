#pragma once

#include <memory>
#include <vector>

#include <fixstep/box2d3/events.hpp>
#include <fixstep/box2d3/pose_of.hpp>
#include <fixstep/detail/box2d3/engine.hpp>
#include <fixstep/detail/box2d3/first_impact.hpp>
#include <fixstep/detail/box2d3/force_store.hpp>
#include <fixstep/detail/box2d3/pose_store.hpp>
#include <fixstep/detail/forces/push.hpp>
#include <fixstep/detail/geometry/course.hpp>
#include <fixstep/detail/loop/controls.hpp>
#include <fixstep/detail/loop/phase.hpp>
#include <fixstep/pose.hpp>
#include <fixstep/settings.hpp>

namespace fixstep {
inline namespace box2d3 {

/// Runs a Box2D 3 world in equal substeps, and says where to draw its bodies.
///
/// The game keeps its world and every userData. A world has one Stepper at a time, and the
/// destructor never touches it. For a new world, assign a new Stepper. It can be
/// moved, but not copied.
///
/// The game's code may create, destroy, move and push bodies, and use every member but update(),
/// step() and run_substeps(). update() is in stepping/controls.hpp, and the calls for time are in
/// stepping/time_controls.hpp.
///
///     fixstep::Stepper physics(world);
///     physics.update(elapsed, [&](fixstep::Substep s) { update(s.dt); });  // each frame
///     physics.step_world();                                               // inside that update
///     draw(physics.draw_pose(player));
class Stepper : public detail::Controls<detail::Simulation> {
public:
    /// Throws std::invalid_argument for a setting out of range.
    explicit Stepper(b2WorldId world, Settings settings = {})
        : Controls(std::make_shared<detail::Simulation>(world, settings)) {}

    /// A force at the centre of mass, or a torque. Between frames, use these in place of Box2D's
    /// own calls, whose effect would depend on the frame rate. They wake the body.
    void apply_force(b2BodyId body, b2Vec2 force) { push(body, {{force.x, force.y}, 0}); }
    void apply_torque(b2BodyId body, float torque) { push(body, {{}, torque}); }

    /// One batch for each step of the world in this frame, in order. They last until the next
    /// frame.
    [[nodiscard]] const std::vector<SubstepEvents>& events() const {
        simulation().require_step_world("events");
        return engine().events.batches();
    }

    /// The body between its last two substeps, so up to one substep behind. A new body, and a
    /// position or an angle that the game has set since, are given as they are. The angle isn't
    /// wrapped, so it doesn't jump at half a turn.
    [[nodiscard]] Pose draw_pose(b2BodyId body) const {
        return engine().poses.pose_during(body, alpha());
    }

    /// Where the body is now, with no lag: moved on by its velocity for alpha() of a substep, but
    /// no further than its first impact. It changes no physics.
    [[nodiscard]] Pose predicted_pose(b2BodyId body) const {
        detail::Course course = detail::box2d3::course_of(body, {}, next_step_length());
        course.start = detail::box2d3::PoseStore::pose_now(body, engine().poses.find(body));
        course.turn = detail::box2d3::turn_in_step(course.turn, settings().solver_steps);
        return course.at(detail::box2d3::share_before_impact(
            engine().world, body, engine().poses, next_step_length(), share_of_next_step()));
    }

    /// After step_world(): the sensors that `shape` passed right through in that step, in the order
    /// that it met them. Box2D's sensor events report all others, and none of these. As for those
    /// events, both shapes need `enableSensorEvents`.
    [[nodiscard]] std::vector<b2ShapeId> crossed_sensors(b2ShapeId shape) const {
        simulation().require_step_world("crossed_sensors");
        return engine().sweep.crossed(engine().world, shape, engine().poses,
                                      [](b2ShapeId other) { return b2Shape_IsSensor(other); });
    }

    /// As crossed_sensors, but for a `shape` that is itself a sensor it gives solid shapes too.
    /// So a bullet that is a sensor finds its wall.
    [[nodiscard]] std::vector<b2ShapeId> crossings(b2ShapeId shape) const {
        simulation().require_step_world("crossings");
        return engine().sweep.crossed(engine().world, shape, engine().poses, [&](b2ShapeId other) {
            return b2Shape_IsSensor(shape) || b2Shape_IsSensor(other);
        });
    }

private:
    void push(b2BodyId body, const detail::Push& push) {
        detail::box2d3::wake(body);
        if (simulation().time.phase() == detail::Phase::between_frames) {
            engine().forces.add_for_frame(body, push);
        } else {
            engine().forces.add_for_substep(body, push);
        }
        if (simulation().is_in_update()) {
            engine().forces.apply();  // it may step the world itself
        }
    }
};

}  // namespace box2d3
}  // namespace fixstep
