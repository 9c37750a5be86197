#pragma once

// The only place that reaches into b2Body. Box2D has no getter for a body's force or torque, or
// for where it last bounced, and no way to tell a new body from a destroyed one at its address.
// These members are the same in every 2.4 release, and the line has ended. If a fork renames one,
// this file stops compiling.
//
// Standard C++ lets an explicit instantiation name a private member, and a friend that it defines
// can hand the member out.

#include <fixstep/box2d/detail/box2d_2_4.hpp>

namespace fixstep::detail {

struct ForceTag {
    friend constexpr b2Vec2 b2Body::*member(ForceTag tag);
};
struct TorqueTag {
    friend constexpr float b2Body::*member(TorqueTag tag);
};
struct SweepTag {
    friend constexpr b2Sweep b2Body::*member(SweepTag tag);
};
struct FlagsTag {
    friend constexpr uint16 b2Body::*member(FlagsTag tag);
};

// A program may hold an explicit instantiation only once. With this as an argument, each
// translation unit's is of a different type.
namespace {
struct ThisUnit;
}

template <class Unit, class Tag, class Type, Type b2Body::*Member>
struct Expose {
    friend constexpr Type b2Body::*member(Tag /*tag*/) { return Member; }
};

template struct Expose<ThisUnit, ForceTag, b2Vec2, &b2Body::m_force>;
template struct Expose<ThisUnit, TorqueTag, float, &b2Body::m_torque>;
template struct Expose<ThisUnit, SweepTag, b2Sweep, &b2Body::m_sweep>;
template struct Expose<ThisUnit, FlagsTag, uint16, &b2Body::m_flags>;

inline b2Vec2& force_of(b2Body& body) {
    return body.*member(ForceTag{});
}

inline float& torque_of(b2Body& body) {
    return body.*member(TorqueTag{});
}

inline const b2Sweep& sweep_of(const b2Body& body) {
    return body.*member(SweepTag{});
}

/// Bits of b2Body::m_flags that Box2D neither reads nor changes (it uses the lowest seven). A new
/// body has them clear, so a marked body is the very one that was marked.
enum class Mark : uint16 { moved = 0x8000, frame_force = 0x4000, after_force = 0x2000 };

inline bool has_mark(const b2Body& body, Mark mark) {
    return (body.*member(FlagsTag{}) & static_cast<uint16>(mark)) != 0;
}

inline void set_mark(b2Body& body, Mark mark, bool on) {
    if (has_mark(body, mark) != on) {
        body.*member(FlagsTag{}) ^= static_cast<uint16>(mark);
    }
}

}  // namespace fixstep::detail
