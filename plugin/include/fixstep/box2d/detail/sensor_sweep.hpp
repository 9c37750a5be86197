#pragma once

#include <fixstep/box2d/detail/bounce_log.hpp>
#include <fixstep/box2d/detail/collision_rules.hpp>
#include <fixstep/box2d/detail/pose_store.hpp>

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

/// Finds what a fixture passed right through in the last step.
class SensorSweep {
public:
    /// For a BounceListener to fill, in a new step.
    BounceLog& begin_step() {
        most_stray_.reset();
        return bounces_;
    }

    auto fields() { return std::tuple_cat(bounces_.fields(), std::tie(most_stray_)); }

    /// `counts(other)` says which fixtures to look for.
    template <class Counts>
    [[nodiscard]] std::vector<b2Fixture*> crossed(const b2Fixture& fixture, const PoseStore& poses,
                                                  Counts counts) const {
        const b2Body& body = *fixture.GetBody();
        if (!body.IsEnabled() || !has_mark(body, Mark::stepped)) {
            return {};
        }
        Touches<b2Fixture*> touches;
        for (int child = 0; child < fixture.GetShape()->GetChildCount(); ++child) {
            const SweptShape own(fixture, child, poses, bounces_);
            const Bounds area = own.bounds().grown(own.reach() + own.radius() +
                                                   most_stray(*body.GetWorld(), poses));
            const auto visit = [&](b2Fixture& other, int others_child) {
                if (other.GetBody() == &body || !counts(other) ||
                    !has_mark(*other.GetBody(), Mark::stepped)) {
                    return;
                }
                if (const auto time =
                        own.first_overlap_with({other, others_child, poses, bounces_})) {
                    touches.add(*time, &other, std::equal_to<>());
                }
            };
            for_each_piece_near(*body.GetWorld(), area, visit);
        }
        return touches.in_order([&](const b2Fixture* other) {
            return !listener_reports(fixture, *other) && may_touch(fixture, *other);
        });
    }

private:
    /// Box2D tests a sensor as each step begins. So it has reported an overlap at the start of the
    /// last step, and will report one that stands now. For a chain, any link will do.
    static bool listener_reports(const b2Fixture& own, const b2Fixture& other) {
        for (auto* edge = own.GetBody()->GetContactList(); edge != nullptr; edge = edge->next) {
            const b2Fixture* a = edge->contact->GetFixtureA();
            const b2Fixture* b = edge->contact->GetFixtureB();
            if (joins(*edge->contact, own, other) &&
                (edge->contact->IsTouching() ||
                 b2TestOverlap(a->GetShape(), edge->contact->GetChildIndexA(), b->GetShape(),
                               edge->contact->GetChildIndexB(), a->GetBody()->GetTransform(),
                               b->GetBody()->GetTransform()))) {
                return true;
            }
        }
        return false;
    }

    /// Box2D's tree is sure to hold a fixture only where it ended, so a search must look this much
    /// further. It is worked out at the first search after a step.
    float most_stray(const b2World& world, const PoseStore& poses) const {
        if (!most_stray_) {
            float most = 0;
            for (const b2Body* body = world.GetBodyList(); body != nullptr;
                 body = body->GetNext()) {
                const b2Fixture* fixture =
                    has_mark(*body, Mark::moved) ? body->GetFixtureList() : nullptr;
                for (; fixture != nullptr; fixture = fixture->GetNext()) {
                    for (int child = 0; child < fixture->GetShape()->GetChildCount(); ++child) {
                        most = b2Max(most, SweptShape(*fixture, child, poses, bounces_).stray());
                    }
                }
            }
            most_stray_ = most;
        }
        return *most_stray_;
    }

    BounceLog bounces_;
    mutable std::optional<float> most_stray_;
};

}  // namespace fixstep::detail
