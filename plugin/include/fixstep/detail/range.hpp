#pragma once

#include <chrono>
#include <limits>
#include <string>
#include <string_view>

namespace fixstep::detail {

/// The values that a setting allows, and the words that tell a user so.
struct Range {
    double low;
    double high;
    std::string_view unit;

    [[nodiscard]] bool contains(double value) const { return value >= low && value <= high; }

    /// "from 1 to 10000 substeps a second"
    [[nodiscard]] std::string text() const;

    /// Throws std::invalid_argument that names the setting, the value and the range.
    void require(std::string_view name, double value) const;
};

inline constexpr double unbounded = std::numeric_limits<double>::max();

/// Where times saturate: about 30 years, well inside std::chrono::nanoseconds.
inline constexpr double longest_seconds = 1e9;

// Shared by the checks in the core and by the flags.
inline constexpr Range substep_hz_range{1, 10'000, "substeps a second"};
inline constexpr Range max_substeps_range{1, std::numeric_limits<int>::max(), "substeps a frame"};
inline constexpr Range iterations_range{1, 1'000, "iterations"};
inline constexpr Range max_slices_range{1, std::numeric_limits<int>::max(), "slices a frame"};
inline constexpr Range frame_time_range{1, 60'000, "ms"};
inline constexpr Range duration_range{0, 3'600'000, "ms"};
inline constexpr Range fps_range{0.01, 1'000'000, "frames a second"};

/// A number as a person would write it, in any locale.
std::string number_text(double value);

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
