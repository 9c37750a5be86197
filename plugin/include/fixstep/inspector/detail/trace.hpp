#pragma once

// Gives a world's shapes to Outlines, on either engine.

#include <fixstep/box2d.hpp>
#include <fixstep/inspector/detail/outlines.hpp>
#include <fixstep/stepping/detail/backstage.hpp>
#include <fixstep/stepping/detail/blend_pose.hpp>

namespace fixstep::detail {

inline Outlines::Layer layer_of(b2BodyType type, bool is_awake) {
    if (type == b2_staticBody) {
        return Outlines::fixed;
    }
    return is_awake ? Outlines::awake : Outlines::asleep;
}

#if FIXSTEP_BOX2D_VERSION == 24

inline void trace(Stepper& physics, Outlines& outlines) {
    const b2Body* body = Backstage::world_of(physics).GetBodyList();
    for (; body != nullptr; body = body->GetNext()) {
        const Motion* motion = Backstage::stores_of(physics).poses.find(*body);
        const Pose now = pose_of(*body);
        outlines.begin_body(layer_of(body->GetType(), body->IsAwake()),
                            motion != nullptr ? unless_set(motion->from, motion->to, now) : now,
                            now);
        const b2Fixture* fixture = body->IsEnabled() ? body->GetFixtureList() : nullptr;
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

#else

inline void trace(Stepper& physics, Outlines& outlines) {
    const box2d3::PoseStore& poses = Backstage::stores_of(physics).poses;
    poses.for_each_body(Backstage::world_of(physics), [&](b2BodyId body) {
        outlines.begin_body(layer_of(b2Body_GetType(body), b2Body_IsAwake(body)),
                            poses.pose_during(body, 0), poses.pose_during(body, 1));
        const int shapes = b2Body_IsEnabled(body) ? b2Body_GetShapeCount(body) : 0;
        box2d3::for_each_id(body, shapes, b2Body_GetShapes, [&](b2ShapeId shape) {
            const b2ShapeProxy piece = box2d3::proxy_of(shape);
            outlines.add_shape(piece.points, piece.count, piece.radius);
        });
    });
}

#endif

}  // namespace fixstep::detail
