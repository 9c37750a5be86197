#pragma once

#include <algorithm>
#include <cstddef>
#include <tuple>
#include <vector>

#include <fixstep/box2d3/detail/api.hpp>
#include <fixstep/stepping/detail/force_timeline.hpp>
#include <fixstep/stepping/detail/held_force.hpp>
#include <fixstep/stepping/detail/push.hpp>

namespace fixstep::detail::box2d3 {

/// Forces that wait for their substeps. Box2D 3 can't give a force back, so they are kept off the
/// bodies until the world is about to step.
class ForceStore {
public:
    /// From outside step().
    void add_for_frame(b2BodyId body, const Push& push) {
        const auto slot = static_cast<std::size_t>(body.index1);
        if (slot >= places_.size()) {
            places_.resize(slot + 1);
        }
        std::size_t& place = places_[slot];
        if (place >= held_.size() || !same_id(held_[place].body, body)) {
            place = held_.size();
            held_.push_back({body, {}, {}});
        }
        Push& sum = held_[place].in_this_frame;
        sum = {{sum.force.x + push.force.x, sum.force.y + push.force.y}, sum.torque + push.torque};
    }

    /// From a callback.
    void add_for_substep(b2BodyId body, const Push& push) { for_substep_.push_back({body, push}); }

    void begin_frame(bool paused) {
        timeline_.begin_frame(paused);
        std::size_t kept = 0;
        for (Held held : held_) {
            timeline_.advance(held.force, held.in_this_frame);
            if (!held.force.is_empty() && b2Body_IsValid(held.body)) {
                places_[static_cast<std::size_t>(held.body.index1)] = kept;
                held_[kept++] = {held.body, {}, held.force};
            }
        }
        held_.resize(kept);
    }

    /// take_back() removes the forces that come after this, for a substep that starts again.
    void begin_substep() { earlier_ = for_substep_.size(); }
    void take_back() { for_substep_.resize((std::min)(earlier_, for_substep_.size())); }

    /// Puts the substep's forces on the bodies. It wakes none.
    void apply() {
        for (const Held& held : held_) {
            apply_to(held.body, held.force.held());
        }
        for (const Single& single : for_substep_) {
            apply_to(single.body, single.push);
        }
        for_substep_.clear();
        timeline_.end_substep();
    }

    void clear() {
        held_.clear();
        for_substep_.clear();
        timeline_ = {};
    }

    auto fields() { return std::tie(timeline_, held_, places_, for_substep_, earlier_); }

private:
    struct Held {
        b2BodyId body;
        Push in_this_frame;
        HeldForce force;
    };
    struct Single {
        b2BodyId body;
        Push push;
    };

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
    std::vector<Single> for_substep_;
    std::size_t earlier_ = 0;  // how many of those came before this substep began
};

}  // namespace fixstep::detail::box2d3
