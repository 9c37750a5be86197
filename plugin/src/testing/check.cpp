#include <fixstep/testing/check.hpp>

#include <algorithm>
#include <optional>

#include <fixstep/detail/range.hpp>
#include <fixstep/detail/seconds.hpp>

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

std::optional<std::size_t> first_difference(const Trace& a, const Trace& b) {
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

}  // namespace

CheckResult check_frame_rates(const std::function<void(const Player&)>& with_new_game,
                              const testing::CheckSettings& settings) {
    Range{1, unbounded, ""}.require("substeps", static_cast<double>(settings.substeps));
    Range{1, unbounded, ""}.require("the number of schedules",
                                    static_cast<double>(settings.schedules.size()));
    const auto trace_under = [&](const Schedule& schedule) {
        Trace trace;
        with_new_game([&](const RunFrame& run) { trace = play(run, schedule, settings.substeps); });
        return trace;
    };

    const Schedule usual = testing::steady(60);
    const Trace reference = trace_under(usual);
    if (reference.empty()) {
        return {false, usual.name, 0,
                "The game recorded no substep. Call record(checksum) at the end of `after`, and "
                "see that the game isn't paused."};
    }
    if (const auto substep = first_difference(reference, trace_under(usual))) {
        return {false, usual.name, *substep,
                "Two games under " + usual.name + " differ at substep " + std::to_string(*substep) +
                    ", so frame rates can't be compared. Look for an unseeded random number, a "
                    "real clock, state left from the last game, or an order that follows "
                    "addresses."};
    }
    for (const Schedule& schedule : settings.schedules) {
        const Trace trace = trace_under(schedule);
        if (const auto substep = first_difference(reference, trace)) {
            return {false, schedule.name, *substep,
                    "Under " + schedule.name + ", substep " + std::to_string(*substep) +
                        " is the first to differ from " + usual.name + ": " +
                        where(trace, *substep) +
                        ". Look for code that changes the world once a frame at that moment, such "
                        "as a timer, a force that depends on position, or destroying bodies. Move "
                        "it into `before` or `after`, and give it the substep's dt."};
        }
    }
    return {true, "", 0,
            std::to_string(reference.size()) + " substeps are the same under all " +
                std::to_string(settings.schedules.size()) + " schedules."};
}

}  // namespace fixstep::detail
