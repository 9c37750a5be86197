#pragma once

// A Stepper's calls about bodies and shapes, on Box2D 3. stepper.hpp explains them.

#include <vector>

#include <fixstep/box2d3/pose_of.hpp>
#include <fixstep/detail/box2d3/api.hpp>
#include <fixstep/detail/box2d3/engine.hpp>
#include <fixstep/detail/box2d3/first_impact.hpp>
#include <fixstep/detail/box2d3/force_store.hpp>
#include <fixstep/detail/box2d3/pose_store.hpp>
#include <fixstep/detail/forces/push.hpp>
#include <fixstep/detail/geometry/course.hpp>
#include <fixstep/detail/loop/phase.hpp>
#include <fixstep/pose.hpp>

namespace fixstep::detail {

using WorldRef = b2WorldId;
using BodyRef = b2BodyId;
using ConstBodyRef = b2BodyId;
using ShapeRef = b2ShapeId;
using ShapeHandle = b2ShapeId;

inline void apply_push(Simulation& physics, b2BodyId body, const Push& push) {
    box2d3::wake(body);
    if (physics.time.phase() == Phase::between_frames) {
        physics.engine.forces.add_for_frame(body, push);
    } else {
        physics.engine.forces.add_for_substep(body, push);
    }
    if (physics.is_in_update()) {
        physics.engine.forces.apply();  // it may step the world itself
    }
}

inline void apply_force(Simulation& physics, b2BodyId body, b2Vec2 force) {
    apply_push(physics, body, {{force.x, force.y}, 0});
}

inline void apply_torque(Simulation& physics, b2BodyId body, float torque) {
    apply_push(physics, body, {{}, torque});
}

inline Pose draw_pose(const Simulation& physics, b2BodyId body) {
    return physics.engine.poses.pose_during(body, physics.time.alpha());
}

inline Pose predicted_pose(const Simulation& physics, b2BodyId body) {
    const box2d3::PoseStore& poses = physics.engine.poses;
    const float length = physics.next_step_length();
    Course course = box2d3::course_of(body, {}, length);
    course.start = box2d3::PoseStore::pose_now(body, poses.find(body));
    course.turn = box2d3::turn_in_step(course.turn, physics.time.settings().solver_steps);
    return course.at(box2d3::share_before_impact(physics.engine.world, body, poses, length,
                                                 physics.share_of_next_step()));
}

inline std::vector<b2ShapeId> crossed_sensors(Simulation& physics, b2ShapeId shape) {
    box2d3::Engine& engine = physics.engine;
    const auto is_sensor = [](b2ShapeId other) { return b2Shape_IsSensor(other); };
    return engine.sweep.crossed(engine.world, shape, engine.poses, is_sensor);
}

inline std::vector<b2ShapeId> crossings(Simulation& physics, b2ShapeId shape) {
    box2d3::Engine& engine = physics.engine;
    const auto counts = [&](b2ShapeId other) {
        return b2Shape_IsSensor(shape) || b2Shape_IsSensor(other);
    };
    return engine.sweep.crossed(engine.world, shape, engine.poses, counts);
}

}  // namespace fixstep::detail
