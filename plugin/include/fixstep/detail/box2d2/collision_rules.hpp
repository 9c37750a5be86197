#pragma once

#include <fixstep/detail/box2d2/box2d_2.hpp>
#include <fixstep/detail/geometry/bounds.hpp>

namespace fixstep::detail {

/// How far its corners reach from `centre`.
inline float reach_of(const b2DistanceProxy& piece, b2Vec2 centre) {
    float reach = 0;
    for (int i = 0; i < piece.m_count; ++i) {
        reach = b2Max(reach, b2Distance(piece.m_vertices[i], centre));
    }
    return reach;
}

inline bool joins(const b2Contact& contact, const b2Fixture& a, const b2Fixture& b) {
    return (contact.GetFixtureA() == &a && contact.GetFixtureB() == &b) ||
           (contact.GetFixtureA() == &b && contact.GetFixtureB() == &a);
}

/// A contact between the two that was touching in the last step, or null.
inline const b2Contact* touching_contact(const b2Fixture& own, const b2Fixture& other) {
    for (auto* edge = own.GetBody()->GetContactList(); edge != nullptr; edge = edge->next) {
        if (joins(*edge->contact, own, other) && edge->contact->IsTouching()) {
            return edge->contact;
        }
    }
    return nullptr;
}

/// Calls `visit(fixture, child)` for each convex piece that Box2D's tree has near `area`.
template <class Visit>
void for_each_piece_near(const b2World& world, const Bounds& area, Visit visit) {
    struct Query {
        const b2BroadPhase* tree;
        Visit* visit;

        bool QueryCallback(int32 id) {  // NOLINT(readability-identifier-naming)
            const auto* piece = static_cast<const b2FixtureProxy*>(tree->GetUserData(id));
            (*visit)(*piece->fixture, piece->childIndex);
            return true;
        }
    } query{&world.GetContactManager().m_broadPhase, &visit};
    query.tree->Query(&query, {area.low, area.high});
}

/// Whether Box2D would make a contact between the two, if they were near.
inline bool may_touch(const b2Fixture& a, const b2Fixture& b) {
    const b2Body& body = *a.GetBody();
    if (&body == b.GetBody() ||
        (body.GetType() != b2_dynamicBody && b.GetBody()->GetType() != b2_dynamicBody)) {
        return false;
    }
    const auto is_line = [](const b2Fixture& fixture) {
        return fixture.GetType() == b2Shape::e_edge || fixture.GetType() == b2Shape::e_chain;
    };
    if (is_line(a) && is_line(b)) {
        return false;
    }
    for (const b2JointEdge* edge = body.GetJointList(); edge != nullptr; edge = edge->next) {
        if (edge->other == b.GetBody() && !edge->joint->GetCollideConnected()) {
            return false;
        }
    }
    b2ContactFilter* filter = body.GetWorld()->GetContactManager().m_contactFilter;
    return filter == nullptr ||
           filter->ShouldCollide(const_cast<b2Fixture*>(&a), const_cast<b2Fixture*>(&b));
}

}  // namespace fixstep::detail
