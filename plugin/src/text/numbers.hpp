#pragma once

#include <optional>
#include <string_view>

#include <fixstep/detail/range.hpp>

namespace fixstep::detail {

struct Number {
    double value = 0;
    char decimal_mark = 0;  ///< '.', ',' or none
    int decimals = 0;
};

/// A finite number with a decimal point or comma, whatever the locale. Groups of thousands are
/// read only where they can't be a fraction, as in 1,234.5.
std::optional<Number> parse_number(std::string_view text);

/// For flags and settings. These throw std::invalid_argument that gives `name`, the text and the
/// range, followed by `hint` if there is one.
double parse_real(std::string_view name, std::string_view text, const Range& range,
                  std::string_view hint = {});
int parse_whole(std::string_view name, std::string_view text, const Range& range,
                std::string_view hint = {});

}  // namespace fixstep::detail
