#include <fixstep/detail/text.hpp>

#include <algorithm>
#include <charconv>
#include <cmath>
#include <locale>
#include <sstream>
#include <stdexcept>

namespace fixstep::detail {
namespace {

constexpr auto npos = std::string_view::npos;

bool is_continuation(char byte) {
    return (static_cast<unsigned char>(byte) & 0xC0U) == 0x80U;
}

/// The length of the UTF-8 character at the start of `text`, or 0 if there is no valid one.
std::size_t utf8_length(std::string_view text) {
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

std::optional<double> parse_plain(const std::string& text) {
    double value = 0;
#ifdef __cpp_lib_to_chars
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
    const bool whole_text = error == std::errc() && end == text.data() + text.size();
#else
    std::istringstream stream(text);
    stream.imbue(std::locale::classic());
    const bool whole_text = (stream >> std::noskipws >> value) && stream.eof();
#endif
    return whole_text && std::isfinite(value) ? std::optional(value) : std::nullopt;
}

/// Takes the marks out of 1,234,567. Fails unless three digits follow each.
bool remove_groups(std::string& digits) {
    constexpr std::string_view marks = ".,' ";
    const auto first = digits.find_first_of(marks);
    if (first == npos) {
        return true;
    }
    if (first == 0 || first > 3 || (digits.size() - first) % 4 != 0) {
        return false;
    }
    const char mark = digits[first];
    for (auto at = first; at < digits.size(); at += 3) {
        if (digits[at] != mark) {
            return false;
        }
        digits.erase(at, 1);
    }
    return digits.find_first_of(marks) == npos;
}

double parse_in_range(std::string_view name, std::string_view text, const Range& range,
                      std::string_view hint, bool whole) {
    text = trimmed(text);
    const auto number = parse_number(text);
    const std::string start = std::string(name) + " is ";
    if (number && number->decimals == 3 && number->value >= 1 && number->value < 1000 &&
        (number->decimal_mark == ',' || whole)) {
        throw std::invalid_argument(
            start + in_quotes(text) + ", which may or may not mean thousands; write it as " +
            number_text(number->value * 1000) + " or " + number_text(number->value));
    }
    if (number && range.contains(number->value) &&
        (!whole || number->value == std::floor(number->value))) {
        return number->value;
    }
    const char* kind = whole ? "a whole number " : number ? "" : "a number ";
    throw std::invalid_argument(start + (number ? std::string(text) : in_quotes(text)) +
                                ", but must be " + kind + range.text() +
                                (hint.empty() ? "" : " (" + std::string(hint) + ")"));
}

}  // namespace

std::string_view trimmed(std::string_view text) {
    constexpr std::string_view no_break = "\xC2\xA0";
    while (!text.empty()) {
        if (text.front() == ' ' || text.front() == '\t') {
            text.remove_prefix(1);
        } else if (text.back() == ' ' || text.back() == '\t') {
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

std::string lower_case(std::string_view text) {
    std::string lower(text);
    for (char& c : lower) {
        c = c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
    }
    return lower;
}

bool starts_with(std::string_view text, std::string_view start) {
    return text.substr(0, start.size()) == start;
}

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

std::string printable(std::string_view text) {
    std::string result(text);
    std::replace_if(
        result.begin(), result.end(),
        [](char c) { return static_cast<unsigned char>(c) < 0x20 || c == 0x7F; }, '?');
    return result;
}

std::string in_quotes(std::string_view text) {
    std::size_t kept = std::min<std::size_t>(text.size(), 60);
    while (kept > 0 && kept < text.size() && is_continuation(text[kept])) {
        --kept;
    }
    return '"' + printable(text.substr(0, kept)) + (kept < text.size() ? "...\"" : "\"");
}

std::optional<Number> parse_number(std::string_view text) {
    if (starts_with(text, "+") && !starts_with(text, "+-")) {
        text.remove_prefix(1);
    }
    auto mark = text.find_last_of(".,");
    if (mark != npos && text.find(text[mark]) != mark) {
        mark = npos;  // it comes twice, so it marks thousands
    }
    std::string plain(text.substr(0, mark));
    if (!remove_groups(plain)) {
        return std::nullopt;
    }
    Number number;
    if (mark != npos) {
        const std::string_view fraction = text.substr(mark + 1);
        number.decimal_mark = text[mark];
        number.decimals =
            static_cast<int>(std::min(fraction.find_first_not_of("0123456789"), fraction.size()));
        plain.append(".").append(fraction);
    }
    const auto value = parse_plain(plain);
    if (!value) {
        return std::nullopt;
    }
    number.value = *value;
    return number;
}

double parse_real(std::string_view name, std::string_view text, const Range& range,
                  std::string_view hint) {
    return parse_in_range(name, text, range, hint, false);
}

int parse_whole(std::string_view name, std::string_view text, const Range& range,
                std::string_view hint) {
    return static_cast<int>(parse_in_range(name, text, range, hint, true));
}

}  // namespace fixstep::detail
