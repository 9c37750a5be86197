#pragma once

#include <limits>
#include <string>
#include <string_view>

#include <fixstep/detail/base/is_finite.hpp>

namespace fixstep::detail {

/// The values that a setting allows, and the words that tell a user so.
struct Range {
    double low;
    double high;
    std::string_view unit;

    [[nodiscard]] bool contains(double value) const {
        return is_finite(value) && value >= low && value <= high;
    }

    /// "from 1 to 10000 substeps a second"
    [[nodiscard]] std::string text() const;

    /// Throws std::invalid_argument that names the setting, the value and the range.
    void require(std::string_view name, double value) const;
};

inline constexpr double unbounded = (std::numeric_limits<double>::max)();

}  // namespace fixstep::detail
