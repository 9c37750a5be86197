#pragma once

#include <cmath>

#include <fixstep/detail/box2d3/api.hpp>
#include <fixstep/detail/box2d3/motion.hpp>
#include <fixstep/detail/geometry/bounds.hpp>
#include <fixstep/detail/geometry/pose_of_point.hpp>
#include <fixstep/detail/geometry/swept_overlap.hpp>

namespace fixstep::detail::box2d3 {

/// A shape on the way that its body went in the last step, as seen from `origin`. That way is
/// straight, since Box2D 3 stops a fast body at its first impact.
class SweptShape {
public:
    SweptShape(b2ShapeId shape, const Motion& motion, Position origin)
        : proxy_(proxy_of(shape)),
          centre_(local_centre(motion.body)),
          reach_(reach_of(proxy_, centre_)),
          leg_{0, 1, pose_of_point({relative(motion.from, origin), motion.from_angle}, centre_),
               pose_of_point({relative(motion.to, origin), motion.to_angle}, centre_)} {}

    [[nodiscard]] float radius() const { return proxy_.radius; }
    [[nodiscard]] float reach() const { return reach_; }
    [[nodiscard]] Leg leg_at(double /*time*/) const { return leg_; }

    [[nodiscard]] Bounds bounds() const {
        Bounds bounds{leg_.from.position, leg_.from.position};
        bounds.add(leg_.to.position);
        return bounds.grown(reach_ + radius());
    }

    [[nodiscard]] float distance_to(const SweptShape& other, const Pose& own,
                                    const Pose& others) const {
        return core_distance(proxy_, transform_at(own), other.proxy_, other.transform_at(others))
            .distance;
    }

    [[nodiscard]] bool starts_in(const SweptShape& other) const {
        return overlaps(other, leg_.from, other.leg_.from);
    }
    [[nodiscard]] bool ends_in(const SweptShape& other) const {
        return overlaps(other, leg_.to, other.leg_.to);
    }

private:
    /// Give or take what Box2D and this may round differently.
    [[nodiscard]] bool overlaps(const SweptShape& other, const Pose& own,
                                const Pose& others) const {
        return distance_to(other, own, others) <= radius() + other.radius() + graze() / 5;
    }

    [[nodiscard]] b2Transform transform_at(const Pose& centre) const {
        const Vec2 origin = pose_of_point(centre, {-centre_.x, -centre_.y}).position;
        return {{origin.x, origin.y}, {std::cos(centre.angle), std::sin(centre.angle)}};
    }

    b2ShapeProxy proxy_;
    Vec2 centre_;
    float reach_;
    Leg leg_;
};

}  // namespace fixstep::detail::box2d3
