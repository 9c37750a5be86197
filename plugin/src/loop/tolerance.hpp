#pragma once

namespace fixstep::detail {

/// A substep has passed when all but this share of it has. So times that were rounded, such as
/// 0.0166666 s, count as they were meant.
inline constexpr double substep_tolerance = 1e-4;

}  // namespace fixstep::detail
