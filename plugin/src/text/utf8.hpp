#pragma once

#include <string>
#include <string_view>

namespace fixstep::detail {

inline bool is_continuation(char byte) {
    return (static_cast<unsigned char>(byte) & 0xC0U) == 0x80U;
}

bool is_utf8(std::string_view text);

void append_utf8(std::string& text, unsigned code);

}  // namespace fixstep::detail
