#pragma once

#include <cmath>

#include <fixstep/detail/box2d3/api.hpp>
#include <fixstep/detail/box2d3/impact_rules.hpp>
#include <fixstep/detail/box2d3/motion.hpp>
#include <fixstep/detail/box2d3/pose_store.hpp>

namespace fixstep::detail::box2d3 {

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

}  // namespace fixstep::detail::box2d3
