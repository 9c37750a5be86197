#include <fixstep/detail/text/numbers.hpp>

#include <algorithm>
#include <charconv>
#include <cmath>
#include <limits>
#include <locale>
#include <optional>
#include <sstream>
#include <string>
#include <string_view>
#include <system_error>

#include <fixstep/detail/base/fail.hpp>
#include <fixstep/detail/base/is_finite.hpp>
#include <fixstep/detail/base/range.hpp>
#include <fixstep/detail/loop/limits.hpp>
#include <fixstep/detail/text/text.hpp>

#include "../base/number_text.hpp"

namespace fixstep::detail {
namespace {

std::optional<double> parse_plain(const std::string& text) {
    double value = 0;
#ifdef __cpp_lib_to_chars
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
    const bool whole_text = error == std::errc() && end == text.data() + text.size();
#else
    std::istringstream stream(text);
    stream.imbue(std::locale::classic());
    // A stream also takes a plus sign and, in libc++, hexadecimal. from_chars takes neither.
    const bool whole_text = !starts_with(text, "+") && text.find_first_of("xXpP") == npos &&
                            (stream >> std::noskipws >> value) && stream.eof();
#endif
    return whole_text && is_finite(value) ? std::optional(value) : std::nullopt;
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

}  // namespace

template <class Real>
std::string exact_text(Real value) {
    std::ostringstream text;
    text.imbue(std::locale::classic());
    text << value;
    if (static_cast<Real>(parse_plain(text.str()).value_or(0)) != value) {
        text.str("");
        text.precision(std::numeric_limits<Real>::max_digits10);
        text << value;
    }
    return text.str();
}
template std::string exact_text(float);
template std::string exact_text(double);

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
                  std::string_view hint, bool whole) {
    text = trimmed(text);
    const auto number = parse_number(text);
    const std::string start = std::string(name) + " is ";
    if (number && number->decimals == 3 && number->value >= 1 && number->value < 1000 &&
        (number->decimal_mark == ',' || whole)) {
        fail_input(start + in_quotes(text) + ", which may or may not mean thousands; write it as " +
                   number_text(number->value * 1000) + " or " + number_text(number->value));
    }
    if (number && range.contains(number->value) &&
        (!whole || number->value == std::floor(number->value))) {
        return number->value;
    }
    const char* kind = whole ? "a whole number " : number ? "" : "a number ";
    fail_input(start + (number ? std::string(text) : in_quotes(text)) + ", but must be " + kind +
               range.text() + (hint.empty() ? "" : " (" + std::string(hint) + ")"));
}

double parse_fps(std::string_view text) {
    const auto number = parse_number(text);
    return number && number->value == 0
               ? 0
               : parse_real("--fps", text, throttle_range, "or 0 for uncapped");
}

}  // namespace fixstep::detail
