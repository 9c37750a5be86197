#pragma once

// Whether Box2D would make an impact where a cast says that two shapes meet. In each cast, A is the
// body that is predicted.

#include <fixstep/box2d3/detail/pose_store.hpp>
#include <fixstep/stepping/detail/course.hpp>

namespace fixstep::detail::box2d3 {

inline bool kept_apart_by_a_joint(b2BodyId a, b2BodyId b) {
    bool apart = false;
    for_each_id(a, b2Body_GetJointCount(a), b2Body_GetJoints, [&](b2JointId joint) {
        const bool joins =
            same_id(b2Joint_GetBodyA(joint), b) || same_id(b2Joint_GetBodyB(joint), b);
        apart = apart || (joins && !b2Joint_GetCollideConnected(joint));
    });
    return apart;
}

inline b2Vec2 middle_of(const b2ShapeProxy& shape) {
    b2Vec2 sum{0, 0};
    for (int i = 0; i < shape.count; ++i) {
        sum += shape.points[i];
    }
    return (1 / static_cast<float>(shape.count)) * sum;
}

/// A little smaller all around, so that what it rests or slides on doesn't stop it.
inline b2ShapeProxy shrunk(b2ShapeProxy shape, float graze) {
    if (shape.radius > 2 * graze || shape.count < 3) {
        shape.radius = b2MaxFloat(shape.radius - graze, 0);
        return shape;
    }
    const b2ShapeProxy whole = shape;
    const b2Vec2 middle = middle_of(whole);
    const auto normal = [&](int i) {
        return b2Normalize(b2RightPerp(whole.points[(i + 1) % whole.count] - whole.points[i]));
    };
    float depth = 3 * graze;  // a cast stops one graze short of a sharp shape
    for (int i = 0; i < whole.count; ++i) {
        depth = b2MinFloat(depth, b2Dot(normal(i), whole.points[i] - middle) / 2);
    }
    for (int i = 0; i < whole.count; ++i) {
        const b2Vec2 earlier = normal((i + whole.count - 1) % whole.count);
        shape.points[i] -= depth / (1 + b2Dot(earlier, normal(i))) * (earlier + normal(i));
    }
    return shape;
}

inline b2Vec2 travel_of(const b2TOIInput& cast) {
    return (cast.sweepA.c2 - cast.sweepA.c1) - (cast.sweepB.c2 - cast.sweepB.c1);
}

/// The way from A's middle to B, as the cast starts.
inline b2DistanceOutput gap_from_middle(const b2TOIInput& cast) {
    const b2ShapeProxy middle{{middle_of(cast.proxyA)}, 1, 0};
    return core_distance(middle, b2GetSweepTransform(&cast.sweepA, 0), cast.proxyB,
                         b2GetSweepTransform(&cast.sweepB, 0));
}

/// For shapes that overlap already: whether A goes further in. Box2D 3 can end a step so.
inline bool goes_deeper(const b2TOIInput& cast, float graze) {
    const b2DistanceOutput gap = gap_from_middle(cast);
    return gap.distance > 0 && b2Dot(gap.normal, travel_of(cast)) > graze;
}

/// For a B that is a link of a chain: whether A's middle is on its open side.
inline bool comes_from_behind(const b2TOIInput& cast) {
    const b2Vec2 middle =
        b2TransformPoint(b2GetSweepTransform(&cast.sweepA, 0), middle_of(cast.proxyA));
    const b2Vec2 local = b2InvTransformPoint(b2GetSweepTransform(&cast.sweepB, 0), middle);
    const b2Vec2* ends = cast.proxyB.points;
    return b2Cross(local - ends[0], ends[1] - ends[0]) < 0;
}

/// What one shape's contacts of the last step tell. Box2D made them as that step began.
class Contacts {
public:
    Contacts(b2ShapeId shape, const PoseStore& poses, float graze)
        : shape_(shape), poses_(&poses), graze_(graze) {}

    /// The way out of what it has sunk deepest into, and a graze more. Box2D lets a body sink into
    /// the ground, and the next tile or link is no impact for that.
    [[nodiscard]] b2Vec2 lift() const {
        b2Vec2 lift{0, 0};
        float most = 0;
        for_each([&](b2ShapeId other, const b2Manifold& manifold, b2Vec2 outwards) {
            const float risen = b2Dot(outwards, last_move(shape_) - last_move(other));
            for (int i = 0; i < manifold.pointCount; ++i) {
                const float height = graze_ - manifold.points[i].separation - risen;
                if (height > most) {
                    most = height;
                    lift = height * outwards;
                }
            }
        });
        return lift;
    }

    /// Whether the game's pre-solve callback or custom filter lets it through `other`. Those can't
    /// be asked, so this goes by the contact that Box2D would otherwise have made.
    [[nodiscard]] bool passes_through(b2ShapeId other, const b2TOIInput& cast,
                                      b2WorldId world) const {
        int touching = 0;
        bool touches = false;
        for_each([&](b2ShapeId id, const b2Manifold&, b2Vec2) {
            touches = touches || same_id(id, other);
            ++touching;
        });
        const Motion* own = poses_->find(b2Shape_GetBody(shape_));
        const Motion* others = poses_->find(b2Shape_GetBody(other));
        if (touches || own == nullptr || others == nullptr || !own->moved()) {
            return false;
        }
        const auto at_start = [&](const Motion& motion) {
            return b2Transform{relative(motion.from, own->from),
                               {std::cos(motion.from_angle), std::sin(motion.from_angle)}};
        };
        const b2ShapeProxy whole = proxy_of(shape_);
        const float gap =
            core_distance(whole, at_start(*own), cast.proxyB, at_start(*others)).distance -
            whole.radius - cast.proxyB.radius;
        if (gap < 3 * graze_) {
            // A link with no contact may only be leaving the work to its neighbour.
            return b2Shape_GetType(other) != b2_chainSegmentShape || has_pre_solve(other);
        }

        // It entered in the last step, too late for a contact. It is taken to pass if it rises, and
        // either pre-solve is on, or the filter has refused the pair that so small a gap makes.
        const bool rises = b2Dot(gap_from_middle(cast).normal, b2World_GetGravity(world)) < 0;
        const bool has_no_pair =
            gap < 20 * graze_ && b2Shape_GetContactCapacity(shape_) == touching;
        const bool is_inside = core_distance(whole, b2GetSweepTransform(&cast.sweepA, 0),
                                             cast.proxyB, b2GetSweepTransform(&cast.sweepB, 0))
                                   .distance <= whole.radius + cast.proxyB.radius;
        return rises && is_inside && (has_pre_solve(other) || has_no_pair);
    }

private:
    /// Calls `visit(other shape, manifold, the normal out of the other)`.
    template <class Visit>
    void for_each(Visit visit) const {
        for_each_id(shape_, b2Shape_GetContactCapacity(shape_), b2Shape_GetContactData,
                    [&](const b2ContactData& contact) {
                        const bool is_a = same_id(contact.shapeIdA, shape_);
                        const b2Vec2 normal = contact.manifold.normal;
                        visit(is_a ? contact.shapeIdB : contact.shapeIdA, contact.manifold,
                              is_a ? -normal : normal);
                    });
    }

    [[nodiscard]] b2Vec2 last_move(b2ShapeId shape) const {
        const Motion* motion = poses_->find(b2Shape_GetBody(shape));
        return motion != nullptr ? relative(motion->to, motion->from) : Vec2();
    }

    [[nodiscard]] bool has_pre_solve(b2ShapeId other) const {
        return b2Shape_ArePreSolveEventsEnabled(other) || b2Shape_ArePreSolveEventsEnabled(shape_);
    }

    b2ShapeId shape_;
    const PoseStore* poses_;
    float graze_;
};

/// As seen from `origin`.
inline Course course_of(b2BodyId body, Position origin, float dt) {
    const auto now = b2Body_GetTransform(body);
    const b2Vec2 travel = dt * b2Body_GetLinearVelocity(body);
    return {{relative(now.p, origin), b2Rot_GetAngle(now.q)},
            local_centre(body),
            {travel.x, travel.y},
            dt * b2Body_GetAngularVelocity(body)};
}

inline b2Sweep sweep_along(const Course& course) {
    const Pose from = course.centre_at(0);
    const Pose to = course.centre_at(1);
    return {course.centre,
            from.position,
            to.position,
            {std::cos(from.angle), std::sin(from.angle)},
            {std::cos(to.angle), std::sin(to.angle)}};
}

/// The share of a cast that is free, which is its `maxFraction` if it meets no impact.
inline float free_share(const b2TOIInput& cast, float graze) {
    const float share = time_of_impact(&cast).fraction;
    return share > 0 || goes_deeper(cast, graze) ? share : cast.maxFraction;
}

/// The share of its next substep that a body covers before it hits anything; at most `limit`.
inline float share_before_impact(b2WorldId world, b2BodyId body, const PoseStore& poses, float dt,
                                 float limit) {
    if (b2Body_GetType(body) != b2_dynamicBody || !b2Body_IsAwake(body)) {
        return limit;
    }
    const float slop = graze();
    const Position origin = b2Body_GetPosition(body);
    const Course own = course_of(body, origin, dt);
    for_each_id(body, b2Body_GetShapeCount(body), b2Body_GetShapes, [&](b2ShapeId shape) {
        const b2ShapeProxy whole = proxy_of(shape);
        const float reach = reach_of(whole, own.centre);
        if (b2Shape_IsSensor(shape) || own.is_slight(reach, slop)) {
            return;
        }
        const Contacts contacts(shape, poses, slop);
        bool is_lifted = false;
        b2TOIInput cast{shrunk(whole, slop), {}, sweep_along(own), {}, 0};
        for_each_shape_in(world, origin, own.bounds(reach + whole.radius), [&](b2ShapeId other) {
            const b2BodyId others_body = b2Shape_GetBody(other);
            if (limit <= 0 || same_id(others_body, body) || b2Shape_IsSensor(other) ||
                !filters_agree(shape, other)) {
                return;
            }
            cast.proxyB = proxy_of(other);
            cast.sweepB = sweep_along(course_of(others_body, origin, dt));
            cast.maxFraction = limit;
            if (b2Shape_GetType(other) == b2_chainSegmentShape && comes_from_behind(cast)) {
                return;
            }
            float share = free_share(cast, slop);
            if (share < limit && !std::exchange(is_lifted, true)) {  // most casts never need it
                const b2Vec2 lift = contacts.lift();
                cast.sweepA.c1 += lift;
                cast.sweepA.c2 += lift;
                share = free_share(cast, slop);
            }
            if (share < limit && !kept_apart_by_a_joint(body, others_body) &&
                !contacts.passes_through(other, cast, world)) {
                limit = share;
            }
        });
    });
    return limit;
}

}  // namespace fixstep::detail::box2d3
