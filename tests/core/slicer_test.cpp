#include <fixstep/slicer.hpp>

#include <chrono>
#include <cmath>
#include <vector>

#include "support/catch.hpp"
#include "support/random.hpp"

using namespace fixstep;

namespace {

struct Tests {
    Slicer slicer;
    std::vector<float> lengths;

    SlicedFrame run(Elapsed elapsed) {
        lengths.clear();
        return slicer.advance(elapsed, [&](float dt) { lengths.push_back(dt); });
    }
};

}  // namespace

TEST_CASE("a frame no longer than the threshold is one test") {
    const float length = GENERATE(0.0005F, 0.016F, 0.034F);
    Tests tests;
    CHECK(tests.run(length).frames_skipped == 0);
    REQUIRE(tests.lengths.size() == 1);
    CHECK(tests.lengths[0] == Approx(length));
}

TEST_CASE("a 1 s frame gives 29 slices and a remainder of 14 ms") {
    Tests tests;
    const SlicedFrame frame = tests.run(1s);
    std::vector<float> expected(29, 0.034F);
    expected.push_back(0.014F);
    CHECK(frame.frames_skipped == 29);
    CHECK(frame.tests == 30);
    CHECK(frame.simulated == 1s);
    CHECK(frame.dropped == 0s);
    CHECK(tests.lengths == expected);
}

TEST_CASE("the tests stop at the first collision") {
    int calls = 0;
    const SlicedFrame frame =
        Slicer().advance(1s, [&](float) { return ++calls == 3 ? Flow::stop : Flow::proceed; });
    CHECK(calls == 3);
    CHECK(frame.stopped);
    CHECK(frame.frames_skipped == 29);
    CHECK(frame.dropped == 898ms);
}

TEST_CASE("time past the most slices is dropped") {
    Tests tests{Slicer({10ms, 5}), {}};
    const SlicedFrame frame = tests.run(123ms);
    CHECK(frame.tests == 5);
    CHECK(frame.dropped == 73ms);
    CHECK(tests.run(1e300).tests == 5);
    CHECK(tests.run(std::nan("")).tests == 0);
}

TEST_CASE("a sliver is carried into the next frame") {
    Tests tests;
    CHECK(tests.run(68'100us).tests == 2);
    CHECK(tests.run(100us).tests == 0);
    CHECK(tests.run(10ms).simulated == 10'200us);
}

TEST_CASE("the slicer conserves time") {
    Random random(1);
    Tests tests;
    std::chrono::nanoseconds balance{0};
    for (int i = 0; i < 5000; ++i) {
        const auto elapsed = std::chrono::round<std::chrono::nanoseconds>(1s * random.frame_time());
        const SlicedFrame frame = tests.run(elapsed);
        balance += elapsed - frame.simulated - frame.dropped;
        REQUIRE(balance >= 0ns);
        REQUIRE(balance < 340us);
    }
}

TEST_CASE("bad slicer settings throw") {
    CHECK_THROWS_WITH(Slicer({0ms, 30}),
                      contains("threshold is 0, but must be from 1 to 60000 ms"));
    CHECK_THROWS_WITH(Slicer({34ms, 0}), contains("max_slices is 0"));
}
