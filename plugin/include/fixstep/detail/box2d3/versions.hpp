#pragma once

// The calls that differ between Box2D 3.1, its main branch from June 2026 on, and 3.2.

#include <fixstep/detail/box2d/version.hpp>

#if FIXSTEP_BOX2D_VERSION < 31
#error "This header is for Box2D 3. Include <fixstep/box2d.hpp>, which serves Box2D 2 too."
#endif

#include <cstdint>
#include <type_traits>

#include <box2d/math_functions.h>  // which box2d.h leaves out from 3.2.0 on

namespace fixstep::detail::box2d3 {

/// Of floats or, with BOX2D_DOUBLE_PRECISION, of doubles.
using Position = decltype(b2Body_GetPosition({}));

// Large worlds changed three calls, and no macro tells of it. So the functions that use them are
// templates, and a main branch that is too old gets this one error and no others.
template <class Id, class = void>
inline constexpr bool has_large_worlds = false;

template <class Id>
inline constexpr bool has_large_worlds<Id, std::void_t<decltype(b2Body_GetLocalCenter(Id()))>> =
    true;

static_assert(FIXSTEP_BOX2D_VERSION == 31 || has_large_worlds<b2BodyId>,
              "fixstep needs Box2D 3.1 or 3.2, but found its main branch from before 15 June 2026. "
              "Upgrade it to 3.2");

template <class Id>
b2Vec2 local_centre_of_mass(Id body) {
    if constexpr (has_large_worlds<Id>) {
        return b2Body_GetLocalCenter(body);
    } else {
        return b2Body_GetLocalCenterOfMass(body);
    }
}

/// For shapes of every category. `box` is relative to `origin`.
template <class Callback, class Id = b2BodyId>
void query_box(b2WorldId world, Position origin, b2AABB box, Callback call, void* context) {
    const b2QueryFilter all{UINT64_MAX, UINT64_MAX};
    if constexpr (has_large_worlds<Id>) {
        b2World_OverlapAABB(world, origin, box, all, call, context);
    } else {
        const b2Vec2 shift{static_cast<float>(origin.x), static_cast<float>(origin.y)};
        b2World_OverlapAABB(world, b2AABB{box.lowerBound + shift, box.upperBound + shift}, all,
                            call, context);
    }
}

#ifdef B2_VERSION_MAJOR
inline auto& shape_distance = b2ComputeShapeDistance;
inline auto& time_of_impact = b2ComputeTimeOfImpact;
inline auto& bounds_of_body = b2Body_ComputeBounds;
#else
inline auto& shape_distance = b2ShapeDistance;
inline auto& time_of_impact = b2TimeOfImpact;
inline auto& bounds_of_body = b2Body_ComputeAABB;
#endif

#if FIXSTEP_BOX2D_VERSION == 31
inline auto& get_visitors = b2Shape_GetSensorOverlaps;
#else
inline auto& get_visitors = b2Shape_GetSensorData;
#endif

/// Straight after the step.
inline b2Manifold manifold_of(const b2ContactBeginTouchEvent& event) {
#if FIXSTEP_BOX2D_VERSION == 31
    return event.manifold;
#else
    return b2Contact_IsValid(event.contactId) ? b2Contact_GetData(event.contactId).manifold
                                              : b2Manifold{};
#endif
}

/// Between the points of two shapes, without their radii. The normal points from `a` to `b`.
template <class Input = b2DistanceInput, class Id = b2BodyId>
b2DistanceOutput core_distance(const b2ShapeProxy& a, b2Transform at_a, const b2ShapeProxy& b,
                               b2Transform at_b) {
    b2SimplexCache cache{};
    if constexpr (has_large_worlds<Id>) {
        const Input input{a, b, b2InvMulTransforms(at_a, at_b), false};
        b2DistanceOutput output = shape_distance(&input, &cache, nullptr, 0);
        output.normal = b2RotateVector(at_a.q, output.normal);
        return output;
    } else {
        const Input input{a, b, at_a, at_b, false};
        return shape_distance(&input, &cache, nullptr, 0);
    }
}

}  // namespace fixstep::detail::box2d3
