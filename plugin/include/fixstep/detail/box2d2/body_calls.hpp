#pragma once

// A Stepper's calls about bodies and fixtures, on Box2D 2. stepper.hpp explains them.

#include <vector>

#include <fixstep/box2d/pose_of.hpp>
#include <fixstep/detail/base/fail.hpp>
#include <fixstep/detail/box2d2/box2d_2.hpp>
#include <fixstep/detail/box2d2/drawn_poses.hpp>
#include <fixstep/detail/box2d2/engine.hpp>
#include <fixstep/detail/box2d2/first_impact.hpp>
#include <fixstep/detail/box2d2/motion.hpp>
#include <fixstep/detail/loop/phase.hpp>
#include <fixstep/pose.hpp>

namespace fixstep::detail {

using WorldRef = b2World&;
using BodyRef = b2Body&;
using ConstBodyRef = const b2Body&;
using ShapeRef = const b2Fixture&;
using ShapeHandle = b2Fixture*;

inline void apply_force(Simulation& /*physics*/, b2Body& body, b2Vec2 force) {
    body.ApplyForceToCenter(force, true);
}

inline void apply_torque(Simulation& /*physics*/, b2Body& body, float torque) {
    body.ApplyTorque(torque, true);
}

inline Pose draw_pose(const Simulation& physics, const b2Body& body) {
    const Engine& engine = physics.engine;
    const Motion* motion = engine.drawn.are_in() ? nullptr : engine.poses.find(body);
    return motion != nullptr ? engine.poses.pose_during(*motion, body, physics.time.alpha())
                             : pose_of(body);
}

inline Pose predicted_pose(const Simulation& physics, const b2Body& body) {
    const auto course = [&](const b2Body& any) {
        return course_of(any, physics.engine.drawn.true_pose(any, physics.engine.poses),
                         is_enabled(any) ? physics.next_step_length() : 0);
    };
    return course(body).at(share_before_impact(body, course, physics.share_of_next_step()));
}

inline DrawnScope as_drawn(Simulation& physics) {
    Engine& engine = physics.engine;
    if (physics.time.phase() != Phase::between_frames || engine.world.IsLocked()) {
        fail_misuse(
            "fixstep: as_drawn was called during a substep; call it after update has returned");
    }
    return {engine.drawn, engine.world, engine.poses, physics.time.alpha()};
}

inline std::vector<b2Fixture*> crossed_sensors(Simulation& physics, const b2Fixture& fixture) {
    const auto is_sensor = [](const b2Fixture& other) { return other.IsSensor(); };
    return physics.engine.sweep.crossed(fixture, physics.engine.poses, is_sensor);
}

inline std::vector<b2Fixture*> crossings(Simulation& physics, const b2Fixture& fixture) {
    const auto counts = [&](const b2Fixture& other) {
        return fixture.IsSensor() || other.IsSensor();
    };
    return physics.engine.sweep.crossed(fixture, physics.engine.poses, counts);
}

}  // namespace fixstep::detail
