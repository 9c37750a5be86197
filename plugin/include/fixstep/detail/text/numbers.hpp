#pragma once

#include <charconv>
#include <optional>
#include <string>
#include <string_view>
#include <system_error>

#include <fixstep/detail/base/range.hpp>

namespace fixstep::detail {

struct Number {
    double value = 0;
    char decimal_mark = 0;  ///< '.', ',' or none
    int decimals = 0;
};

/// A finite number with a decimal point or comma, whatever the locale. Groups of thousands are
/// read only where they can't be a fraction, as in 1,234.5.
std::optional<Number> parse_number(std::string_view text);

/// Digits and nothing else, after a minus if the type has a sign.
template <class Integer>
std::optional<Integer> parse_integer(std::string_view text, int base = 10) {
    Integer value = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value, base);
    return error == std::errc() && end == text.data() + text.size() ? std::optional(value)
                                                                    : std::nullopt;
}

/// Short text that parse_number reads back as the very same float or double.
template <class Real>
std::string exact_text(Real value);

/// For flags and settings. These throw std::runtime_error that gives `name`, the text and the
/// range, followed by `hint` if there is one.
double parse_real(std::string_view name, std::string_view text, const Range& range,
                  std::string_view hint = {}, bool whole = false);

inline int parse_whole(std::string_view name, std::string_view text, const Range& range,
                       std::string_view hint = {}) {
    return static_cast<int>(parse_real(name, text, range, hint, true));
}

/// The value of --fps: a throttle, or 0.
double parse_fps(std::string_view text);

}  // namespace fixstep::detail
