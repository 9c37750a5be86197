#pragma once

#include <fixstep/detail/box2d3/api.hpp>
#include <fixstep/detail/box2d3/engine.hpp>
#include <fixstep/detail/box2d3/pose_store.hpp>
#include <fixstep/detail/inspector/outlines.hpp>

namespace fixstep::detail {

/// Gives each shape of the world to `outlines`.
inline void trace(const box2d3::Engine& engine, Outlines& outlines) {
    const box2d3::PoseStore& poses = engine.poses;
    poses.for_each_body(engine.world, [&](b2BodyId body) {
        outlines.begin_body(
            Outlines::layer_of(b2Body_GetType(body) == b2_staticBody, b2Body_IsAwake(body)),
            poses.pose_during(body, 0), poses.pose_during(body, 1));
        const int shapes = b2Body_IsEnabled(body) ? b2Body_GetShapeCount(body) : 0;
        box2d3::for_each_id(body, shapes, b2Body_GetShapes, [&](b2ShapeId shape) {
            const b2ShapeProxy piece = box2d3::proxy_of(shape);
            outlines.add_shape(piece.points, piece.count, piece.radius);
        });
    });
}

}  // namespace fixstep::detail
