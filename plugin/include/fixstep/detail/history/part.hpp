#pragma once

#include <array>
#include <cstdint>

#include <fixstep/detail/keep/owned.hpp>

namespace fixstep::detail {

/// A body, a shape, a chain or a joint of a world. One with no id stands for the world itself.
struct Part {
    Owned id;

    /// The parts that take this one with them when they are destroyed, its body first.
    std::array<Owned, 2> carriers;

    /// Of all that a game can set, apart from forces, sleep and userData.
    std::uint64_t fingerprint = 0;

    /// It was there at the last AnyWorld::mark_parts, and isn't a newer one at the same address.
    bool is_marked = true;
};

}  // namespace fixstep::detail
