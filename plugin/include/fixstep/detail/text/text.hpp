#pragma once

#include <string>
#include <string_view>

#include <fixstep/detail/base/cxx17.hpp>

namespace fixstep::detail {

inline constexpr auto npos = std::string_view::npos;

bool starts_with(std::string_view text, std::string_view start);

/// Without spaces, tabs and no-break spaces at either end.
std::string_view trimmed(std::string_view text);

/// Trimmed, and without a pair of quotes around the whole.
std::string_view unquoted(std::string_view text);

std::string lower_case(std::string_view text, std::string_view left_out = {});

/// A user's text made fit for a one-line message: control characters become `?`.
std::string printable(std::string_view text);

/// Printable, in quotes, and cut short if long.
std::string in_quotes(std::string_view text);

}  // namespace fixstep::detail
