#pragma once

// Small helpers over Box2D 3's C API.

#include <algorithm>
#include <array>
#include <cstddef>
#include <vector>

#include <fixstep/detail/box2d3/versions.hpp>
#include <fixstep/detail/geometry/bounds.hpp>
#include <fixstep/pose.hpp>

namespace fixstep::detail::box2d3 {

/// 5 mm, in the world's own units.
inline float graze() {
    return 0.005F * b2GetLengthUnitsPerMeter();
}

template <class Id>
bool same_id(Id a, Id b) {
    return a.index1 == b.index1 && a.world0 == b.world0 && a.generation == b.generation;
}

/// `position`, as seen from `origin`. Near it, floats are exact enough however large the world.
inline Vec2 relative(Position position, Position origin = {}) {
    return {static_cast<float>(position.x - origin.x), static_cast<float>(position.y - origin.y)};
}

inline Vec2 local_centre(b2BodyId body) {
    const b2Vec2 centre = local_centre_of_mass(body);
    return {centre.x, centre.y};
}

/// Calls `visit(shape)` for each shape in `area`, which is relative to `origin`. No query finds a
/// shape whose category or mask is 0, or whose body is disabled.
template <class Visit>
void for_each_shape_in(b2WorldId world, Position origin, const Bounds& area, Visit visit) {
    const auto call = [](b2ShapeId shape, void* context) {
        (*static_cast<Visit*>(context))(shape);
        return true;
    };
    const b2AABB box{{area.low.x, area.low.y}, {area.high.x, area.high.y}};
    if (b2IsValidAABB(box)) {
        query_box(world, origin, box, call, &visit);
    }
}

/// Calls `visit(body)` once for each shape in the world. Box2D 3 has no list of bodies.
template <class Visit>
void for_each_shapes_body(b2WorldId world, Visit visit) {
    constexpr float everywhere = 1e30F;
    for_each_shape_in(world, {}, Bounds{}.grown(everywhere),
                      [&](b2ShapeId shape) { visit(b2Shape_GetBody(shape)); });
}

/// Calls `visit` with each id, or other item, that `get(owner, array, count)` gives. A few need no
/// allocation.
template <class Owner, class Id, class Visit>
void for_each_id(Owner owner, int count, int (*get)(Owner, Id*, int), Visit visit) {
    std::array<Id, 16> few;  // left unset, since `get` fills it and this is called often
    std::vector<Id> many(
        static_cast<std::size_t>(count) > few.size() ? static_cast<std::size_t>(count) : 0);
    Id* ids = many.empty() ? few.data() : many.data();
    std::for_each(ids, ids + get(owner, ids, count), visit);
}

/// Whether Box2D counts `visitor` as inside `sensor`, as of the last step.
inline bool is_visiting(b2ShapeId sensor, b2ShapeId visitor) {
    bool found = false;
    for_each_id(sensor, b2Shape_GetSensorCapacity(sensor), get_visitors,
                [&](b2ShapeId id) { found = found || same_id(id, visitor); });
    return found;
}

/// Whether the two shapes' filters let them meet.
inline bool filters_agree(b2ShapeId a, b2ShapeId b) {
    const b2Filter first = b2Shape_GetFilter(a);
    const b2Filter second = b2Shape_GetFilter(b);
    if (first.groupIndex == second.groupIndex && first.groupIndex != 0) {
        return first.groupIndex > 0;
    }
    return (first.maskBits & second.categoryBits) != 0 &&
           (first.categoryBits & second.maskBits) != 0;
}

/// A shape as points and a radius around them, on its body.
inline b2ShapeProxy proxy_of(b2ShapeId shape) {
    switch (b2Shape_GetType(shape)) {
        case b2_circleShape: {
            const b2Circle circle = b2Shape_GetCircle(shape);
            return {{circle.center}, 1, circle.radius};
        }
        case b2_capsuleShape: {
            const b2Capsule capsule = b2Shape_GetCapsule(shape);
            return {{capsule.center1, capsule.center2}, 2, capsule.radius};
        }
        case b2_polygonShape: {
            const b2Polygon polygon = b2Shape_GetPolygon(shape);
            return b2MakeProxy(polygon.vertices, polygon.count, polygon.radius);
        }
        default: {
            const b2Segment line = b2Shape_GetType(shape) == b2_segmentShape
                                       ? b2Shape_GetSegment(shape)
                                       : b2Shape_GetChainSegment(shape).segment;
            return {{line.point1, line.point2}, 2, 0};
        }
    }
}

/// How far its points reach from `centre`.
inline float reach_of(const b2ShapeProxy& proxy, Vec2 centre) {
    float reach = 0;
    for (int i = 0; i < proxy.count; ++i) {
        reach = b2MaxFloat(reach, b2Distance(proxy.points[i], {centre.x, centre.y}));
    }
    return reach;
}

}  // namespace fixstep::detail::box2d3
