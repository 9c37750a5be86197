// A replay of format 3. It must play as it is with every later release.

#include <cstddef>
#include <string>

#include <fixstep/accumulator.hpp>
#include <fixstep/replay.hpp>

#include "support/catch.hpp"

TEST_CASE("format 3: a replay with branches") {
    fixstep::Replay replay(FIXSTEP_SOURCE_DIR "/tests/stored/3.replay");
    CHECK(replay.note() == "level 5");
    CHECK(replay.warnings().empty());
    CHECK(replay.branches() == 4);
    CHECK(replay.substeps() == 2);

    // For each substep: the buttons that are down, and its rate.
    const auto play = [&](std::size_t branch) {
        fixstep::Input input;
        replay.choose_branch(branch);
        fixstep::Accumulator time(replay.settings());
        replay.play(input, [] { return 0U; });
        std::string seen;
        while (!replay.finished()) {
            const auto frame = time.run_substeps(1, [&](fixstep::Substep) { input.next(time); });
            for (const int button : {1, 2, 3}) {
                seen += input.down(button) ? std::to_string(button) : "-";
            }
            seen += '@' + std::to_string(1001ms / frame.simulated) + ' ';
        }
        CHECK(replay.matched());
        return seen;
    };
    CHECK(play(1) == "---@60 1--@60 1--@30 ---@30 ");
    CHECK(play(2) == "---@60 1--@60 12-@60 1-3@60 1-3@60 ");
    CHECK(play(3) == "---@60 1--@60 1--@30 1-3@30 ");
    CHECK(play(4) == "-2-@50 -2-@50 ");
}
