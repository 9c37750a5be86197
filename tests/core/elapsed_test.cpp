#include <fixstep/elapsed.hpp>

#include <chrono>
#include <limits>
#include <ratio>
#include <type_traits>

#include "support/catch.hpp"

using fixstep::Elapsed;

static_assert(!std::is_constructible_v<Elapsed, int>);
static_assert(!std::is_constructible_v<Elapsed, long long>);
static_assert(!std::is_constructible_v<Elapsed, unsigned>);
static_assert(!std::is_constructible_v<Elapsed, bool>);

TEST_CASE("elapsed time is seconds or any duration") {
    CHECK(Elapsed(0.25F).seconds() == 0.25);
    CHECK(Elapsed(0.25).seconds() == 0.25);
    CHECK(Elapsed(250ms).seconds() == 0.25);
    CHECK(Elapsed(2min).seconds() == 120);
    CHECK(Elapsed(std::chrono::duration<float, std::milli>(250)).seconds() == 0.25);
}

TEST_CASE("negative, NaN and infinite times count as none") {
    using Limits = std::numeric_limits<double>;
    for (const double bad : {-1.0, Limits::quiet_NaN(), Limits::infinity(), -Limits::infinity()}) {
        CHECK(Elapsed(bad).seconds() == 0);
        CHECK(Elapsed(static_cast<float>(bad)).seconds() == 0);
        CHECK(Elapsed(std::chrono::duration<double>(bad)).seconds() == 0);
    }
    CHECK(Elapsed(std::chrono::hours::min()).seconds() == 0);
}

TEST_CASE("huge times saturate") {
    CHECK(Elapsed(1e300).seconds() == 1e9);
    CHECK(Elapsed(std::chrono::hours::max()).seconds() == 1e9);
    CHECK(Elapsed(std::chrono::nanoseconds::max()).seconds() == 1e9);
}
