#pragma once

#include <vector>

#include <fixstep/accumulator.hpp>
#include <fixstep/box2d3/detail/event_store.hpp>
#include <fixstep/box2d3/detail/first_impact.hpp>
#include <fixstep/box2d3/detail/force_store.hpp>
#include <fixstep/box2d3/detail/pose_store.hpp>
#include <fixstep/box2d3/detail/sensor_sweep.hpp>
#include <fixstep/box2d3/events.hpp>
#include <fixstep/box2d3/pose_of.hpp>
#include <fixstep/detail/fail.hpp>
#include <fixstep/detail/finally.hpp>
#include <fixstep/frame.hpp>
#include <fixstep/pose.hpp>
#include <fixstep/settings.hpp>
#include <fixstep/stepping/controls.hpp>
#include <fixstep/stepping/detail/course.hpp>
#include <fixstep/stepping/detail/push.hpp>

namespace fixstep {
inline namespace box2d3 {

/// Runs a Box2D 3 world in equal substeps, and says where to draw its bodies.
///
/// The game keeps its world and every userData. A world has one Stepper at a time, and the
/// destructor never touches it. For a new world, assign a new Stepper between frames. It can be
/// moved, but not copied.
///
/// A callback may create, destroy, move and push bodies, and use every member but step() and
/// run_substeps(). step() and the other calls for time are in stepping/controls.hpp.
///
///     fixstep::Stepper physics(world);
///     physics.step(elapsed, [&](fixstep::Substep s) { update(s.dt); });  // each frame
///     draw(physics.draw_pose(player));
class Stepper : public detail::Controls<Stepper> {
public:
    /// Throws std::invalid_argument for a setting out of range.
    explicit Stepper(b2WorldId world, Settings settings = {}) : Controls(settings), world_(world) {}

    /// A force at the centre of mass, or a torque. Outside step(), use these in place of Box2D's
    /// own calls, whose effect would depend on the frame rate. They wake the body.
    void apply_force(b2BodyId body, b2Vec2 force) { push(body, {{force.x, force.y}, 0}); }
    void apply_torque(b2BodyId body, float torque) { push(body, {{}, torque}); }

    /// One batch for each substep of the frame, in order. They last until the next step().
    [[nodiscard]] const std::vector<SubstepEvents>& events() const { return events_.batches(); }

    /// The body between its last two substeps, so up to one substep behind. A new body, and a
    /// position or an angle that the game has set since, are given as they are. The angle isn't
    /// wrapped, so it doesn't jump at half a turn.
    [[nodiscard]] Pose draw_pose(b2BodyId body) const {
        return stores_.poses.pose_during(body, alpha());
    }

    /// Where the body is now, with no lag: moved on by its velocity for alpha() of a substep, but
    /// no further than its first impact. It changes no physics.
    [[nodiscard]] Pose predicted_pose(b2BodyId body) const {
        detail::Course course = detail::box2d3::course_of(body, {}, substep_length());
        course.start = detail::box2d3::PoseStore::pose_now(body, stores_.poses.find(body));
        course.turn = detail::box2d3::turn_in_step(course.turn, settings().solver_steps);
        return course.at(detail::box2d3::share_before_impact(
            world_, body, stores_.poses, substep_length(), static_cast<float>(alpha())));
    }

    /// For `after`: the sensors that `shape` passed right through in this substep, in the order
    /// that it met them. Box2D's sensor events report all others, and none of these. As for those
    /// events, both shapes need `enableSensorEvents`.
    [[nodiscard]] std::vector<b2ShapeId> crossed_sensors(b2ShapeId shape) const {
        return stores_.sweep.crossed(world_, shape, stores_.poses,
                                     [](b2ShapeId other) { return b2Shape_IsSensor(other); });
    }

    /// As crossed_sensors, but for a `shape` that is itself a sensor it gives solid shapes too.
    /// So a bullet that is a sensor finds its wall.
    [[nodiscard]] std::vector<b2ShapeId> crossings(b2ShapeId shape) const {
        return stores_.sweep.crossed(world_, shape, stores_.poses, [&](b2ShapeId other) {
            return b2Shape_IsSensor(shape) || b2Shape_IsSensor(other);
        });
    }

private:
    friend class detail::Controls<Stepper>;
    friend struct detail::Backstage;

    /// All that a checkpoint keeps of the stepper.
    struct Stores {
        detail::box2d3::PoseStore poses;
        detail::box2d3::ForceStore forces;
        detail::box2d3::SensorSweep sweep;
    };

    [[nodiscard]] b2WorldId world() const { return world_; }
    [[nodiscard]] bool is_busy() const { return is_stepping_; }

    void push(b2BodyId body, const detail::Push& push) {
        detail::box2d3::wake(body);
        if (in_step()) {
            stores_.forces.add_for_substep(body, push);
        } else {
            stores_.forces.add_for_frame(body, push);
        }
    }

    void begin_frame() {
        if (!b2World_IsValid(world_)) {
            detail::fail_misuse(
                "fixstep: step was called on a world that is destroyed, or was never made");
        }
        stores_.forces.begin_frame(time_scale() == 0);
        events_.begin_frame(settings().max_substeps);
    }

    template <class Before>
    void run_substep(Before& before, Substep substep) {
        // If `before` throws, the next frame starts this substep again.
        stores_.forces.begin_substep();
        const detail::Finally leave([this] {
            stores_.forces.take_back();
            is_stepping_ = false;
        });
        before(substep);

        stores_.forces.apply();
        stores_.poses.before_step(world_);
        stores_.sweep.begin_step();
        is_stepping_ = true;
        b2World_Step(world_, substep.dt, settings().solver_steps);
        events_.add(world_, substep);
        stores_.poses.after_step(events().back().bodies, substep.dt, settings().solver_steps);
    }

    template <class After>
    Flow run_after(After& after, Substep substep) {
        return detail::call_for_flow(after, substep);
    }

    /// The events stay, since a game may start a new level while it reads them.
    void forget() {
        stores_.poses.clear();
        stores_.forces.clear();
    }

    b2WorldId world_;
    Stores stores_;
    detail::box2d3::EventStore events_;
    bool is_stepping_ = false;
};

}  // namespace box2d3
}  // namespace fixstep
