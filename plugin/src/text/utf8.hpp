#pragma once

#include <string>
#include <string_view>

namespace fixstep::detail {

inline bool is_continuation(char byte) {
    return (static_cast<unsigned char>(byte) & 0xC0U) == 0x80U;
}

bool is_utf8(std::string_view text);

void append_utf8(std::string& text, unsigned code);

inline bool is_high_surrogate(int unit) {
    return unit >= 0xD800 && unit < 0xDC00;
}

/// Appends a UTF-16 `unit`, which follows the surrogate `high` unless that is 0. Half a pair
/// becomes the replacement character. A negative `unit` is none.
void append_utf16(std::string& text, int high, int unit);

/// `text` if it is UTF-8. Anything else is taken for Latin-1, and converted.
std::string as_utf8(std::string text);

}  // namespace fixstep::detail
