#pragma once

#include <cmath>
#include <cstdint>
#include <string>

#include <fixstep/detail/base/body_line.hpp>
#include <fixstep/detail/base/hash.hpp>
#include <fixstep/detail/box2d3/api.hpp>
#include <fixstep/detail/box2d3/bodies_of.hpp>

namespace fixstep {
inline namespace box2d3 {

/// A hash of every body's pose, velocity and sleep state, bit for bit. The same world gives the
/// same number in any process of one build.
[[nodiscard]] inline std::uint64_t checksum(b2WorldId world) {
    detail::Hash hash;
    for (const b2BodyId body : detail::box2d3::bodies_of(world)) {
        const auto at = b2Body_GetTransform(body);
        const b2Vec2 velocity = b2Body_GetLinearVelocity(body);
        hash.add(at.p.x, at.p.y, at.q.c, at.q.s, velocity.x, velocity.y,
                 b2Body_GetAngularVelocity(body), b2Body_IsAwake(body) ? 1.0F : 0.0F);
    }
    return hash.value();
}

/// What checksum() covers, as text with a line for each body. A body's number is the `index1` of
/// its id, less 1. testing::first_difference compares two.
[[nodiscard]] inline std::string snapshot(b2WorldId world) {
    std::string text;
    for (const b2BodyId body : detail::box2d3::bodies_of(world)) {
        const auto at = b2Body_GetTransform(body);
        const b2Vec2 velocity = b2Body_GetLinearVelocity(body);
        text += detail::body_line(
            body.index1 - 1, b2Body_GetType(body), at.p.x, at.p.y,
            std::atan2(static_cast<double>(at.q.s), static_cast<double>(at.q.c)),
            {velocity.x, velocity.y}, b2Body_GetAngularVelocity(body), b2Body_IsAwake(body));
    }
    return text;
}

}  // namespace box2d3
}  // namespace fixstep
