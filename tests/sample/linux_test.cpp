// The real program, with what only Linux has: DISPLAY and /dev/full.

#include <algorithm>
#include <string>

#include "support/catch.hpp"
#include "support/spikes.hpp"

TEST_CASE("with no display the program says so and runs headless") {
    const Outcome outcome = shell(Scratch(), "unset DISPLAY; \"$spikes\"");
    CHECK(outcome.status == 0);
    CHECK_THAT(outcome.err, contains("no display"));
    CHECK_THAT(outcome.out, contains("spiked") && contains("safe"));
}

TEST_CASE("a full disk exits 2 with one line that names what wasn't written") {
    const auto [flags, named] = GENERATE(table<std::string, std::string>({
        {"--headless --save-replay /dev/full", "can be written"},
        {"--headless --json >/dev/full", "standard output"},
        {"--help >/dev/full", "standard output"},
    }));
    const Outcome outcome = run_spikes(Scratch(), flags);
    CAPTURE(flags, outcome.err);
    CHECK(outcome.status == 2);
    CHECK(outcome.out.empty());
    CHECK_THAT(outcome.err, contains(named));
    CHECK(std::count(outcome.err.begin(), outcome.err.end(), '\n') == 1);
}

TEST_CASE("a disk that fills up is told of at once, and the run goes on to its report") {
    const std::string flag = GENERATE("--save-replay", "--record");
    const Outcome outcome = shell(Scratch(),
                                  "(trap '' XFSZ; ulimit -f 1; \"$spikes\" --headless "
                                  "--seconds 120 " +
                                      flag + " a.txt; echo status $?) 2>&1 | cat");
    CAPTURE(flag, outcome.out);
    CHECK(outcome.out.rfind("spikes: ", 0) == 0);
    CHECK(outcome.out.find("on a disk with room") == outcome.out.rfind("on a disk with room"));
    CHECK_THAT(outcome.out, contains("on a disk with room") && contains("safe"));
    CHECK_THAT(outcome.out, contains("status 2"));
}
