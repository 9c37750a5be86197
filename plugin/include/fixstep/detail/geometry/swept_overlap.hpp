#pragma once

// Whether two shapes overlapped at any moment of a substep. Both engines use it. Box2D's own time
// of impact would be quicker, but it misses deep hits by a shape that spins.

#include <algorithm>
#include <cmath>
#include <optional>

#include <fixstep/detail/base/blend.hpp>
#include <fixstep/pose.hpp>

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

}  // namespace fixstep::detail
