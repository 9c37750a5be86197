#include <fixstep/testing/check.hpp>

#include <algorithm>
#include <chrono>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include <fixstep/detail/base/range.hpp>
#include <fixstep/detail/base/seconds.hpp>
#include <fixstep/testing/difference.hpp>
#include <fixstep/testing/schedule.hpp>

#include "../base/number_text.hpp"

namespace fixstep::detail {
namespace {

using std::chrono::nanoseconds;
using testing::CheckResult;
using testing::Schedule;

/// One substep of a game, and the frame that ran it.
struct Entry {
    std::uint64_t checksum;
    std::uint64_t frame;
    nanoseconds frame_time;
};
using Trace = std::vector<Entry>;

Trace play(const RunFrame& run_frame, const Schedule& schedule, std::uint64_t substeps) {
    // Both must pass with no substep: one long frame proves nothing, nor do many short ones.
    constexpr std::chrono::seconds idle_time{10};
    constexpr std::uint64_t idle_frames = 10;
    constexpr std::uint64_t most_idle_frames = 10'000'000;  // for frames that take no time

    Trace trace;
    nanoseconds since_substep{0};
    std::uint64_t frames_since = 0;
    for (std::uint64_t frame = 0; trace.size() < substeps; ++frame) {
        const nanoseconds time = schedule.frame_time(frame);
        since_substep += time;
        ++frames_since;
        run_frame(time, [&](std::uint64_t checksum) {
            if (trace.size() < substeps) {
                trace.push_back({checksum, frame, time});
            }
            since_substep = {};
            frames_since = 0;
        });
        if ((since_substep > idle_time && frames_since > idle_frames) ||
            frames_since > most_idle_frames) {
            break;
        }
    }
    return trace;
}

std::optional<std::size_t> first_mismatch(const Trace& a, const Trace& b) {
    const auto [in_a, in_b] =
        std::mismatch(a.begin(), a.end(), b.begin(), b.end(),
                      [](const Entry& x, const Entry& y) { return x.checksum == y.checksum; });
    if (in_a == a.end() && in_b == b.end()) {
        return std::nullopt;
    }
    return static_cast<std::size_t>(in_a - a.begin());
}

std::string where(const Trace& trace, std::size_t substep) {
    if (substep >= trace.size()) {
        return "the game has stopped stepping by then";
    }
    const Entry& entry = trace[substep];
    const std::string text = "it runs in frame " + std::to_string(entry.frame) + ", of " +
                             number_text(to_milliseconds(entry.frame_time)) + " ms";
    if (substep > 0 && trace[substep - 1].frame == entry.frame) {
        return text + ", straight after another substep, with no per-frame code in between";
    }
    const std::uint64_t skipped = entry.frame - (substep > 0 ? trace[substep - 1].frame + 1 : 0);
    return skipped == 0 ? text : text + ", after " + std::to_string(skipped) + " with no substep";
}

/// The real time in which a game on a steady schedule got from its first substep to its last.
nanoseconds duration_of(const Trace& trace) {
    return trace.back().frame_time *
           static_cast<nanoseconds::rep>(trace.back().frame - trace.front().frame);
}

/// The same substeps in the same order can still come at the wrong speed. A game that is only
/// capped also speeds up on faster frames, so the proof is that it steps on when time stands still.
bool ignores_time(const Trace& reference,
                  const std::function<Trace(const Schedule&)>& trace_under) {
    const Trace fast = trace_under(testing::steady(1000));
    if (fast.empty() || 2 * duration_of(fast) >= duration_of(reference)) {
        return false;
    }
    const std::uint64_t first = reference.front().frame;
    const Schedule usual = testing::steady(60);
    const auto is_frozen = [&](std::uint64_t frame) {
        return frame >= first && frame <= reference.back().frame;
    };
    const auto frame_time = [&](std::uint64_t frame) {
        return is_frozen(frame) ? nanoseconds(10) : usual.frame_time(frame);
    };
    std::set<std::uint64_t> stepping_frames;
    for (const Entry& entry : trace_under({"", frame_time})) {
        if (is_frozen(entry.frame)) {
            stepping_frames.insert(entry.frame);
        }
    }
    // A correct game may still ask for a few, as with queue_substep.
    return stepping_frames.size() >
           std::clamp<std::uint64_t>((reference.back().frame - first) / 4, 1, 30);
}

/// Plays both games again as far as `substep`, to say what differs there. Empty if it can't.
std::string what_differs(const std::function<void(const Player&)>& with_new_game, const Schedule& a,
                         const Schedule& b, std::uint64_t substep) {
    const auto snapshot_under = [&](const Schedule& schedule) {
        std::string snapshot;
        with_new_game([&](const RunFrame& run, const TakeSnapshot& take) {
            std::uint64_t recorded = 0;
            const auto run_and_watch = [&](nanoseconds elapsed, const testing::Record& record) {
                run(elapsed, [&](std::uint64_t checksum) {
                    if (recorded++ == substep) {
                        snapshot = take();
                    }
                    record(checksum);
                });
            };
            play(run_and_watch, schedule, take ? substep + 1 : 0);
        });
        return snapshot;
    };
    const std::string first = snapshot_under(a);
    const std::string second = first.empty() ? "" : snapshot_under(b);
    const std::string difference = second.empty() ? "" : testing::first_difference(first, second);
    return difference.empty() ? "" : " In that substep, " + difference + ".";
}

std::string count_of(std::size_t number, const std::string& thing) {
    return std::to_string(number) + " " + thing + (number == 1 ? "" : "s");
}

std::string passing_message(std::size_t compared, const testing::CheckSettings& settings) {
    const std::string same = count_of(compared, "substep") + (compared == 1 ? " is" : " are") +
                             " the same under " + (settings.schedules.size() == 1 ? "" : "all ") +
                             count_of(settings.schedules.size(), "schedule") + ".";
    return compared == settings.substeps
               ? same
               : "Only " + std::to_string(compared) + " of " + std::to_string(settings.substeps) +
                     " substeps could be compared, because the game paused or ended. " + same;
}

}  // namespace

CheckResult check_frame_rates(const std::function<void(const Player&)>& with_new_game,
                              const testing::CheckSettings& settings) {
    Range{1, unbounded, ""}.require("substeps", static_cast<double>(settings.substeps));
    Range{1, unbounded, ""}.require("the number of schedules",
                                    static_cast<double>(settings.schedules.size()));
    const auto trace_under = [&](const Schedule& schedule) {
        Trace trace;
        with_new_game([&](const RunFrame& run, const TakeSnapshot&) {
            trace = play(run, schedule, settings.substeps);
        });
        return trace;
    };

    const Schedule usual = testing::steady(60);
    const Trace reference = trace_under(usual);
    if (reference.empty()) {
        return {false, usual.name, 0,
                "The game recorded no substep. Call record(checksum) at the end of the update, and "
                "see that the game isn't paused."};
    }
    if (const auto substep = first_mismatch(reference, trace_under(usual))) {
        return {false, usual.name, *substep,
                "Two games under " + usual.name + " differ at substep " + std::to_string(*substep) +
                    ", so frame rates can't be compared. Look for an unseeded random number, a "
                    "real clock such as sf::Clock, state left from the last game, or an order that "
                    "follows addresses." +
                    what_differs(with_new_game, usual, usual, *substep)};
    }
    for (const Schedule& schedule : settings.schedules) {
        const Trace trace = trace_under(schedule);
        if (const auto substep = first_mismatch(reference, trace)) {
            return {false, schedule.name, *substep,
                    "Under " + schedule.name + ", substep " + std::to_string(*substep) +
                        " is the first to differ from " + usual.name + ": " +
                        where(trace, *substep) +
                        ". Look for code that changes the world once a frame at that moment, such "
                        "as a timer, a force that depends on position, or destroying bodies. Move "
                        "it into the update, and give it the substep's dt. "
                        "A force applied outside it also counts, since it keeps a body from "
                        "falling asleep once a frame. "
                        "So does a real clock such as sf::Clock, even inside the update." +
                        what_differs(with_new_game, usual, schedule, *substep)};
        }
    }
    if (ignores_time(reference, trace_under)) {
        return {false, testing::steady(1000).name, 0,
                "The game's speed follows the frame rate: it runs substeps in every frame, "
                "whatever time the frame took. "
                "Pass the real frame time to the stepper, and not a constant such as 1.0 / 60."};
    }
    return {true, "", 0, passing_message(reference.size(), settings)};
}

}  // namespace fixstep::detail
