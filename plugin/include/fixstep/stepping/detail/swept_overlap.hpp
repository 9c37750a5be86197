#pragma once

// Whether two shapes overlapped at any moment of a substep. Both steppers use it. Box2D's own time
// of impact would be quicker, but it misses deep hits by a shape that spins.

#include <algorithm>
#include <optional>
#include <vector>

#include <fixstep/detail/blend.hpp>

namespace fixstep::detail {

/// A stretch of a substep in which a body moves and turns evenly. Times run from 0 to 1, and the
/// poses are of the centre of mass.
struct Leg {
    double start = 0;
    double end = 1;
    Pose from;
    Pose to;

    [[nodiscard]] Pose at(double time) const {
        return blend(from, to, (time - start) / (end - start));
    }
    [[nodiscard]] Vec2 travel() const {
        return {to.position.x - from.position.x, to.position.y - from.position.y};
    }
    [[nodiscard]] float turn() const { return std::abs(to.angle - from.angle); }
};

/// The pose of a point that is at `local` on a body, and with its negative, the way back.
inline Pose pose_of_point(const Pose& body, Vec2 local) {
    const Vec2 arm = rotated(local, body.angle);
    return {{body.position.x + arm.x, body.position.y + arm.y}, body.angle};
}

/// A box around everything within `margin` of some points.
struct Bounds {
    Vec2 low;
    Vec2 high;

    void add(Vec2 point) {
        low = {(std::min)(low.x, point.x), (std::min)(low.y, point.y)};
        high = {(std::max)(high.x, point.x), (std::max)(high.y, point.y)};
    }

    [[nodiscard]] Bounds grown(float margin) const {
        return {{low.x - margin, low.y - margin}, {high.x + margin, high.y + margin}};
    }
};

/// When two shapes first overlapped. Each has `leg_at(time)`, `radius()`, which is the thickness
/// around its core, and `reach()`, the farthest that its core is from its centre of mass.
/// `core_distance(a's pose, b's pose)` is 0 where the cores overlap.
///
/// An overlap as deep as `graze` is never missed. That is 5 mm, in the world's own units.
/// Each stride is too short for the shapes to get from their present gap to more than a graze.
template <class Shape, class Distance>
std::optional<double> first_overlap(const Shape& a, const Shape& b, float graze,
                                    Distance core_distance) {
    const float radii = a.radius() + b.radius();
    const float touching = (std::max)(radii - 0.8F * graze, 2e-4F * graze);
    for (double time = 0;;) {
        const Leg leg_a = a.leg_at(time);
        const Leg leg_b = b.leg_at(time);
        const float distance = core_distance(leg_a.at(time), leg_b.at(time));
        if (distance <= touching) {
            return time;
        }
        const double rate_a = 1 / (leg_a.end - leg_a.start);
        const double rate_b = 1 / (leg_b.end - leg_b.start);
        const double speed = std::hypot(leg_a.travel().x * rate_a - leg_b.travel().x * rate_b,
                                        leg_a.travel().y * rate_a - leg_b.travel().y * rate_b) +
                             leg_a.turn() * rate_a * a.reach() + leg_b.turn() * rate_b * b.reach();
        const double room = distance - touching + 0.2 * graze;
        const double end = (std::min)(leg_a.end, leg_b.end);
        const double next = room < speed * (end - time) ? time + room / speed : end;
        if (!(next > time)) {
            return std::nullopt;
        }
        time = next;
    }
}

/// Things that were touched, to be given once each in the order that they were met.
template <class Thing>
class Touches {
public:
    template <class Same>
    void add(double time, Thing thing, Same same) {
        const auto known = std::find_if(touches_.begin(), touches_.end(), [&](const Touch& touch) {
            return same(touch.thing, thing);
        });
        if (known == touches_.end()) {
            touches_.push_back({time, thing});
        } else if (time < known->time) {
            *known = {time, thing};
        }
    }

    template <class Keep>
    [[nodiscard]] std::vector<Thing> in_order(Keep keep) {
        std::stable_sort(touches_.begin(), touches_.end(),
                         [](const Touch& a, const Touch& b) { return a.time < b.time; });
        std::vector<Thing> things;
        for (const Touch& touch : touches_) {
            if (keep(touch.thing)) {
                things.push_back(touch.thing);
            }
        }
        return things;
    }

private:
    struct Touch {
        double time;
        Thing thing;
    };
    std::vector<Touch> touches_;
};

}  // namespace fixstep::detail
