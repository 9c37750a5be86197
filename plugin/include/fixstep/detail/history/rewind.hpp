#pragma once

#include <cstdint>

#include <fixstep/detail/history/states.hpp>

namespace fixstep::detail {

/// A moment of the substep that led to a state.
struct Rewound {
    std::uint64_t index = 0;
    double alpha = 0;
};

/// Where a picture is, so many `seconds` before `from`. It goes back `most` states at most, and
/// stops at the oldest.
Rewound rewound(const States& states, Rewound from, double seconds, int most);

}  // namespace fixstep::detail
