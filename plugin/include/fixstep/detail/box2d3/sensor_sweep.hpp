#pragma once

#include <algorithm>
#include <cmath>
#include <optional>
#include <vector>

#include <fixstep/detail/box2d3/api.hpp>
#include <fixstep/detail/box2d3/motion.hpp>
#include <fixstep/detail/box2d3/pose_store.hpp>
#include <fixstep/detail/box2d3/swept_shape.hpp>
#include <fixstep/detail/geometry/touches.hpp>
#include <fixstep/pose.hpp>

namespace fixstep::detail::box2d3 {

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
                if (!time && !own.ends_in(other)) {
                    return;
                }

                // Box2D tests a sensor as each step ends, and 3.2 sweeps some too. It counts a
                // shape that it swept through as a visitor, so a new crossing in the next step gets
                // no event.
                const bool is_visit = is_visiting(shape, id) || is_visiting(id, shape);
                if ((!time && !is_visit) ||
                    holds(events.beginEvents, events.beginCount, shape, id)) {
                    return;
                }
                const bool was_visit =
                    is_visit || holds(events.endEvents, events.endCount, shape, id);
                if (!was_visit || !own.starts_in(other) || !were_left_together(shape, id, poses)) {
                    touches.add(time.value_or(1), id, same_id<b2ShapeId>);
                }
            });
        return touches.in_order([](b2ShapeId) { return true; });
    }

private:
    /// Whether they overlapped as the step before ended. The game may have moved either since.
    static bool were_left_together(b2ShapeId a, b2ShapeId b, const PoseStore& poses) {
        const auto as_left = [&](b2ShapeId shape) {
            Motion motion = *poses.find(b2Shape_GetBody(shape));
            motion.from = poses.left_at(motion);
            return motion;
        };
        const Motion first = as_left(a);
        return SweptShape(a, first, first.from).starts_in(SweptShape(b, as_left(b), first.from));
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
