#pragma once

// The ranges of settings, shared by the checks in the core and by the flags.

#include <chrono>
#include <climits>

#include <fixstep/detail/base/range.hpp>

namespace fixstep::detail {

inline constexpr Range substep_hz_range{1, 10'000, "substeps a second"};
inline constexpr Range max_substeps_range{0, INT_MAX, "substeps a frame"};
inline constexpr Range iterations_range{1, 1'000, "iterations"};
inline constexpr Range max_slices_range{1, INT_MAX, "slices a frame"};
inline constexpr Range frame_time_range{1, 60'000, "ms"};
inline constexpr Range duration_range{0, 3'600'000, "ms"};
inline constexpr Range fps_range{0.01, 1'000'000, "frames a second"};
inline constexpr Range throttle_range{0.1, 10'000, "frames a second"};
inline constexpr Range hitch_range{0, 60'000, "ms"};
inline constexpr Range moment_range{0, 86'400, "seconds"};
inline constexpr Range speed_range{0.001, 1'000, ""};

/// Long enough to break every scene of the sample: its floor takes 390 ms.
inline constexpr std::chrono::milliseconds usual_hitch{500};

}  // namespace fixstep::detail
