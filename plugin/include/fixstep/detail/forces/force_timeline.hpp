#pragma once

#include <fixstep/detail/forces/held_force.hpp>
#include <fixstep/detail/forces/push.hpp>

namespace fixstep::detail {

/// Tells each frame what became of the forces that earlier frames left.
class ForceTimeline {
public:
    /// Call it, and then advance() for each body.
    void begin_frame(bool paused) {
        spends_ = ran_substep_;
        discards_ = paused || was_paused_;
        has_run_ = has_run_ || ran_substep_;
        ran_substep_ = false;
        was_paused_ = paused;
    }

    /// Returns whether the body has a new kick.
    template <class GetMassData>
    bool advance(HeldForce& force, const Push& in_this_frame, GetMassData mass_data) const {
        if (spends_) {
            force.spend();
        } else if (discards_) {
            force.discard();
        }
        return force.add_frame(in_this_frame, has_run_, mass_data);
    }

    void end_substep() { ran_substep_ = true; }

private:
    bool ran_substep_ = false;  // in this frame
    bool was_paused_ = false;   // as it began
    bool has_run_ = false;      // in any earlier frame
    bool spends_ = false;
    bool discards_ = false;
};

}  // namespace fixstep::detail
