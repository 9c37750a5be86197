#pragma once

#include <cstdint>

#include <fixstep/box2d3/detail/bodies.hpp>
#include <fixstep/detail/hash.hpp>

namespace fixstep {
inline namespace box2d3 {

/// A hash of every body's pose, velocity and sleep state, bit for bit. The same world gives the
/// same number in any process of one build. It leaves out a body that is disabled, and one with no
/// shape or a mask of 0 unless the last step moved it.
[[nodiscard]] inline std::uint64_t checksum(b2WorldId world) {
    detail::Hash hash;
    for (const b2BodyId body : detail::box2d3::bodies_of(world)) {
        const auto at = b2Body_GetTransform(body);
        const b2Vec2 velocity = b2Body_GetLinearVelocity(body);
        hash.add(at.p.x, at.p.y, at.q.c, at.q.s, velocity.x, velocity.y, b2Body_GetAngularVelocity(body),
                 b2Body_IsAwake(body) ? 1.0F : 0.0F);
    }
    return hash.value();
}

}  // namespace box2d3
}  // namespace fixstep
