#pragma once

// Every error goes through these. Built without exceptions, they write the message to standard
// error and abort, as an uncaught exception would.

#include <limits>
#include <string>
#include <string_view>

#include <fixstep/detail/cxx17.hpp>

namespace fixstep::detail {

[[noreturn]] void fail_argument(const std::string& message);  ///< std::invalid_argument
[[noreturn]] void fail_misuse(const std::string& message);    ///< std::logic_error
[[noreturn]] void fail_input(const std::string& message);     ///< std::runtime_error

/// As std::isfinite, which -ffast-math turns into `true`.
bool is_finite(long double value);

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

/// A number as a person would write it, in any locale.
std::string number_text(double value);

}  // namespace fixstep::detail
