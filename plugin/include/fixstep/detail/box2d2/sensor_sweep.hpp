#pragma once

#include <functional>
#include <optional>
#include <tuple>
#include <vector>

#include <fixstep/detail/box2d2/body_internals.hpp>
#include <fixstep/detail/box2d2/bounce_log.hpp>
#include <fixstep/detail/box2d2/box2d_2.hpp>
#include <fixstep/detail/box2d2/collision_rules.hpp>
#include <fixstep/detail/box2d2/pose_store.hpp>
#include <fixstep/detail/box2d2/swept_shape.hpp>
#include <fixstep/detail/geometry/bounds.hpp>
#include <fixstep/detail/geometry/touches.hpp>

namespace fixstep::detail {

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
        if (!is_enabled(body) || !has_mark(body, Mark::stepped)) {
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
