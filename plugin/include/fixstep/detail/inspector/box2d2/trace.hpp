#pragma once

#include <fixstep/box2d/pose_of.hpp>
#include <fixstep/detail/box2d2/box2d_2.hpp>
#include <fixstep/detail/box2d2/engine.hpp>
#include <fixstep/detail/box2d2/motion.hpp>
#include <fixstep/detail/geometry/blend_pose.hpp>
#include <fixstep/detail/inspector/outlines.hpp>
#include <fixstep/pose.hpp>

namespace fixstep::detail {

/// Gives each shape of the world to `outlines`.
inline void trace(const Engine& engine, Outlines& outlines) {
    const b2Body* body = engine.world.GetBodyList();
    for (; body != nullptr; body = body->GetNext()) {
        const Motion* motion = engine.poses.find(*body);
        const Pose now = pose_of(*body);
        outlines.begin_body(Outlines::layer_of(body->GetType() == b2_staticBody, body->IsAwake()),
                            motion != nullptr ? unless_set(motion->from, motion->to, now) : now,
                            now);
        const b2Fixture* fixture = is_enabled(*body) ? body->GetFixtureList() : nullptr;
        for (; fixture != nullptr; fixture = fixture->GetNext()) {
            for (int child = 0; child < fixture->GetShape()->GetChildCount(); ++child) {
                b2DistanceProxy piece;
                piece.Set(fixture->GetShape(), child);
                outlines.add_shape(piece.m_vertices, piece.m_count,
                                   piece.m_count == 1 ? piece.m_radius : 0);
            }
        }
    }
}

}  // namespace fixstep::detail
