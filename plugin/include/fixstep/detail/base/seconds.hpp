#pragma once

#include <chrono>
#include <ratio>

#include <fixstep/detail/base/cxx17.hpp>

namespace fixstep::detail {

/// Where times saturate: about 30 years, well inside std::chrono::nanoseconds.
inline constexpr double longest_seconds = 1e9;

inline double to_milliseconds(std::chrono::nanoseconds time) {
    return std::chrono::duration<double, std::milli>(time).count();
}

inline double to_seconds(std::chrono::nanoseconds time) {
    return std::chrono::duration<double>(time).count();
}

inline std::chrono::nanoseconds from_seconds(double seconds) {
    return std::chrono::round<std::chrono::nanoseconds>(std::chrono::duration<double>(seconds));
}

inline std::chrono::nanoseconds from_milliseconds(double milliseconds) {
    return from_seconds(milliseconds / 1000);
}

}  // namespace fixstep::detail
