#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include <fixstep/detail/base/body_line.hpp>
#include <fixstep/detail/base/hash.hpp>
#include <fixstep/detail/box2d2/box2d_2.hpp>

namespace fixstep {

/// A hash of every body's pose, velocity and sleep state, bit for bit, in the order of the world's
/// list. No address goes into it, so the same world gives the same number in any process
/// of one build.
[[nodiscard]] inline std::uint64_t checksum(const b2World& world) {
    detail::Hash hash;
    for (const b2Body* body = world.GetBodyList(); body != nullptr; body = body->GetNext()) {
        const b2Vec2 position = body->GetPosition();
        const b2Vec2 velocity = body->GetLinearVelocity();
        hash.add(position.x, position.y, body->GetAngle(), velocity.x, velocity.y,
                 body->GetAngularVelocity(), body->IsAwake() ? 1.0F : 0.0F);
    }
    return hash.value();
}

/// What checksum() covers, as text with a line for each body. Bodies are numbered from 0, oldest
/// first. testing::first_difference compares two.
[[nodiscard]] inline std::string snapshot(const b2World& world) {
    std::vector<const b2Body*> bodies;
    for (const b2Body* body = world.GetBodyList(); body != nullptr; body = body->GetNext()) {
        bodies.push_back(body);
    }
    std::string text;
    for (int number = 0; !bodies.empty(); ++number, bodies.pop_back()) {
        const b2Body& body = *bodies.back();
        const b2Vec2 position = body.GetPosition();
        const b2Vec2 velocity = body.GetLinearVelocity();
        text +=
            detail::body_line(number, body.GetType(), position.x, position.y, body.GetAngle(),
                              {velocity.x, velocity.y}, body.GetAngularVelocity(), body.IsAwake());
    }
    return text;
}

}  // namespace fixstep
