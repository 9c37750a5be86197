#pragma once

// The ranges of settings, shared by the checks in the core and by the flags.

#include <climits>

#include <fixstep/detail/range.hpp>

namespace fixstep::detail {

inline constexpr Range substep_hz_range{1, 10'000, "substeps a second"};
inline constexpr Range max_substeps_range{1, INT_MAX, "substeps a frame"};
inline constexpr Range iterations_range{1, 1'000, "iterations"};
inline constexpr Range max_slices_range{1, INT_MAX, "slices a frame"};
inline constexpr Range frame_time_range{1, 60'000, "ms"};
inline constexpr Range duration_range{0, 3'600'000, "ms"};
inline constexpr Range fps_range{0.01, 1'000'000, "frames a second"};

}  // namespace fixstep::detail
