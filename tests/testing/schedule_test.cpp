#include <fixstep/testing/schedule.hpp>

#include <algorithm>
#include <chrono>
#include <cstdint>
#include <numeric>
#include <stdexcept>
#include <vector>

#include "support/catch.hpp"

using namespace fixstep::testing;
using Frames = std::vector<std::chrono::nanoseconds>;

namespace {

Frames first(std::uint64_t count, const Schedule& schedule) {
    Frames frames;
    for (std::uint64_t frame = 0; frame < count; ++frame) {
        frames.push_back(schedule.frame_time(frame));
    }
    return frames;
}

double sum(const Frames& frames) {
    return seconds(std::accumulate(frames.begin(), frames.end(), 0ns));
}

}  // namespace

TEST_CASE("steady frames add up exactly, and jittered ones stay by the clock") {
    CHECK(sum(first(60'000, steady(60))) == 1000);
    const Frames frames = first(60'000, jittered(60, 2ms));
    CHECK(sum(frames) == near(1000, 0.004));
    CHECK(seconds(*std::max_element(frames.begin(), frames.end())) == near(0.0206, 0.0001));
}

TEST_CASE("random frames fill their range, and follow their seed") {
    const Frames frames = first(10'000, random_frames(8ms, 25ms, 7));
    const auto [shortest, longest] = std::minmax_element(frames.begin(), frames.end());
    CHECK(*shortest >= 8ms);
    CHECK(*shortest < 8100us);
    CHECK(*longest <= 25ms);
    CHECK(*longest > 24'900us);
    CHECK(frames == first(10'000, random_frames(8ms, 25ms, 7)));
    CHECK(frames != first(10'000, random_frames(8ms, 25ms, 8)));
}

TEST_CASE("a hitch comes at its moment, and again if asked") {
    CHECK(first(5, with_hitch(steady(100), 15ms, 1s)) == Frames{10ms, 10ms, 1s, 10ms, 10ms});
    CHECK(first(5, with_hitch(steady(100), 0ms, 1s, 2)) == Frames{1s, 10ms, 1s, 10ms, 1s});
}

TEST_CASE("recorded frames repeat, from any point") {
    CHECK(first(4, from_frame(recorded({1ms, 2ms, 3ms}), 2)) == Frames{3ms, 1ms, 2ms, 3ms});
}

TEST_CASE("a schedule refuses bad arguments") {
    CHECK_THROWS_WITH(steady(0), contains("fps is 0"));
    CHECK_THROWS_WITH(jittered(60, 9ms), contains("jitter is 9"));
    CHECK_THROWS_WITH(random_frames(5ms, 4ms), contains("longest is 4"));
    CHECK_THROWS_AS(recorded({}), std::invalid_argument);
}
