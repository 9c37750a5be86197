// Any bytes give a one-line error, or a replay that plays.

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <sstream>
#include <stdexcept>

#include <fixstep/accumulator.hpp>
#include <fixstep/replay.hpp>

#include "one_line.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    // Three inputs in four get a heading for free, most of them the newest.
    const std::array<const char*, 4> headings{"", "fixstep replay 1\n", "fixstep replay 3\n",
                                              "fixstep replay 3\n"};
    std::istringstream file(headings.at(size % 4) + std::string(data, data + size));
    std::optional<fixstep::Replay> replay;
    try {
        replay.emplace(file, "input");
    } catch (const std::runtime_error& error) {
        require_one_line(error.what());
        return 0;
    }
    for (const std::string& warning : replay->warnings()) {
        require_one_line(warning);
    }
    replay->choose_branch(1 + size / 4 % replay->branches());
    fixstep::Input input;
    fixstep::Accumulator time(replay->settings());
    replay->play(input, [] { return 0U; });
    time.run_substeps(50, [&](fixstep::Substep) { input.next(time); });
    require_one_line(replay->message());
    return 0;
}
