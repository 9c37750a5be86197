#pragma once

#include <cstdint>
#include <cstring>
#include <initializer_list>

#include <fixstep/box2d/detail/box2d_2_4.hpp>

namespace fixstep {

/// A hash of every body's pose, velocity and sleep state, bit for bit, in the order of the world's
/// list. No address goes into it, so the same world gives the same number in any process.
[[nodiscard]] inline std::uint64_t checksum(const b2World& world) {
    std::uint64_t hash = 0xCBF29CE484222325U;  // 64-bit FNV-1a
    for (const b2Body* body = world.GetBodyList(); body != nullptr; body = body->GetNext()) {
        const b2Vec2 position = body->GetPosition();
        const b2Vec2 velocity = body->GetLinearVelocity();
        for (const float value : {position.x, position.y, body->GetAngle(), velocity.x, velocity.y,
                                  body->GetAngularVelocity(), body->IsAwake() ? 1.0F : 0.0F}) {
            std::uint32_t bits = 0;
            std::memcpy(&bits, &value, sizeof bits);
            for (unsigned shift = 0; shift < 32; shift += 8) {
                hash = (hash ^ ((bits >> shift) & 0xFFU)) * 0x100000001B3U;
            }
        }
    }
    return hash;
}

}  // namespace fixstep
