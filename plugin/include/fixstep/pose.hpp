#pragma once

#include <type_traits>

#include <fixstep/detail/cxx17.hpp>

struct b2Vec2;  // NOLINT(readability-identifier-naming)

namespace fixstep {

/// A point in the world, in metres.
struct Vec2 {
    float x = 0;
    float y = 0;

    /// To Box2D's vector, and to no other: SFML's are pixels, which Projection works out.
    template <class Vector, std::enable_if_t<std::is_same_v<Vector, b2Vec2>, int> = 0>
    operator Vector() const {
        return {x, y};
    }
};

struct Pose {
    Vec2 position;
    float angle = 0;  ///< Radians, not wrapped, as in Box2D.
};

}  // namespace fixstep
