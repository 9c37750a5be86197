// Any bytes give a one-line error, or frames that survive being written and read again.

#include <cstdint>
#include <cstdlib>
#include <sstream>
#include <stdexcept>

#include <fixstep/testing/capture.hpp>

#include "one_line.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    namespace testing = fixstep::testing;
    std::istringstream input(std::string(data, data + size));
    testing::Capture capture;
    try {
        capture = testing::read_capture(input, "input", size % 8 == 0 ? "game" : "");
    } catch (const std::runtime_error& error) {
        require_one_line(error.what());
        return 0;
    }

    require_one_line(capture.stream);
    for (const std::string& warning : capture.warnings) {
        require_one_line(warning);
    }
    std::stringstream list;
    for (const auto frame : capture.frames) {
        testing::write_frame_time(list, frame);
    }
    if (testing::read_capture(list, "list").frames != capture.frames) {
        std::abort();
    }
    return 0;
}
