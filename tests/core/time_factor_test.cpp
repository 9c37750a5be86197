#include <fixstep/time_factor.hpp>

#include <cmath>

#include "support/catch.hpp"

using fixstep::TimeFactor;

TEST_CASE("steady 99 ms frames bring the factor from 1 to 3, and a speed of 5 to 15") {
    TimeFactor factor;
    CHECK(factor.value() == 1);
    CHECK(factor.update(99ms) == Approx(2));
    CHECK(factor.update(99ms) == Approx(2.5));
    for (int frame = 0; frame < 30; ++frame) {
        factor.update(99ms);
    }
    CHECK(5 * factor.value() == Approx(15));
}

TEST_CASE("a frame of no time, or of the limit or more, sets the factor to 1") {
    TimeFactor factor;
    REQUIRE(factor.update(199ms) > 3);
    CHECK(factor.update(GENERATE(0.0, -1.0, 0.2, 5.0, std::nan(""))) == 1);
}

TEST_CASE("the target and the limit are settings") {
    TimeFactor factor({10ms, 1s});
    CHECK(factor.update(490ms) == Approx(25));
    CHECK_THROWS_WITH(TimeFactor({0ms, 1s}), contains("target is 0"));
    CHECK_THROWS_WITH(TimeFactor({33ms, -1s}), contains("limit is -1000"));
}
