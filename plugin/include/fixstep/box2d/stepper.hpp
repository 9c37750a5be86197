#pragma once

#include <memory>
#include <vector>

#include <fixstep/box2d/pose_of.hpp>
#include <fixstep/detail/base/fail.hpp>
#include <fixstep/detail/box2d2/box2d_2.hpp>
#include <fixstep/detail/box2d2/drawn_poses.hpp>
#include <fixstep/detail/box2d2/engine.hpp>
#include <fixstep/detail/box2d2/first_impact.hpp>
#include <fixstep/detail/box2d2/motion.hpp>
#include <fixstep/detail/loop/controls.hpp>
#include <fixstep/detail/loop/phase.hpp>
#include <fixstep/pose.hpp>
#include <fixstep/settings.hpp>

namespace fixstep {

/// Runs a b2World in equal substeps, and says where to draw its bodies.
///
/// The game keeps its world, its contact listener and every userData. The world must outlive each
/// call of step(), and have one Stepper at a time; the destructor never touches it. For a new
/// world, assign a new Stepper. It can be moved, but not copied.
///
/// The game's code may create, destroy, move and push bodies, and use every member but update(),
/// step(), run_substeps() and as_drawn(). update() is in stepping/controls.hpp, and the calls for
/// time are in stepping/time_controls.hpp.
///
///     fixstep::Stepper physics(world);
///     physics.update(elapsed, [&](fixstep::Substep s) { update(s.dt); });  // each frame
///     physics.step_world();                                               // inside that update
///     draw(physics.draw_pose(*player));
class Stepper : public detail::Controls<detail::Simulation> {
public:
    /// What as_drawn() returns.
    using Drawn = detail::DrawnScope;

    /// Throws std::invalid_argument for a setting out of range.
    explicit Stepper(b2World& world, Settings settings = {})
        : Controls(std::make_shared<detail::Simulation>(world, settings)) {}

    /// The same as Box2D's ApplyForceToCenter and ApplyTorque, for code that also serves Box2D 3.
    void apply_force(b2Body& body, b2Vec2 force) { body.ApplyForceToCenter(force, true); }
    void apply_torque(b2Body& body, float torque) { body.ApplyTorque(torque, true); }

    /// The body between its last two substeps, so up to one substep behind. A new body, and a
    /// position or an angle that the game has set since, are given as they are.
    [[nodiscard]] Pose draw_pose(const b2Body& body) const {
        const detail::Motion* motion =
            engine().drawn.are_in() ? nullptr : engine().poses.find(body);
        return motion != nullptr ? engine().poses.pose_during(*motion, body, alpha())
                                 : pose_of(body);
    }

    /// Where the body is now, with no lag: moved on by its velocity for alpha() of a substep, but
    /// no further than its first impact. It changes no physics.
    [[nodiscard]] Pose predicted_pose(const b2Body& body) const {
        const auto course = [this](const b2Body& any) {
            return detail::course_of(any, engine().drawn.true_pose(any, engine().poses),
                                     detail::is_enabled(any) ? next_step_length() : 0);
        };
        return course(body).at(detail::share_before_impact(body, course, share_of_next_step()));
    }

    /// While the result lives, Box2D itself gives every body's draw_pose, so drawing code,
    /// DebugDraw and mouse picking need no change. Then the true poses are back, bit for bit. The
    /// stepper and the world must outlive it. Throws std::logic_error in a callback.
    ///
    ///     const auto drawn = physics.as_drawn();
    ///     game.draw();
    [[nodiscard]] Drawn as_drawn() const {
        if (simulation().time.phase() != detail::Phase::between_frames ||
            engine().world.IsLocked()) {
            detail::fail_misuse(
                "fixstep: as_drawn was called during a substep; call it after update has returned");
        }
        return {engine().drawn, engine().world, engine().poses, alpha()};
    }

    /// After step_world(): the sensors that `fixture` passed right through in that step, in the
    /// order that it met them. Box2D's contact listener reports all others, and none of these.
    [[nodiscard]] std::vector<b2Fixture*> crossed_sensors(const b2Fixture& fixture) const {
        simulation().require_step_world("crossed_sensors");
        return engine().sweep.crossed(fixture, engine().poses,
                                      [](const b2Fixture& other) { return other.IsSensor(); });
    }

    /// As crossed_sensors, but for a `fixture` that is itself a sensor it gives solid fixtures too.
    /// So a bullet that is a sensor finds its wall.
    [[nodiscard]] std::vector<b2Fixture*> crossings(const b2Fixture& fixture) const {
        simulation().require_step_world("crossings");
        return engine().sweep.crossed(fixture, engine().poses, [&](const b2Fixture& other) {
            return fixture.IsSensor() || other.IsSensor();
        });
    }
};

}  // namespace fixstep
