#pragma once

#include <fixstep/detail/box2d3/api.hpp>

namespace fixstep::detail::box2d3 {

/// Where the last step took a body. Its angles aren't wrapped.
struct Motion {
    b2BodyId body{};  ///< It may have been destroyed since. Null in a slot that was never used.
    Position from{};
    Position to{};
    b2Rot rotation{};  ///< At `to`.
    float from_angle = 0;
    float to_angle = 0;
    float whole_turns = 0;  ///< Radians: `to_angle`, less the wrapped angle of `rotation`.

    [[nodiscard]] bool moved() const {
        return from.x != to.x || from.y != to.y || from_angle != to_angle;
    }

    /// The angle of the body `now`: not wrapped, unless the game has set it.
    [[nodiscard]] float angle_of(b2Rot now) const {
        return now.c == rotation.c && now.s == rotation.s ? to_angle : b2Rot_GetAngle(now);
    }
};

}  // namespace fixstep::detail::box2d3
