#pragma once

#include <chrono>
#include <cstdint>

#include <fixstep/detail/base/cxx17.hpp>

namespace fixstep {

/// What a callback is told about the substep that it runs with.
struct Substep {
    std::uint64_t index = 0;  ///< From 0 at construction or reset().
    float dt = 0;             ///< Seconds. The same in every frame and at every time scale.
};

/// What one frame did.
struct Frame {
    int substeps = 0;
    double alpha = 0;  ///< Where to draw, from the last substep but one (0) to the last (1).
    std::chrono::nanoseconds simulated{0};
    std::chrono::nanoseconds dropped{0};  ///< Game time that will never be simulated.
    bool stopped = false;                 ///< A callback returned Flow::stop.
};

/// Sums since construction or reset(), for a debug display.
struct Totals {
    std::uint64_t substeps = 0;
    std::chrono::nanoseconds dropped{0};
    std::uint64_t capped_frames = 0;  ///< Frames cut short by the cap or by `time_budget`.
};

/// Returned by a callback: `stop` ends the frame there and drops the rest of its time.
enum class Flow { proceed, stop };

}  // namespace fixstep
