// For a standard library that Catch2's package wasn't built with.

#include <fixstep/text/detail/numbers.hpp>

int main() {
    using fixstep::detail::parse_number;
    const auto five = parse_number("+5.0e0");
    return five && five->value == 5 && !parse_number("0x10") && !parse_number("++5") ? 0 : 1;
}
