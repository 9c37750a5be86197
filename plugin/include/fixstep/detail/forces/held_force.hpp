#pragma once

// The rule for forces that a game applies once a frame. Both engines use it.

#include <optional>

#include <fixstep/detail/forces/kick.hpp>
#include <fixstep/detail/forces/push.hpp>
#include <fixstep/pose.hpp>

namespace fixstep::detail {

/// The forces on one body, from frames that may run no substep.
///
/// Of those that aren't zero, the next substep gets the one that differs most from the force in the
/// last frame that ran a substep. On a tie it gets the newest. So a one-frame dash counts, even
/// against a steady force, and thrust that turns points the newest way. Torque is judged apart.
///
/// That force acts on each substep of its frame, but a kick acts only on the first. If it is still
/// there in the next frame, it was steady, and the substeps that it missed are paid then.
class HeldForce {
public:
    /// Call once in every frame. Until a substep `has_run` there is no last force to differ from,
    /// so a force that opposes an earlier one is measured from that. `mass_data()` gives the body's
    /// MassData, which is seldom needed. Returns whether its force is a new kick.
    template <class GetMassData>
    bool add_frame(const Push& push, bool has_run, GetMassData mass_data) {
        is_kick_steady_ = kick_ != Kick::none && settle_kick(push);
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
        later_ = held_;
        has_acted_ = false;
        kick_ = Kick::none;
        return has_doubled() && look_for_kick(mass_data());
    }

    /// After add_frame, if that has found a new kick on any body. A blast pushes the far bodies
    /// weakly, but it is one blast. So here any force that more than doubles is a kick.
    void share_in_kick() {
        if (has_doubled()) {
            look_for_kick(std::nullopt);
        }
    }

    /// What the next substep gets.
    [[nodiscard]] Push next() const { return has_acted_ ? later_ : held_ + owed_; }

    void end_substep() {
        if (has_acted_ && is_in_doubt()) {
            owed_ = owed_ + (held_ - later_);
        } else {
            owed_ = {};
        }
        has_acted_ = true;
    }

    /// The last frame ran a substep.
    void spend() {
        if (!is_in_doubt()) {
            usual_ = newest_;
            kick_ = Kick::none;
        }
        held_ = {};
    }

    /// For a pause.
    void discard() {
        held_ = {};
        owed_ = {};
        kick_ = Kick::none;
    }

    /// True if it is as good as new.
    [[nodiscard]] bool is_empty() const { return held_.is_zero() && usual_.is_zero(); }

private:
    [[nodiscard]] bool is_in_doubt() const { return kick_ != Kick::none && !is_kick_steady_; }

    /// For the frame after one with a kick. Returns whether the force goes on.
    bool settle_kick(const Push& push);
    bool look_for_kick(const std::optional<MassData>& mass_data);

    [[nodiscard]] bool has_doubled() const {
        return more_than_doubles(newest_, usual_) || more_than_doubles(held_, usual_);
    }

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

    Push held_;                    // for the frame's first substep
    Push later_;                   // for its others
    Push newest_;                  // of the last frame
    Push usual_;                   // of the last frame that ran a substep, kicks aside
    Push owed_;                    // what a kick has missed
    Kick kick_ = Kick::none;       // in the newest push
    bool is_kick_steady_ = false;  // it was there in the frame before too
    bool has_acted_ = false;       // in this frame
};

}  // namespace fixstep::detail
