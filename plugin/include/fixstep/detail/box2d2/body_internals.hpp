#pragma once

// The only place that reaches into b2Body. Box2D has no getter for a body's force or torque, or
// for where it bounces, and no way to tell a new body from a destroyed one at its address.
// These members are the same from 2.3.0 to 2.4.2, and that line has ended. If a fork renames one,
// this file stops compiling.
//
// Standard C++ lets an explicit instantiation name a private member, and a friend that it defines
// can use the member. The friends are declared at namespace scope and aren't constexpr, since that
// is the form known to work with MSVC.

#include <fixstep/detail/box2d2/box2d_2.hpp>

namespace fixstep::detail {

b2Vec2& force_of(b2Body& body);
float& torque_of(b2Body& body);
b2Sweep& sweep_of(b2Body& body);
const b2Sweep& sweep_of(const b2Body& body);
b2Transform& transform_of(b2Body& body);
uint16& flags_of(b2Body& body);
uint16 flags_of(const b2Body& body);

/// Its island index. Box2D sets that in each step before it reads it, so between steps it is free.
int32& slot_of(b2Body& body);
int32 slot_of(const b2Body& body);

// A program may hold an explicit instantiation only once. With this as an argument, each
// translation unit's is of a different type.
namespace {  // NOLINT(misc-anonymous-namespace-in-header)
struct ThisUnit {};
}  // namespace

template <class Unit, b2Vec2 b2Body::*Force, float b2Body::*Torque, b2Sweep b2Body::*Sweep,
          b2Transform b2Body::*Transform, uint16 b2Body::*Flags, int32 b2Body::*Slot>
struct OpenBody {
    friend b2Vec2& force_of(b2Body& body) { return body.*Force; }
    friend float& torque_of(b2Body& body) { return body.*Torque; }
    friend b2Sweep& sweep_of(b2Body& body) { return body.*Sweep; }
    friend const b2Sweep& sweep_of(const b2Body& body) { return body.*Sweep; }
    friend b2Transform& transform_of(b2Body& body) { return body.*Transform; }
    friend uint16& flags_of(b2Body& body) { return body.*Flags; }
    friend uint16 flags_of(const b2Body& body) { return body.*Flags; }
    friend int32& slot_of(b2Body& body) { return body.*Slot; }
    friend int32 slot_of(const b2Body& body) { return body.*Slot; }
};

template struct OpenBody<ThisUnit, &b2Body::m_force, &b2Body::m_torque, &b2Body::m_sweep,
                         &b2Body::m_xf, &b2Body::m_flags, &b2Body::m_islandIndex>;

/// Bits of b2Body::m_flags that Box2D neither reads nor changes (it uses the lowest seven). A new
/// body has them clear, so a marked body is the very one that was marked.
enum class Mark : uint16 {
    moved = 0x8000,
    frame_force = 0x4000,
    after_force = 0x2000,
    stepped = 0x1000,
    asleep = 0x0800,  ///< When it was last looked at.
    known_to_rerun = 0x0400,
    known_to_history = 0x0200
};

inline bool has_mark(const b2Body& body, Mark mark) {
    return (flags_of(body) & static_cast<uint16>(mark)) != 0;
}

inline void set_mark(b2Body& body, Mark mark, bool on) {
    if (has_mark(body, mark) != on) {
        flags_of(body) ^= static_cast<uint16>(mark);
    }
}

}  // namespace fixstep::detail
