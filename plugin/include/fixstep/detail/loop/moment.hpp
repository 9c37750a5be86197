#pragma once

#include <cstdint>

#include <fixstep/detail/base/cxx17.hpp>

namespace fixstep::detail {

/// Where a game is in time. A restore puts it back.
struct Moment {
    std::uint64_t index = 0;  ///< Of the substep that comes next.

    /// Tells two tries at one index apart. Each substep and each reset of a loop gives a new one.
    /// 0 is none.
    std::uint64_t id = 0;

    /// It was saved or restored inside a callback. So the game may not be quite as it was when that
    /// callback first returned.
    bool is_midway = false;

    /// Substeps on the way here. A reset doesn't change it. Nor does a restore in `after`, which is
    /// part of the play.
    std::uint64_t played = 0;
};

}  // namespace fixstep::detail
