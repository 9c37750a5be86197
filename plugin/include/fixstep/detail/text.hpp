#pragma once

#include <optional>
#include <string>
#include <string_view>

#include <fixstep/detail/range.hpp>

namespace fixstep::detail {

/// Without spaces, tabs and no-break spaces at either end.
std::string_view trimmed(std::string_view text);

/// Trimmed, and without a pair of quotes round the whole.
std::string_view unquoted(std::string_view text);

std::string lower_case(std::string_view text);

bool starts_with(std::string_view text, std::string_view start);

bool is_utf8(std::string_view text);

/// A user's text made fit for a one-line message: control characters become `?`.
std::string printable(std::string_view text);

/// Printable, in quotes, and cut short if long.
std::string in_quotes(std::string_view text);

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
