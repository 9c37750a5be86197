#pragma once

#include <string>
#include <string_view>

namespace fixstep::detail {

bool is_utf8(std::string_view text);

void append_utf8(std::string& text, unsigned code);

bool is_high_surrogate(int unit);

/// Appends a UTF-16 `unit`, which follows the surrogate `high` unless that is 0. Half a pair
/// becomes the replacement character. A negative `unit` is none.
void append_utf16(std::string& text, int high, int unit);

/// `text` if it is UTF-8. Anything else is taken for Latin-1, and converted.
std::string as_utf8(std::string text);

}  // namespace fixstep::detail
