#include <fixstep/detail/text/numbers.hpp>

#include "support/catch.hpp"

TEST_CASE("every standard library reads the same numbers") {
    using fixstep::detail::parse_number;
    CHECK(parse_number("+5.0e0").value().value == 5);
    CHECK(!parse_number("0x10"));
    CHECK(!parse_number("++5"));
}
