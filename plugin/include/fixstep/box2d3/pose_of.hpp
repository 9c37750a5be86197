#pragma once

#include <fixstep/detail/box2d3/api.hpp>
#include <fixstep/pose.hpp>

namespace fixstep {
inline namespace box2d3 {

/// Where the body is, which is where the last substep or the game left it. The angle is wrapped.
[[nodiscard]] inline Pose pose_of(b2BodyId body) {
    const auto now = b2Body_GetTransform(body);
    return {detail::box2d3::relative(now.p), b2Rot_GetAngle(now.q)};
}

}  // namespace box2d3
}  // namespace fixstep
