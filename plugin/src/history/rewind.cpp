#include <fixstep/detail/history/rewind.hpp>

#include <algorithm>
#include <cstdint>

#include <fixstep/detail/history/states.hpp>

#include "../loop/tolerance.hpp"

namespace fixstep::detail {

Rewound rewound(const States& states, Rewound from, double seconds, int most) {
    const auto length_of = [&](std::uint64_t index) {
        return states.extras_at(index).inputs.length;
    };

    // The moment runs backwards. Each time it passes the start of its substep, it is a state
    // earlier.
    std::uint64_t index = from.index;
    double moment = from.alpha * length_of(index) - seconds;
    for (int left = most;
         left > 0 && index > states.oldest() && moment < -substep_tolerance * length_of(index);
         --left) {
        --index;
        moment += length_of(index);
    }
    if (index == states.oldest()) {
        return {index, 1};
    }
    return {index, std::clamp(moment / length_of(index), 0.0, 1.0)};
}

}  // namespace fixstep::detail
