#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <map>
#include <tuple>
#include <utility>
#include <vector>

#include <fixstep/detail/box2d3/api.hpp>
#include <fixstep/detail/forces/force_timeline.hpp>
#include <fixstep/detail/forces/held_force.hpp>
#include <fixstep/detail/forces/kick.hpp>
#include <fixstep/detail/forces/outside_forces.hpp>
#include <fixstep/detail/forces/push.hpp>

namespace fixstep::detail::box2d3 {

/// As a force would.
inline void wake(b2BodyId body) {
    b2Body_ApplyForceToCenter(body, {0, 0}, true);
}

inline MassData mass_data_of(b2BodyId body) {
    return {b2Body_GetMass(body), b2Body_GetRotationalInertia(body), b2GetLengthUnitsPerMeter()};
}

/// Forces that wait for their substeps. Box2D 3 can't give a force back, so they are kept off the
/// bodies for as long as can be.
class ForceStore {
public:
    /// From between frames.
    void add_for_frame(b2BodyId body, const Push& push) {
        Held& held = held_for(body);
        if (held.turn == 0) {
            held.turn = ++turns_;
        }
        held.in_this_frame = held.in_this_frame + push;
    }

    /// From inside a substep.
    void add_for_substep(b2BodyId body, const Push& push) { for_substep_.push_back({body, push}); }

    void begin_frame(bool paused) {
        timeline_.begin_frame(paused);
        std::size_t kept = 0;
        bool has_kick = false;
        for (Held& held : held_) {
            if (!b2Body_IsValid(held.body)) {
                continue;
            }
            has_kick |= timeline_.advance(held.force, held.in_this_frame,
                                          [&] { return mass_data_of(held.body); });
            held.in_this_frame = {};
            if (held.turn == 0 && held.force.is_empty()) {
                continue;
            }
            if (&held != &held_[kept]) {
                places_[static_cast<std::size_t>(held.body.index1)] = kept;
                held_[kept] = held;
            }
            ++kept;
        }
        held_.resize(kept);
        if (has_kick) {
            for (Held& held : held_) {
                held.force.share_in_kick();
            }
        }
    }

    /// take_back() removes the forces that come after this, for a substep that starts again.
    void begin_substep() {
        earlier_ = for_substep_.size();
        are_held_due_ = true;
    }

    void take_back() {
        if (applied_ > earlier_) {
            cancel_applied();
        }
        for_substep_.resize((std::min)(earlier_, for_substep_.size()));
    }

    /// Puts those of the substep's forces on the bodies that aren't there yet. It wakes none.
    void apply() {
        if (std::exchange(are_held_due_, false) && !std::exchange(are_held_applied_, true)) {
            for (Held& held : held_) {
                apply_to(held.body, held.force.next());
                held.force.end_substep();
                held.turn = 0;
            }
            turns_ = 0;
        }
        for (; applied_ < for_substep_.size(); ++applied_) {
            apply_to(for_substep_[applied_].body, for_substep_[applied_].push);
        }
    }

    void end_step() {
        for_substep_.clear();
        applied_ = 0;
    }

    void end_substep() {
        are_held_applied_ = false;
        timeline_.end_substep();
    }

    void clear() {
        held_.clear();
        end_step();
        are_held_applied_ = false;
        timeline_ = {};
    }

    /// In the order that the bodies were woken, since that changes Box2D's results.
    [[nodiscard]] OutsideForces outside_forces() const {
        std::vector<Held> in_order = held_;
        std::stable_sort(in_order.begin(), in_order.end(),
                         [](const Held& a, const Held& b) { return a.turn < b.turn; });
        OutsideForces forces{timeline_, {}};
        forces.bodies.reserve(in_order.size());
        for (const Held& held : in_order) {
            if (b2Body_IsValid(held.body)) {
                forces.bodies.push_back({key_of(held.body), held.force, held.in_this_frame,
                                         held.turn != 0, b2Body_GetMass(held.body)});
            }
        }
        return forces;
    }

    /// In place of those that it has, for each body that `is_meant(body, force)`. It wakes the
    /// bodies that they woke.
    template <class IsMeant>
    void set_outside_forces(const OutsideForces& forces, IsMeant is_meant) {
        timeline_ = forces.timeline;
        held_.clear();
        turns_ = 0;
        for (const OutsideForces::OnBody& each : forces.bodies) {
            const b2BodyId body = body_with_key(each.body);
            if (!b2Body_IsValid(body) || !is_meant(body, each)) {
                continue;
            }
            held_for(body) = {body, each.in_this_frame, each.held, each.wakes ? ++turns_ : 0};
            if (each.wakes) {
                wake(body);
            }
        }
    }

    /// Those that came since the last step().
    void drop_newest() {
        for (Held& held : held_) {
            held.in_this_frame = {};
        }
    }

    [[nodiscard]] bool has_outside_forces() const { return !held_.empty(); }

    auto fields() {
        return std::tie(timeline_, held_, places_, for_substep_, earlier_, applied_, turns_,
                        are_held_applied_);
    }

private:
    struct Held {
        b2BodyId body;
        Push in_this_frame;
        HeldForce force;
        std::uint32_t turn;  // 1 for the first body pushed since the last substep; 0 if it wasn't
    };
    struct SubstepPush {
        b2BodyId body;
        Push push;
    };

    static_assert(sizeof(b2BodyId) <= sizeof(std::uint64_t));

    static std::uint64_t key_of(b2BodyId body) {
        std::uint64_t key = 0;
        std::memcpy(&key, &body, sizeof body);
        return key;
    }

    static b2BodyId body_with_key(std::uint64_t key) {
        b2BodyId body{};
        std::memcpy(&body, &key, sizeof body);
        return body;
    }

    /// Box2D 3.1 can't clear a force. But the opposite of their sum leaves exactly none.
    void cancel_applied() {
        std::map<std::uint64_t, Push> sums;
        for (std::size_t i = 0; i < applied_; ++i) {
            Push& sum = sums[key_of(for_substep_[i].body)];
            sum = sum - for_substep_[i].push;
        }
        for (const auto& [key, sum] : sums) {
            apply_to(body_with_key(key), sum);
        }
        applied_ = 0;
    }

    Held& held_for(b2BodyId body) {
        const auto slot = static_cast<std::size_t>(body.index1);
        if (slot >= places_.size()) {
            places_.resize(slot + 1);
        }
        std::size_t& place = places_[slot];
        if (place >= held_.size() || !same_id(held_[place].body, body)) {
            place = held_.size();
            held_.push_back({body, {}, {}, 0});
        }
        return held_[place];
    }

    static void apply_to(b2BodyId body, const Push& push) {
        if (push.is_zero() || !b2Body_IsValid(body)) {
            return;
        }
        b2Body_ApplyForceToCenter(body, {push.force.x, push.force.y}, false);
        if (push.torque != 0) {
            b2Body_ApplyTorque(body, push.torque, false);
        }
    }

    ForceTimeline timeline_;
    std::vector<Held> held_;
    std::vector<std::size_t> places_;  // in held_, by the index in a body's id; may be stale
    std::uint32_t turns_ = 0;
    bool are_held_due_ = false;      // a substep has begun, and hasn't called apply()
    bool are_held_applied_ = false;  // for this substep, perhaps in a try that threw
    std::vector<SubstepPush> for_substep_;
    std::size_t earlier_ = 0;  // how many of those came before this substep began
    std::size_t applied_ = 0;  // how many of them are on the bodies
};

}  // namespace fixstep::detail::box2d3
