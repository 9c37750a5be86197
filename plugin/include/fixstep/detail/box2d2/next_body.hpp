#pragma once

#include <cstdint>

#include <fixstep/detail/box2d2/body_internals.hpp>

namespace fixstep::detail {

/// GetNext(), for a walk over every body. Such a walk waits for memory at each body, since that
/// holds the way to the next. But Box2D mostly allocates them side by side. So this asks the
/// processor for the one that probably comes a few later. A wrong guess does no harm.
inline b2Body* next_body(b2Body& body) {
    b2Body* const next = body.GetNext();
#ifdef __GNUC__
    const auto stride =
        reinterpret_cast<std::uintptr_t>(next) - reinterpret_cast<std::uintptr_t>(&body);
    const auto fetch_later = [&](const void* member) {
        const auto guess = reinterpret_cast<std::uintptr_t>(member) + 8 * stride;
        __builtin_prefetch(reinterpret_cast<const void*>(guess));  // NOLINT(*-no-int-to-ptr)
    };
    fetch_later(&flags_of(body));
    fetch_later(&torque_of(body));
#endif
    return next;
}

}  // namespace fixstep::detail
