#pragma once

// Adds all that a game can set on a Box2D 3 joint to a fingerprint.

#include <fixstep/detail/base/fingerprint.hpp>
#include <fixstep/detail/box2d3/api.hpp>

namespace fixstep::detail::engine {

#ifdef B2_VERSION_MAJOR
inline auto& distance_length = b2DistanceJoint_GetRestLength;
inline auto& distance_lower = b2DistanceJoint_GetLowerLimit;
inline auto& distance_upper = b2DistanceJoint_GetUpperLimit;
inline auto& distance_speed = b2DistanceJoint_GetTargetMotorSpeed;
inline auto& prismatic_speed = b2PrismaticJoint_GetTargetMotorSpeed;
inline auto& revolute_speed = b2RevoluteJoint_GetTargetMotorSpeed;
inline auto& wheel_speed = b2WheelJoint_GetTargetMotorSpeed;
#else
inline auto& distance_length = b2DistanceJoint_GetLength;
inline auto& distance_lower = b2DistanceJoint_GetMinLength;
inline auto& distance_upper = b2DistanceJoint_GetMaxLength;
inline auto& distance_speed = b2DistanceJoint_GetMotorSpeed;
inline auto& prismatic_speed = b2PrismaticJoint_GetMotorSpeed;
inline auto& revolute_speed = b2RevoluteJoint_GetMotorSpeed;
inline auto& wheel_speed = b2WheelJoint_GetMotorSpeed;
#endif

inline void add_settings(Fingerprint& print, b2JointId joint) {
    const auto add = [&](auto&... getters) { print.add(getters(joint)...); };
    const auto add_pair = [&](auto& getter) {
        b2Vec2 pair{};
        getter(joint, &pair.x, &pair.y);
        print.add(pair);
    };
    for (const b2Transform frame : {b2Joint_GetLocalFrameA(joint), b2Joint_GetLocalFrameB(joint)}) {
        print.add(frame.p, frame.q.c, frame.q.s);
    }
    add(b2Joint_GetCollideConnected, b2Joint_GetForceThreshold, b2Joint_GetTorqueThreshold);
    add_pair(b2Joint_GetConstraintTuning);

    switch (b2Joint_GetType(joint)) {
        case b2_distanceJoint:
            add_pair(b2DistanceJoint_GetSpringForceRange);
            return add(distance_length, b2DistanceJoint_IsSpringEnabled,
                       b2DistanceJoint_GetSpringHertz, b2DistanceJoint_GetSpringDampingRatio,
                       b2DistanceJoint_IsLimitEnabled, distance_lower, distance_upper,
                       b2DistanceJoint_IsMotorEnabled, distance_speed,
                       b2DistanceJoint_GetMaxMotorForce);
        case b2_motorJoint:
            return add(b2MotorJoint_GetLinearVelocity, b2MotorJoint_GetAngularVelocity,
                       b2MotorJoint_GetMaxVelocityForce, b2MotorJoint_GetMaxVelocityTorque,
                       b2MotorJoint_GetLinearHertz, b2MotorJoint_GetLinearDampingRatio,
                       b2MotorJoint_GetAngularHertz, b2MotorJoint_GetAngularDampingRatio,
                       b2MotorJoint_GetMaxSpringForce, b2MotorJoint_GetMaxSpringTorque);
        case b2_prismaticJoint:
            return add(b2PrismaticJoint_IsSpringEnabled, b2PrismaticJoint_GetSpringHertz,
                       b2PrismaticJoint_GetSpringDampingRatio,
                       b2PrismaticJoint_GetTargetTranslation, b2PrismaticJoint_IsLimitEnabled,
                       b2PrismaticJoint_GetLowerLimit, b2PrismaticJoint_GetUpperLimit,
                       b2PrismaticJoint_IsMotorEnabled, prismatic_speed,
                       b2PrismaticJoint_GetMaxMotorForce);
        case b2_revoluteJoint:
            return add(b2RevoluteJoint_IsSpringEnabled, b2RevoluteJoint_GetSpringHertz,
                       b2RevoluteJoint_GetSpringDampingRatio, b2RevoluteJoint_GetTargetAngle,
                       b2RevoluteJoint_IsLimitEnabled, b2RevoluteJoint_GetLowerLimit,
                       b2RevoluteJoint_GetUpperLimit, b2RevoluteJoint_IsMotorEnabled,
                       revolute_speed, b2RevoluteJoint_GetMaxMotorTorque);
        case b2_weldJoint:
            return add(b2WeldJoint_GetLinearHertz, b2WeldJoint_GetLinearDampingRatio,
                       b2WeldJoint_GetAngularHertz, b2WeldJoint_GetAngularDampingRatio);
        case b2_wheelJoint:
            return add(b2WheelJoint_IsSpringEnabled, b2WheelJoint_GetSpringHertz,
                       b2WheelJoint_GetSpringDampingRatio, b2WheelJoint_IsLimitEnabled,
                       b2WheelJoint_GetLowerLimit, b2WheelJoint_GetUpperLimit,
                       b2WheelJoint_IsMotorEnabled, wheel_speed, b2WheelJoint_GetMaxMotorTorque);
#ifdef B2_VERSION_MAJOR  // the main branch got these two only in the summer of 2026
        case b2_moverJoint:
            return add(b2MoverJoint_GetLinearVelocity, b2MoverJoint_GetMaxVelocityForce);
        case b2_pogoJoint:
            return add(b2PogoJoint_GetRestLength, b2PogoJoint_GetSpringHertz,
                       b2PogoJoint_GetSpringDampingRatio);
#endif
        default:
            return;
    }
}

}  // namespace fixstep::detail::engine
