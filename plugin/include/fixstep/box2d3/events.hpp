#pragma once

#include <fixstep/detail/box2d/version.hpp>
#include <fixstep/detail/box2d3/api.hpp>
#include <fixstep/frame.hpp>

namespace fixstep {
inline namespace box2d3 {

/// What Box2D reported for one substep, in its own structs. A later substep of the same frame may
/// have destroyed a shape or a body that is named here: ask b2Shape_IsValid before you use one.
struct SubstepEvents {
    Substep substep;
    b2ContactEvents contacts{};
    b2SensorEvents sensors{};
    b2BodyEvents bodies{};
#if FIXSTEP_BOX2D_VERSION > 31
    b2JointEvents joints{};
#endif

    /// One for each of `contacts.beginEvents`, in their order. The contact itself may be gone.
    const b2Manifold* manifolds = nullptr;
};

}  // namespace box2d3
}  // namespace fixstep
