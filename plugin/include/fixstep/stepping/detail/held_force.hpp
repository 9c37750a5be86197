#pragma once

// The rule for forces that a game applies once a frame. Both steppers use it.

#include <fixstep/pose.hpp>
#include <fixstep/stepping/detail/push.hpp>

namespace fixstep::detail {

/// The forces on one body, from frames that may run no substep.
///
/// Of those that aren't zero, the next substep gets the one that differs most from the force in the
/// last frame that ran a substep. On a tie it gets the newest. So a one-frame dash counts, even
/// against a steady force, and thrust that turns points the newest way. Torque is judged apart.
class HeldForce {
public:
    /// Call once in every frame. Until a substep `has_run` there is no last force to differ from,
    /// so a force that opposes an earlier one is measured from that.
    void add_frame(const Push& push, bool has_run) {
        if (!has_run && usual_.is_zero() && opposes(push, held_)) {
            usual_ = held_;
        }
        if (beats(push.force, held_.force, usual_.force)) {
            held_.force = push.force;
        }
        if (beats({push.torque, 0}, {held_.torque, 0}, {usual_.torque, 0})) {
            held_.torque = push.torque;
        }
        newest_ = push;
    }

    /// What the substeps of this frame get.
    [[nodiscard]] const Push& held() const { return held_; }

    /// The last frame ran a substep.
    void spend() {
        usual_ = newest_;
        held_ = {};
    }

    /// For a pause.
    void discard() { held_ = {}; }

    /// True if it is as good as new.
    [[nodiscard]] bool is_empty() const { return held_.is_zero() && usual_.is_zero(); }

private:
    static bool opposes(const Push& a, const Push& b) {
        return a.force.x * b.force.x + a.force.y * b.force.y < 0 || a.torque * b.torque < 0;
    }

    static bool beats(Vec2 newer, Vec2 older, Vec2 usual) {
        const auto is_zero = [](Vec2 v) { return v.x == 0 && v.y == 0; };
        const auto change = [&](Vec2 v) {
            return (v.x - usual.x) * (v.x - usual.x) + (v.y - usual.y) * (v.y - usual.y);
        };
        // Two forces of one size can differ by a rounding error, which is still a tie.
        return is_zero(older) || (!is_zero(newer) && change(newer) >= 0.99999F * change(older));
    }

    Push held_;
    Push newest_;
    Push usual_;  // in the last frame that ran a substep
};

}  // namespace fixstep::detail
