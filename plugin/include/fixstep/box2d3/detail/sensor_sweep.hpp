#pragma once

#include <fixstep/box2d3/detail/pose_store.hpp>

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

    /// Give or take what Box2D and this may round differently.
    [[nodiscard]] bool starts_in(const SweptShape& other) const {
        return distance_to(other, leg_.from, other.leg_.from) <=
               radius() + other.radius() + graze() / 5;
    }

private:
    [[nodiscard]] b2Transform transform_at(const Pose& centre) const {
        const Vec2 origin = pose_of_point(centre, {-centre_.x, -centre_.y}).position;
        return {{origin.x, origin.y}, {std::cos(centre.angle), std::sin(centre.angle)}};
    }

    b2ShapeProxy proxy_;
    Vec2 centre_;
    float reach_;
    Leg leg_;
};

/// Finds what a shape passed right through in the last step.
class SensorSweep {
public:
    void begin_step() { most_stray_.reset(); }

    /// `counts(other)` says which shapes to look for.
    template <class Counts>
    [[nodiscard]] std::vector<b2ShapeId> crossed(b2WorldId world, b2ShapeId shape,
                                                 const PoseStore& poses, Counts counts) const {
        const Motion* motion = poses.find(b2Shape_GetBody(shape));
        if (motion == nullptr || !b2Shape_AreSensorEventsEnabled(shape) ||
            !b2Body_IsEnabled(motion->body)) {
            return {};
        }
        const SweptShape own(shape, *motion, motion->to);
        const b2SensorEvents events = b2World_GetSensorEvents(world);
        Touches<b2ShapeId> touches;
        for_each_shape_in(
            world, motion->to, own.bounds().grown(most_stray(poses)), [&](b2ShapeId id) {
                const Motion* others = poses.find(b2Shape_GetBody(id));
                if (others == nullptr || others == motion || !counts(id) ||
                    !b2Shape_AreSensorEventsEnabled(id) || !filters_agree(shape, id)) {
                    return;
                }
                const SweptShape other(id, *others, motion->to);
                const auto time = first_overlap(
                    own, other, graze(),
                    [&](const Pose& a, const Pose& b) { return own.distance_to(other, a, b); });
                if (time && !box2d_reports(events, shape, id, own.starts_in(other))) {
                    touches.add(*time, id, same_id<b2ShapeId>);
                }
            });
        return touches.in_order([](b2ShapeId) { return true; });
    }

private:
    /// Box2D tests a sensor as each step ends, and 3.2 sweeps some too. It counts a shape that it
    /// swept through as inside, so it doesn't report another crossing in the very next step.
    static bool box2d_reports(const b2SensorEvents& events, b2ShapeId a, b2ShapeId b,
                              bool was_inside) {
        if (!was_inside) {
            return holds(events.beginEvents, events.beginCount, a, b);
        }
        return is_visiting(a, b) || is_visiting(b, a) ||
               holds(events.endEvents, events.endCount, a, b);
    }

    template <class Event>
    static bool holds(const Event* events, int count, b2ShapeId a, b2ShapeId b) {
        return std::any_of(events, events + count, [&](const Event& event) {
            return (same_id(event.sensorShapeId, a) && same_id(event.visitorShapeId, b)) ||
                   (same_id(event.sensorShapeId, b) && same_id(event.visitorShapeId, a));
        });
    }

    /// Box2D's tree holds a shape only where it ended, so a search must look this much further.
    /// It is worked out at the first search after a step.
    float most_stray(const PoseStore& poses) const {
        if (!most_stray_) {
            float most = 0;
            for (const Motion& motion : poses.all()) {
                if (motion.moved() && b2Body_IsValid(motion.body)) {
                    const Vec2 travel = relative(motion.to, motion.from);
                    const b2AABB box = bounds_of_body(motion.body);
                    const Vec2 centre = local_centre(motion.body);
                    const Vec2 origin = relative(motion.to);
                    const float reach = b2Distance(b2AABB_Center(box), {origin.x, origin.y}) +
                                        b2Length(b2AABB_Extents(box)) +
                                        2 * std::hypot(centre.x, centre.y);
                    most =
                        b2MaxFloat(most, std::hypot(travel.x, travel.y) +
                                             reach * std::abs(motion.to_angle - motion.from_angle));
                }
            }
            most_stray_ = most;
        }
        return *most_stray_;
    }

    mutable std::optional<float> most_stray_;
};

}  // namespace fixstep::detail::box2d3
