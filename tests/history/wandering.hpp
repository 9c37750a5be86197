#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <string>

#include <fixstep/history.hpp>
#include <fixstep/replay.hpp>

#include "replay/game.hpp"
#include "support/random.hpp"
#include "support/worlds.hpp"

/// Saves a replay, and can go back.
struct SavingGame : Game {
    explicit SavingGame(const std::string& path) : writer(path, input, "", checksum(), 0.0) {}

    void rerun_from(std::uint64_t index) {
        history.rerun_from(index, [&](fixstep::Substep s) { before(s); });
    }

    /// One frame of random play. Then it may go back, in any way.
    void wander(Random& random) {
        play_by_hand(random, 1);
        const std::uint64_t now = physics.totals().substeps;
        const std::uint64_t past = history.oldest() + random.below(now - history.oldest() + 1);
        const std::size_t action = random.below(40);
        if (action == 0) {
            history.go_to(past);
        } else if (action == 1) {
            history.rewind(0.1);
        } else if (action == 2) {
            flag.restore(physics);
        } else if (action < 8) {
            flag.save(physics);
        }
        if (random.chance(0.3)) {
            rerun_from(std::clamp(past, history.oldest(), physics.totals().substeps));
        }
    }

    fixstep::History history{physics, 1.0, input};
    fixstep::Checkpoint flag{physics, input};
    fixstep::ReplayWriter writer;
};
