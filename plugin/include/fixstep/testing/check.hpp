#pragma once

#include <chrono>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <string>
#include <type_traits>
#include <vector>

#include <fixstep/testing/schedule.hpp>

namespace fixstep::testing {

/// The game calls this once in each substep, at the end of `after`, with a checksum of its state.
using Record = std::function<void(std::uint64_t checksum)>;

struct CheckSettings {
    std::uint64_t substeps = 600;  ///< To compare: 10 s at 60 Hz. At least 1.
    std::vector<Schedule> schedules = standard_schedules();
};

struct CheckResult {
    bool passed = false;
    std::string schedule;       ///< If it failed: the first schedule under which the game differs,
    std::uint64_t substep = 0;  ///< and the first substep that does, from 0.
    std::string message;        ///< The verdict in words, with what to look for.
};

}  // namespace fixstep::testing

namespace fixstep::detail {

using RunFrame = std::function<void(std::chrono::nanoseconds, const testing::Record&)>;
using TakeSnapshot = std::function<std::string()>;
using Player = std::function<void(const RunFrame&, const TakeSnapshot&)>;

/// `with_new_game` makes a game, and calls its argument with the way to run a frame of it, and
/// the way to take a snapshot of it, which may be empty.
testing::CheckResult check_frame_rates(const std::function<void(const Player&)>& with_new_game,
                                       const testing::CheckSettings& settings);

}  // namespace fixstep::detail

namespace fixstep::testing {

/// Plays a new game under each schedule, and compares it, substep by substep, with one played at a
/// steady 60 fps. It never sleeps. A game that stops stepping for 10 s of frames counts as over.
///
/// `make_game()` returns a game, which needn't be movable, in the same state every time.
/// `run_frame(game, std::chrono::nanoseconds elapsed, const Record&)` runs one frame of it.
/// With `snapshot_of(game)`, which returns fixstep::snapshot of its world, the message of a failed
/// check also names the body that differs.
template <class MakeGame, class RunFrame, class SnapshotOf = std::nullptr_t>
[[nodiscard]] CheckResult check_frame_rates(MakeGame&& make_game, RunFrame&& run_frame,
                                            const CheckSettings& settings = {},
                                            [[maybe_unused]] SnapshotOf snapshot_of = nullptr) {
    const auto with_new_game = [&](const detail::Player& play) {
        auto game = make_game();
        detail::TakeSnapshot take_snapshot;
        if constexpr (!std::is_null_pointer_v<SnapshotOf>) {
            take_snapshot = [&] { return snapshot_of(game); };
        }
        play([&](std::chrono::nanoseconds elapsed,
                 const Record& record) { run_frame(game, elapsed, record); },
             take_snapshot);
    };
    return detail::check_frame_rates(with_new_game, settings);
}

}  // namespace fixstep::testing
