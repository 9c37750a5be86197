#pragma once

#include <algorithm>
#include <cstdint>
#include <tuple>
#include <vector>

#include <fixstep/detail/base/bits.hpp>
#include <fixstep/detail/box2d2/body_internals.hpp>
#include <fixstep/detail/box2d2/next_body.hpp>
#include <fixstep/detail/forces/force_timeline.hpp>
#include <fixstep/detail/forces/held_force.hpp>
#include <fixstep/detail/forces/kick.hpp>
#include <fixstep/detail/forces/outside_forces.hpp>
#include <fixstep/detail/forces/push.hpp>

namespace fixstep::detail {

inline void clear_force(b2Body& body) {
    force_of(body).SetZero();
    torque_of(body) = 0;
}

inline Push push_on(b2Body& body) {
    return {{force_of(body).x, force_of(body).y}, torque_of(body)};
}

inline MassData mass_data_of(const b2Body& body) {
    const float about_centre =
        body.GetInertia() - body.GetMass() * body.GetLocalCenter().LengthSquared();
    return {body.GetMass(), about_centre, b2_linearSlop / 0.005F};
}

/// A force of 0 wakes a body too, and leaves no other sign.
inline bool was_woken(const b2Body& body) {
    return has_mark(body, Mark::asleep) && body.IsAwake();
}

inline void mark_sleep(b2Body& body) {
    set_mark(body, Mark::asleep, !body.IsAwake());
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
        bool has_kick = false;
        auto cursor = entries_.cbegin();
        for (b2Body* body = world.GetBodyList(); body != nullptr; body = next_body(*body)) {
            if (is_untouched(*body)) {
                continue;
            }
            const Push push = push_on(*body);
            const bool wakes = !push.is_zero() || was_woken(*body);
            mark_sleep(*body);
            if (!wakes && !has_mark(*body, mark_)) {
                continue;
            }
            clear_force(*body);
            const Entry* stored = find(*body, cursor);
            Entry entry = stored != nullptr ? *stored : Entry{body, {}, false};
            has_kick |= timeline.advance(entry.force, push, [&] { return mass_data_of(*body); });
            entry.wakes = entry.wakes || wakes;
            set_mark(*body, mark_, entry.is_needed());
            if (entry.is_needed()) {
                merged_.push_back(entry);
            }
        }
        if (has_kick) {
            for (Entry& entry : merged_) {
                entry.force.share_in_kick();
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
                const Push push = stored->force.next();
                body->ApplyForceToCenter(push.force, false);
                body->ApplyTorque(push.torque, false);
            }
        }
    }

    void end_substep() {
        for (Entry& entry : entries_) {
            entry.wakes = false;
            entry.force.end_substep();
        }
    }

    void clear() { entries_.clear(); }

    /// For a rerun: puts `forces`, which are sorted by body, in place of all that it has. It lifts
    /// nothing, and wakes the bodies that those forces woke.
    void assign(b2World& world, const OutsideForces& forces) {
        if (forces.bodies.empty() && entries_.empty()) {
            return;
        }
        entries_.clear();
        for (b2Body* body = world.GetBodyList(); body != nullptr; body = body->GetNext()) {
            const OutsideForces::OnBody* found = force_on(*body, forces);
            set_mark(*body, mark_, found != nullptr);
            if (found == nullptr) {
                continue;
            }
            entries_.push_back({body, found->held, found->wakes});
            if (found->wakes && !body->IsAwake()) {
                body->SetAwake(true);
            }
            body->ApplyForceToCenter(found->in_this_frame.force, false);
            body->ApplyTorque(found->in_this_frame.torque, false);
        }
    }

    /// What it has, and what is still on the bodies, sorted by body. It changes nothing.
    [[nodiscard]] std::vector<OutsideForces::OnBody> list(b2World& world) const {
        std::vector<OutsideForces::OnBody> forces;
        auto cursor = entries_.cbegin();
        for (b2Body* body = world.GetBodyList(); body != nullptr; body = body->GetNext()) {
            const Push push = push_on(*body);
            const bool wakes = !push.is_zero() || was_woken(*body);
            if (const Entry* stored = find(*body, cursor)) {
                forces.push_back(
                    {key_of(body), stored->force, push, stored->wakes || wakes, body->GetMass()});
            } else if (wakes) {
                forces.push_back({key_of(body), {}, push, true, body->GetMass()});
            }
        }
        std::sort(forces.begin(), forces.end(),
                  [](const auto& a, const auto& b) { return a.body < b.body; });
        return forces;
    }

    [[nodiscard]] bool is_empty() const { return entries_.empty(); }

    auto fields() { return std::tie(entries_); }

private:
    struct Entry {
        const b2Body* body;
        HeldForce force;
        bool wakes;  // it was pushed since the last substep

        [[nodiscard]] bool is_needed() const { return wakes || !force.is_empty(); }
    };

    /// Most bodies are, in every frame: nothing is on it or stored for it, and it sleeps as marked.
    [[nodiscard]] bool is_untouched(b2Body& body) const {
        const b2Vec2& force = force_of(body);
        return (bits_of(force.x) | bits_of(force.y) | bits_of(torque_of(body))) == 0 &&
               !has_mark(body, mark_) && has_mark(body, Mark::asleep) != body.IsAwake();
    }

    static std::uint64_t key_of(const b2Body* body) {
        return reinterpret_cast<std::uintptr_t>(body);
    }

    static const OutsideForces::OnBody* force_on(b2Body& body, const OutsideForces& forces) {
        const auto found =
            std::partition_point(forces.bodies.begin(), forces.bodies.end(),
                                 [&](const auto& each) { return each.body < key_of(&body); });
        if (found == forces.bodies.end() || found->body != key_of(&body)) {
            return nullptr;
        }
        if (forces.fits_new_body(*found, body.GetMass(), body.GetWorld()->GetBodyCount())) {
            set_mark(body, Mark::known_to_rerun, true);
        }
        return has_mark(body, Mark::known_to_rerun) ? &*found : nullptr;
    }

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
