#pragma once

#include <vector>

#include <fixstep/accumulator.hpp>
#include <fixstep/box2d/detail/body_internals.hpp>
#include <fixstep/box2d/detail/bounce_listener.hpp>
#include <fixstep/box2d/detail/drawn_poses.hpp>
#include <fixstep/box2d/detail/first_impact.hpp>
#include <fixstep/box2d/detail/force_store.hpp>
#include <fixstep/box2d/detail/motion.hpp>
#include <fixstep/box2d/detail/sensor_sweep.hpp>
#include <fixstep/box2d/pose_of.hpp>
#include <fixstep/detail/fail.hpp>
#include <fixstep/detail/finally.hpp>
#include <fixstep/frame.hpp>
#include <fixstep/pose.hpp>
#include <fixstep/settings.hpp>
#include <fixstep/stepping/controls.hpp>
#include <fixstep/stepping/detail/force_timeline.hpp>

namespace fixstep {

/// Runs a b2World in equal substeps, and says where to draw its bodies.
///
/// The game keeps its world, its contact listener and every userData. The world must outlive each
/// call of step(), and have one Stepper at a time; the destructor never touches it. For a new
/// world, assign a new Stepper between frames. It can be moved, but not copied.
///
/// A callback may create, destroy, move and push bodies, and use every member but step(),
/// run_substeps() and as_drawn(). step() and the other calls for time are in stepping/controls.hpp.
///
///     fixstep::Stepper physics(world);
///     physics.step(elapsed, [&](fixstep::Substep s) { update(s.dt); });  // each frame
///     draw(physics.draw_pose(*player));
class Stepper : public detail::Controls<Stepper> {
public:
    /// What as_drawn() returns.
    using Drawn = detail::DrawnScope;

    /// Throws std::invalid_argument for a setting out of range.
    explicit Stepper(b2World& world, Settings settings = {}) : Controls(settings), world_(&world) {}

    /// The same as Box2D's ApplyForceToCenter and ApplyTorque, for code that also serves Box2D 3.
    void apply_force(b2Body& body, b2Vec2 force) { body.ApplyForceToCenter(force, true); }
    void apply_torque(b2Body& body, float torque) { body.ApplyTorque(torque, true); }

    /// The body between its last two substeps, so up to one substep behind. A new body, and a
    /// position or an angle that the game has set since, are given as they are.
    [[nodiscard]] Pose draw_pose(const b2Body& body) const {
        const detail::Motion* motion = drawn_.are_in() ? nullptr : stores_.poses.find(body);
        return motion != nullptr ? detail::pose_during(*motion, body, alpha()) : pose_of(body);
    }

    /// Where the body is now, with no lag: moved on by its velocity for alpha() of a substep, but
    /// no further than its first impact. It changes no physics.
    [[nodiscard]] Pose predicted_pose(const b2Body& body) const {
        const auto course = [this](const b2Body& any) {
            return detail::course_of(any, drawn_.true_pose(any, stores_.poses),
                                     any.IsEnabled() ? substep_length() : 0);
        };
        return course(body).at(
            detail::share_before_impact(body, course, static_cast<float>(alpha())));
    }

    /// While the result lives, Box2D itself gives every body's draw_pose, so drawing code,
    /// DebugDraw and mouse picking need no change. Then the true poses are back, bit for bit. The
    /// stepper and the world must outlive it. Throws std::logic_error in a callback.
    ///
    ///     const auto drawn = physics.as_drawn();
    ///     game.draw();
    [[nodiscard]] Drawn as_drawn() const {
        if (in_step() || world_->IsLocked()) {
            detail::fail_misuse(
                "fixstep: as_drawn was called during a substep; call it after step has returned");
        }
        return {drawn_, *world_, stores_.poses, alpha()};
    }

    /// For `after`: the sensors that `fixture` passed right through in this substep, in the order
    /// that it met them. Box2D's contact listener reports all others, and none of these.
    [[nodiscard]] std::vector<b2Fixture*> crossed_sensors(const b2Fixture& fixture) const {
        return stores_.sweep.crossed(fixture, stores_.poses,
                                     [](const b2Fixture& other) { return other.IsSensor(); });
    }

    /// As crossed_sensors, but for a `fixture` that is itself a sensor it gives solid fixtures too.
    /// So a bullet that is a sensor finds its wall.
    [[nodiscard]] std::vector<b2Fixture*> crossings(const b2Fixture& fixture) const {
        return stores_.sweep.crossed(fixture, stores_.poses, [&](const b2Fixture& other) {
            return fixture.IsSensor() || other.IsSensor();
        });
    }

private:
    friend class detail::Controls<Stepper>;
    friend struct detail::Backstage;

    /// All that a checkpoint keeps of the stepper.
    struct Stores {
        detail::PoseStore poses;
        detail::SensorSweep sweep;
        detail::ForceStore frame_forces{detail::Mark::frame_force};  // applied outside step()
        detail::ForceStore after_forces{detail::Mark::after_force};  // applied in `after`
        detail::ForceTimeline timeline;
    };

    [[nodiscard]] b2World& world() const { return *world_; }
    [[nodiscard]] bool is_busy() const { return world_->IsLocked() || drawn_.are_in(); }

    void begin_frame() {
        if (world_->IsLocked()) {
            detail::fail_misuse(
                "fixstep: step was called on a locked world: from a Box2D listener, or after one "
                "threw");
        }
        if (drawn_.are_in()) {
            detail::fail_misuse(
                "fixstep: step was called while the result of as_drawn still lives; put it and the "
                "drawing in braces of their own");
        }
        stores_.timeline.begin_frame(time_scale() == 0);
        stores_.frame_forces.lift(*world_, stores_.timeline);
    }

    template <class Before>
    void run_substep(Before& before, Substep substep) {
        stores_.after_forces.apply(*world_);
        stores_.frame_forces.apply(*world_);
        bool finished = false;
        const detail::Finally if_thrown([&] {
            if (!finished) {
                world_->ClearForces();  // the next frame starts this substep again
            }
        });
        before(substep);
        step_world(substep.dt);
        finished = true;
        stores_.after_forces.clear();
        stores_.frame_forces.end_substep();
        stores_.timeline.end_substep();
    }

    /// Forces are cleared in the pass that stores poses, so Box2D's own pass is off meanwhile.
    void step_world(float dt) {
        const detail::Finally restore([this, auto_clear = world_->GetAutoClearForces()] {
            world_->SetAutoClearForces(auto_clear);
        });
        world_->SetAutoClearForces(false);
        stores_.poses.before_step(*world_);
        const detail::BounceListener listener(*world_, stores_.sweep.begin_step());
        world_->Step(dt, settings().velocity_iterations, settings().position_iterations);
        stores_.poses.after_step([](b2Body& body) {
            detail::clear_force(body);
            detail::mark_sleep(body);
        });
    }

    /// Lifts what `after` applies, or the next frame would take it for one of its own forces.
    template <class After>
    Flow run_after(After& after, Substep substep) {
        const detail::Finally lift([this] { stores_.after_forces.lift(*world_); });
        return detail::call_for_flow(after, substep);
    }

    void forget() {
        drawn_.take_out(stores_.poses);
        stores_.poses.clear();
        stores_.timeline = {};
        stores_.frame_forces.clear();
        stores_.after_forces.clear();
    }

    b2World* world_;
    Stores stores_;
    mutable detail::DrawnPoses drawn_;
};

}  // namespace fixstep
