#include "branch_flag.hpp"

#include <cstddef>
#include <optional>
#include <string>

#include <fixstep/detail/base/range.hpp>
#include <fixstep/replay.hpp>

namespace fixstep::detail {

std::optional<std::string> use_branch_flag(Replay& replay, std::optional<std::size_t> branch) {
    const std::size_t number = branch.value_or(replay.branches());
    Range{1, static_cast<double>(replay.branches()), "in this replay"}.require(
        "--branch", static_cast<double>(number));
    replay.choose_branch(number);
    if (replay.branches() == 1) {
        return std::nullopt;
    }
    return "The replay has " + std::to_string(replay.branches()) + " branches, and number " +
           std::to_string(number) + " plays. Choose another with --branch.";
}

}  // namespace fixstep::detail
