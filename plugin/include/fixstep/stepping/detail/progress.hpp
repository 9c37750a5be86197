#pragma once

// What Input needs to know of the Accumulator or the Stepper that runs it. Those have their own
// overloads of these functions, as friends. Anything else with a stepper's calls gets these.

#include <climits>
#include <cstdint>

#include <fixstep/settings.hpp>

namespace fixstep::detail {

struct Progress {
    bool in_substep = false;  ///< One has begun, and the world hasn't finished it.
    bool in_run_substeps = false;
    double substep_hz = 0;        ///< Of that substep.
    int substeps_left = INT_MAX;  ///< That the cap allows in this frame, that one included.

    // These only ever grow.
    std::uint64_t finished = 0;  ///< Substeps, resets and restores.
    std::uint64_t failed = 0;    ///< Substeps that threw, and so start again.
    std::uint64_t resets = 0;
    std::uint64_t restores_in_frames = 0;
    std::uint64_t restores_in_substeps = 0;

    /// Whether the substep of `earlier` threw, and this is its next try.
    [[nodiscard]] bool repeats(const Progress& earlier) const {
        return earlier.in_substep && finished == earlier.finished && failed > earlier.failed;
    }

    [[nodiscard]] std::uint64_t restores() const {
        return restores_in_frames + restores_in_substeps;
    }
};

inline Progress progress_of(const void* /*timed*/) {
    return {};
}

/// Gives the next substep its rate from a replay, whatever the game sets until then, and gives
/// this one its other settings. False if it can't.
inline bool take_from_replay(void* /*timed*/, const Settings& /*settings*/) {
    return false;
}

}  // namespace fixstep::detail
