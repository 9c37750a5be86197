#pragma once

#include <cstdint>
#include <vector>

#include <fixstep/stepping/detail/force_timeline.hpp>
#include <fixstep/stepping/detail/held_force.hpp>
#include <fixstep/stepping/detail/push.hpp>

namespace fixstep::detail {

/// All that a stepper knows of the forces from outside step(), on either engine. A rerun gives each
/// substep those that it had, and then puts back those that were waiting.
struct OutsideForces {
    struct OnBody {
        std::uint64_t body = 0;  ///< Its address or its id. It may have been destroyed.
        HeldForce held;
        Push in_this_frame;  ///< Since the last call of step().
        bool wakes = false;  ///< It was pushed since the last substep, if only by a force of 0.
    };

    ForceTimeline timeline;
    std::vector<OnBody> bodies;
};

}  // namespace fixstep::detail
