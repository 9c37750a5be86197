#pragma once

#include <cmath>
#include <optional>

#include <fixstep/box2d/pose_of.hpp>
#include <fixstep/detail/box2d2/bounce_log.hpp>
#include <fixstep/detail/box2d2/collision_rules.hpp>
#include <fixstep/detail/box2d2/motion.hpp>
#include <fixstep/detail/box2d2/pose_store.hpp>
#include <fixstep/detail/geometry/bounds.hpp>
#include <fixstep/detail/geometry/pose_of_point.hpp>
#include <fixstep/detail/geometry/swept_overlap.hpp>

namespace fixstep::detail {

/// One convex piece of a fixture, on the way that its body went in the last step: straight from
/// bounce to bounce.
class SweptShape {
public:
    SweptShape(const b2Fixture& fixture, int child, const PoseStore& poses, const BounceLog& log) {
        const b2Body& body = *fixture.GetBody();
        proxy_.Set(fixture.GetShape(), child);
        centre_ = {body.GetLocalCenter().x, body.GetLocalCenter().y};
        reach_ = reach_of(proxy_, body.GetLocalCenter());
        const Motion* motion = poses.find(body);
        from_ = pose_of_point(motion != nullptr ? motion->from : pose_of(body), centre_);
        to_ = motion != nullptr ? pose_of_point(motion->to, centre_) : from_;
        bounces_ = motion != nullptr ? log.of(body) : BounceLog::Range();
    }

    // The proxy of a chain's link points into itself.
    SweptShape(const SweptShape&) = delete;
    SweptShape& operator=(const SweptShape&) = delete;
    ~SweptShape() = default;

    [[nodiscard]] float radius() const { return proxy_.m_radius; }
    [[nodiscard]] float reach() const { return reach_; }

    [[nodiscard]] Leg leg_at(double time) const {
        Leg leg{0, 1, from_, to_};
        for (const Bounce* bounce = bounces_.first; bounce != bounces_.second; ++bounce) {
            if (bounce->time > time) {
                return {leg.start, bounce->time, leg.from, bounce->centre};
            }
            leg = {bounce->time, 1, bounce->centre, to_};
        }
        return leg;
    }

    /// Of the path of the centre of mass.
    [[nodiscard]] Bounds bounds() const {
        Bounds bounds{from_.position, from_.position};
        bounds.add(to_.position);
        for (const Bounce* bounce = bounces_.first; bounce != bounces_.second; ++bounce) {
            bounds.add(bounce->centre.position);
        }
        return bounds;
    }

    /// The farthest that any point of it was from where it ended.
    [[nodiscard]] float stray() const {
        float stray = 0;
        for (double time = 0; time < 1;) {
            const Leg leg = leg_at(time);
            stray += std::hypot(leg.travel().x, leg.travel().y) + leg.turn() * reach_;
            time = leg.end;
        }
        return stray;
    }

    [[nodiscard]] std::optional<double> first_overlap_with(const SweptShape& other) const {
        b2SimplexCache cache{};
        b2DistanceInput input{proxy_, other.proxy_, {}, {}, false};
        return first_overlap(*this, other, b2_linearSlop, [&](const Pose& own, const Pose& others) {
            input.transformA = transform_at(own);
            input.transformB = other.transform_at(others);
            b2DistanceOutput output{};
            b2Distance(&output, &cache, &input);
            return output.distance;
        });
    }

private:
    [[nodiscard]] b2Transform transform_at(const Pose& centre) const {
        const b2Rot rotation(centre.angle);
        return {b2Vec2(centre.position.x, centre.position.y) -
                    b2Mul(rotation, b2Vec2(centre_.x, centre_.y)),
                rotation};
    }

    b2DistanceProxy proxy_;
    Vec2 centre_;
    float reach_ = 0;
    Pose from_;
    Pose to_;
    BounceLog::Range bounces_;
};

}  // namespace fixstep::detail
