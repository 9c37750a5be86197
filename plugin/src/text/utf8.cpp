#include "utf8.hpp"

#include <algorithm>
#include <cassert>
#include <cstddef>
#include <string>
#include <string_view>

#include <fixstep/text/detail/text.hpp>

namespace fixstep::detail {
namespace {

/// The length of the UTF-8 character at the start of `text`, or 0 if there is no valid one.
std::size_t utf8_length(std::string_view text) {
    assert(!text.empty());
    const auto lead = static_cast<unsigned char>(text[0]);
    if (lead < 0x80) {
        return 1;
    }
    const std::size_t length = lead < 0xE0 ? 2 : lead < 0xF0 ? 3 : 4;
    if (lead < 0xC2 || lead > 0xF4 || text.size() < length ||
        !std::all_of(text.begin() + 1, text.begin() + length, is_continuation)) {
        return 0;
    }
    const auto second = static_cast<unsigned char>(text[1]);
    const bool overlong = (lead == 0xE0 && second < 0xA0) || (lead == 0xF0 && second < 0x90);
    const bool no_character = (lead == 0xED && second > 0x9F) || (lead == 0xF4 && second > 0x8F);
    return overlong || no_character ? 0 : length;
}

}  // namespace

bool is_utf8(std::string_view text) {
    while (!text.empty()) {
        const std::size_t length = utf8_length(text);
        if (length == 0) {
            return false;
        }
        text.remove_prefix(length);
    }
    return true;
}

void append_utf8(std::string& text, unsigned code) {
    if (code < 0x80) {
        text += static_cast<char>(code);
        return;
    }
    const unsigned tail = code < 0x800 ? 1 : code < 0x10000 ? 2 : 3;
    text += static_cast<char>((0xFF80U >> tail) | (code >> (6 * tail)));
    for (unsigned i = tail; i > 0; --i) {
        text += static_cast<char>(0x80U | ((code >> (6 * (i - 1))) & 0x3FU));
    }
}

bool is_high_surrogate(int unit) {
    return unit >= 0xD800 && unit < 0xDC00;
}

void append_utf16(std::string& text, int high, int unit) {
    constexpr unsigned replacement = 0xFFFD;
    const bool is_low = unit >= 0xDC00 && unit < 0xE000;
    if (high != 0 && is_low) {
        append_utf8(text, static_cast<unsigned>(0x10000 + (high - 0xD800) * 0x400 + unit - 0xDC00));
        return;
    }
    if (high != 0) {
        append_utf8(text, replacement);
    }
    if (unit >= 0) {
        append_utf8(text,
                    is_low || is_high_surrogate(unit) ? replacement : static_cast<unsigned>(unit));
    }
}

std::string as_utf8(std::string text) {
    if (is_utf8(text)) {
        return text;
    }
    std::string converted;
    for (const char byte : text) {
        append_utf8(converted, static_cast<unsigned char>(byte));
    }
    return converted;
}

}  // namespace fixstep::detail
