#pragma once

#include <cmath>

#include <fixstep/detail/box2d2/box2d_2.hpp>
#include <fixstep/detail/box2d2/collision_rules.hpp>
#include <fixstep/detail/geometry/course.hpp>
#include <fixstep/pose.hpp>

namespace fixstep::detail {

inline Course course_of(const b2Body& body, const Pose& start, float dt) {
    const b2Vec2 travel = dt * body.GetLinearVelocity();
    return {start,
            {body.GetLocalCenter().x, body.GetLocalCenter().y},
            {travel.x, travel.y},
            dt * body.GetAngularVelocity()};
}

inline b2Sweep sweep_along(const Course& course) {
    const Pose from = course.centre_at(0);
    b2Sweep sweep{};  // no aggregate in 2.4.2 as C++20
    sweep.localCenter = course.centre;
    sweep.c0 = from.position;
    sweep.c = sweep.c0 + course.travel;
    sweep.a0 = from.angle;
    sweep.a = from.angle + course.turn;
    return sweep;
}

/// Whether A comes from the open side of `other`, which is B: a link of a chain, or an edge with
/// one side. Box2D lets it through, and then it moves out of the solid side by more than `least`.
inline bool comes_from_behind(const b2TOIInput& input, const b2Fixture& other, float least) {
    if (!has_one_side(other)) {
        return false;
    }
    b2Vec2 middle(0, 0);
    for (int i = 0; i < input.proxyA.m_count; ++i) {
        middle += (1 / static_cast<float>(input.proxyA.m_count)) * input.proxyA.m_vertices[i];
    }
    b2Transform own{};
    b2Transform others{};
    input.sweepA.GetTransform(&own, 0);
    input.sweepB.GetTransform(&others, 0);
    const b2Vec2* ends = input.proxyB.m_vertices;
    b2Vec2 outwards = b2Mul(others.q, b2Cross(ends[1] - ends[0], 1));
    outwards.Normalize();
    const b2Vec2 travel = (input.sweepA.c - input.sweepA.c0) - (input.sweepB.c - input.sweepB.c0);
    return b2Dot(outwards, b2Mul(own, middle) - b2Mul(others, ends[0])) < 0 ||
           b2Dot(outwards, travel) > least;
}

/// The share of its course that a body covers before it hits anything; at most `limit`.
/// `course(body)` gives any body's.
template <class CourseOf>
float share_before_impact(const b2Body& body, CourseOf course, float limit) {
    if (body.GetType() != b2_dynamicBody || !is_enabled(body)) {
        return limit;
    }
    const Course own = course(body);
    b2TOIInput input{};
    input.sweepA = sweep_along(own);
    for (const b2Fixture* fixture = body.GetFixtureList(); fixture != nullptr;
         fixture = fixture->GetNext()) {
        const auto visit = [&](const b2Fixture& other, int child) {
            if (limit <= 0 || other.IsSensor() || other.GetBody() == &body) {
                return;
            }
            // What it already touches counts only if there is still a gap to close. One that
            // PreSolve switched off, such as a one-way platform, doesn't count.
            const b2Contact* contact = touching_contact(*fixture, other);
            if (contact != nullptr && !contact->IsEnabled()) {
                return;
            }
            input.proxyB.Set(other.GetShape(), child);
            input.sweepB = sweep_along(course(*other.GetBody()));
            input.tMax = limit;
            b2TOIOutput output{};
            b2TimeOfImpact(&output, &input);
            const bool hits = output.state == b2TOIOutput::e_touching ||
                              output.state == b2TOIOutput::e_overlapped;
            // A corner that swings can hit what the centre moves away from.
            const float swing =
                output.t == 0 ? 0 : std::abs(own.turn) * reach_of(input.proxyA, own.centre);
            if (hits && (contact == nullptr || output.t > 0) &&
                !comes_from_behind(input, other, swing) && may_touch(*fixture, other)) {
                limit = output.t;
            }
        };
        const int pieces = fixture->IsSensor() ? 0 : fixture->GetShape()->GetChildCount();
        for (int child = 0; child < pieces; ++child) {
            input.proxyA.Set(fixture->GetShape(), child);
            const float reach = reach_of(input.proxyA, own.centre);
            if (!own.is_slight(reach, b2_linearSlop)) {
                for_each_piece_near(*body.GetWorld(), own.bounds(reach + input.proxyA.m_radius),
                                    visit);
            }
        }
    }
    return limit;
}

}  // namespace fixstep::detail
