#include <fixstep/detail/text/text.hpp>

#include <algorithm>
#include <cstddef>
#include <string>
#include <string_view>

namespace fixstep::detail {

bool starts_with(std::string_view text, std::string_view start) {
    return text.substr(0, start.size()) == start;
}

std::string_view trimmed(std::string_view text) {
    // A no-break space is C2 A0 in UTF-8, and A0 in Latin-1. A letter in UTF-8 can end in A0 too.
    constexpr std::string_view no_break = "\xC2\xA0";
    const auto ends_in_space = [&] {
        const bool follows_ascii =
            text.size() > 1 && static_cast<unsigned char>(text.end()[-2]) < 0x80;
        return text.back() == ' ' || text.back() == '\t' ||
               (text.back() == '\xA0' && follows_ascii);
    };
    while (!text.empty()) {
        if (text.front() == ' ' || text.front() == '\t' || text.front() == '\xA0') {
            text.remove_prefix(1);
        } else if (ends_in_space()) {
            text.remove_suffix(1);
        } else if (starts_with(text, no_break)) {
            text.remove_prefix(2);
        } else if (text.size() > 2 && text.substr(text.size() - 2) == no_break) {
            text.remove_suffix(2);
        } else {
            break;
        }
    }
    return text;
}

std::string_view unquoted(std::string_view text) {
    text = trimmed(text);
    const bool quoted = text.size() >= 2 && text.front() == text.back() &&
                        (text.front() == '"' || text.front() == '\'');
    return quoted ? trimmed(text.substr(1, text.size() - 2)) : text;
}

std::string lower_case(std::string_view text, std::string_view left_out) {
    std::string lower;
    for (const char c : text) {
        if (left_out.find(c) == npos) {
            lower += c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
        }
    }
    return lower;
}

std::string printable(std::string_view text) {
    std::string result(text);
    std::replace_if(
        result.begin(), result.end(),
        [](char c) { return static_cast<unsigned char>(c) < 0x20 || c == 0x7F; }, '?');
    return result;
}

std::string in_quotes(std::string_view text) {
    const auto is_continuation = [](char byte) {
        return (static_cast<unsigned char>(byte) & 0xC0U) == 0x80U;
    };
    std::size_t kept = std::min<std::size_t>(text.size(), 60);
    while (kept > 0 && kept < text.size() && is_continuation(text[kept])) {
        --kept;
    }
    return '"' + printable(text.substr(0, kept)) + (kept < text.size() ? "...\"" : "\"");
}

}  // namespace fixstep::detail
