#pragma once

#include <fixstep/detail/box2d2/box2d_2.hpp>
#include <fixstep/pose.hpp>

namespace fixstep {

/// Where the body is, which is where the last substep or the game left it.
[[nodiscard]] inline Pose pose_of(const b2Body& body) {
    return {{body.GetPosition().x, body.GetPosition().y}, body.GetAngle()};
}

}  // namespace fixstep
