#pragma once

#include <cstdint>
#include <vector>

#include <fixstep/detail/forces/force_timeline.hpp>
#include <fixstep/detail/forces/held_force.hpp>
#include <fixstep/detail/forces/push.hpp>

namespace fixstep::detail {

/// All that a stepper knows of the forces from outside step(), on either engine. A rerun gives each
/// substep those that it had, and then puts back those that were waiting.
struct OutsideForces {
    struct OnBody {
        std::uint64_t body = 0;  ///< Its address or its id. It may have been destroyed.
        HeldForce held;
        Push in_this_frame;  ///< Since the last call of step().
        bool wakes = false;  ///< It was pushed since the last substep, if only by a force of 0.
        float mass = 0;
    };

    /// A body that is born in a rerun may only have taken the address or the id of `pushed`. It
    /// counts as the same if it weighs the same, and the world has as many bodies as it had.
    [[nodiscard]] bool fits_new_body(const OnBody& pushed, float mass, int bodies_now) const {
        return mass == pushed.mass && bodies_now == bodies_in_world;
    }

    ForceTimeline timeline;
    std::vector<OnBody> bodies;
    int bodies_in_world = 0;
};

}  // namespace fixstep::detail
