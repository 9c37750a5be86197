#pragma once

// Where a body is heading. Both engines use it for predicted_pose.

#include <cmath>

#include <fixstep/detail/geometry/bounds.hpp>
#include <fixstep/detail/geometry/pose_of_point.hpp>
#include <fixstep/pose.hpp>

namespace fixstep::detail {

/// A body's next substep, if its velocity stays as it is.
struct Course {
    Pose start;
    Vec2 centre;  ///< Of mass, on the body.
    Vec2 travel;
    float turn = 0;

    /// The pose of the centre of mass, `share` of the way.
    [[nodiscard]] Pose centre_at(float share) const {
        const Vec2 from = pose_of_point(start, centre).position;
        return {{from.x + share * travel.x, from.y + share * travel.y}, start.angle + share * turn};
    }

    [[nodiscard]] Pose at(float share) const {
        const Pose moved{{start.position.x + share * travel.x, start.position.y + share * travel.y},
                         start.angle};
        return turn == 0 ? moved : pose_of_point(centre_at(share), {-centre.x, -centre.y});
    }

    /// Whether a shape of this reach moves too little to sink visibly into anything.
    [[nodiscard]] bool is_slight(float reach, float graze) const {
        return std::hypot(travel.x, travel.y) + std::abs(turn) * reach < graze;
    }

    [[nodiscard]] Bounds bounds(float reach) const {
        const Vec2 from = centre_at(0).position;
        Bounds bounds{from, from};
        bounds.add({from.x + travel.x, from.y + travel.y});
        return bounds.grown(reach);
    }
};

}  // namespace fixstep::detail
