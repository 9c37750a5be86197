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
