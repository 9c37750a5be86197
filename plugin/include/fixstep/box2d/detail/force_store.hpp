#pragma once

#include <algorithm>
#include <tuple>
#include <vector>

#include <fixstep/box2d/detail/body_internals.hpp>
#include <fixstep/stepping/detail/force_timeline.hpp>
#include <fixstep/stepping/detail/held_force.hpp>
#include <fixstep/stepping/detail/push.hpp>

namespace fixstep::detail {

inline void clear_force(b2Body& body) {
    force_of(body).SetZero();
    torque_of(body) = 0;
}

/// Forces lifted off the bodies, to be put back for the substeps that they belong to.
///
/// Any stored body may have been destroyed since, so a stored pointer is only ever compared. Box2D
/// keeps surviving bodies in order, so one walk along its list and this one pairs them up.
class ForceStore {
public:
    explicit ForceStore(Mark mark) : mark_(mark) {}

    /// Moves each body's force and torque here.
    void lift(b2World& world, const ForceTimeline& timeline = {}) {
        merged_.clear();
        auto cursor = entries_.cbegin();
        for (b2Body* body = world.GetBodyList(); body != nullptr; body = body->GetNext()) {
            const Push push{{force_of(*body).x, force_of(*body).y}, torque_of(*body)};
            if (push.is_zero() && !has_mark(*body, mark_)) {
                continue;
            }
            clear_force(*body);
            const Entry* stored = find(*body, cursor);
            Entry entry = stored != nullptr ? *stored : Entry{body, {}};
            timeline.advance(entry.force, push);
            set_mark(*body, mark_, !entry.force.is_empty());
            if (!entry.force.is_empty()) {
                merged_.push_back(entry);
            }
        }
        entries_.swap(merged_);
        merged_.reserve(entries_.capacity());  // so that the next frame needn't allocate
    }

    /// Adds the stored forces to the bodies. It wakes none: a body that has fallen asleep since
    /// was put to sleep by the game, or wasn't moved by this very force.
    void apply(b2World& world) const {
        auto cursor = entries_.cbegin();
        for (b2Body* body = world.GetBodyList(); body != nullptr && cursor != entries_.cend();
             body = body->GetNext()) {
            if (const Entry* stored = find(*body, cursor)) {
                body->ApplyForceToCenter(stored->force.held().force, false);
                body->ApplyTorque(stored->force.held().torque, false);
            }
        }
    }

    void clear() { entries_.clear(); }

    auto fields() { return std::tie(entries_); }

private:
    struct Entry {
        const b2Body* body;
        HeldForce force;
    };

    /// Looks from `cursor` on, and moves it past what it finds.
    const Entry* find(const b2Body& body, std::vector<Entry>::const_iterator& cursor) const {
        if (!has_mark(body, mark_)) {
            return nullptr;
        }
        const auto found = std::find_if(cursor, entries_.cend(),
                                        [&](const Entry& entry) { return entry.body == &body; });
        if (found == entries_.cend()) {
            return nullptr;
        }
        cursor = found + 1;
        return &*found;
    }

    Mark mark_;
    std::vector<Entry> entries_;  // in the order of the world's list
    std::vector<Entry> merged_;
};

}  // namespace fixstep::detail
