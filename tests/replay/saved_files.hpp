#pragma once

#include <cstdint>
#include <filesystem>
#include <set>
#include <string>

#include <fixstep/replay.hpp>

#include "replay/game.hpp"
#include "support/catch.hpp"
#include "support/files.hpp"

using Lengths = std::multiset<std::uint64_t>;

/// Plays each file in the folder, which must match. Returns how many substeps each has.
inline Lengths matching_lengths(const Scratch& scratch) {
    Lengths lengths;
    for (const auto& file : std::filesystem::directory_iterator(scratch.path(""))) {
        Game game;
        const fixstep::Replay replay(file.path().string(), game.input, game.physics,
                                     game.checksum());
        game.play_back(replay, 23);
        INFO(file.path().filename().string() << ": " << replay.message());
        CHECK(replay.matched());
        lengths.insert(replay.substeps());
    }
    return lengths;
}
