#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <iterator>
#include <set>
#include <string>
#include <vector>

#include <fixstep/replay.hpp>

#include "replay/game.hpp"
#include "support/catch.hpp"
#include "support/files.hpp"

using Lengths = std::multiset<std::uint64_t>;

/// Plays each branch, which must match. Returns how many substeps each has.
inline std::vector<std::uint64_t> matching_branches(const std::string& path) {
    std::vector<std::uint64_t> lengths;
    fixstep::Replay replay(path);
    for (std::size_t number = 1; number <= replay.branches(); ++number) {
        replay.choose_branch(number);
        Game game;
        replay.play(game.input, game.checksum());
        game.play_back(replay, 23);
        INFO(path << ", branch " << number << ": " << replay.message());
        CHECK(replay.matched());
        lengths.push_back(replay.substeps());
    }
    return lengths;
}

/// The same for all the files in the folder.
inline Lengths matching_lengths(const Scratch& scratch) {
    Lengths lengths;
    for (const auto& file : std::filesystem::directory_iterator(scratch.path(""))) {
        const std::vector<std::uint64_t> branches = matching_branches(file.path().string());
        lengths.insert(branches.begin(), branches.end());
    }
    return lengths;
}

inline std::ptrdiff_t count_of_files(const std::string& folder) {
    return std::distance(std::filesystem::directory_iterator(folder), {});
}
