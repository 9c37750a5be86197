// A list of frame times of format 1. It must read as it is with every later release.

#include <fixstep/testing/capture.hpp>

#include "support/catch.hpp"

TEST_CASE("format 1: a list of frame times") {
    const fixstep::testing::Capture capture =
        fixstep::testing::read_capture(FIXSTEP_SOURCE_DIR "/tests/stored/0.1.0-frames.txt");
    CHECK(capture.warnings.empty());
    REQUIRE(capture.frames.size() == 15);
    CHECK(capture.frames.front() == 1349842ns);
    CHECK(capture.frames.back() == 1153948ns);
}
