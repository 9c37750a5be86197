#include "headless.hpp"

#include <algorithm>
#include <chrono>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <random>
#include <stdexcept>
#include <string>
#include <vector>

#include <fixstep/testing/schedule.hpp>

#include "game.hpp"
#include "messages.hpp"

namespace spikes {
namespace {

namespace testing = fixstep::testing;
using namespace std::chrono_literals;
using std::chrono::nanoseconds;

testing::Schedule base_schedule(const Options& options, const MaybeCapture& capture) {
    if (capture) {
        return testing::recorded(capture->frames);
    }
    const double fps = options.fps.value_or(60);
    if (fps > 0) {
        return testing::steady(options.vsync ? std::min(fps, 60.0) : fps);
    }
    return options.vsync ? testing::steady(60) : testing::random_frames(500us, 2ms, options.seed);
}

/// The frames of a run, with a hitch at the same moment of each round.
struct Plan {
    testing::Schedule base;
    nanoseconds hitch_at;
    nanoseconds hitch_length;
    std::optional<nanoseconds> length;
    std::uint64_t fewest_frames = 0;
};

/// Reports once a second, so a quick run says nothing.
class Progress {
public:
    void report(std::int64_t done, std::int64_t total, const char* unit) {
        if (const auto now = std::chrono::steady_clock::now(); now - last_ >= 1s) {
            last_ = now;
            say(std::to_string(done) + " of " + std::to_string(total) + " " + unit);
        }
    }

private:
    std::chrono::steady_clock::time_point last_ = std::chrono::steady_clock::now();
};

void play(Game& game, const Plan& plan, Recorder& recorder) {
    Progress progress;
    constexpr std::uint64_t most_frames_a_round = 2'000'000;
    const auto round_from = [&](std::uint64_t frame) {
        const testing::Schedule rest = testing::from_frame(plan.base, frame);
        return plan.hitch_length > 0ns ? testing::with_hitch(rest, plan.hitch_at, plan.hitch_length)
                                       : rest;
    };

    testing::Schedule round = round_from(0);
    std::uint64_t frames = 0;
    std::uint64_t in_round = 0;
    nanoseconds time{0};
    bool played_out = false;
    const auto goes_on = [&] {
        return !game.replay_is_over() &&
               (plan.length ? time < *plan.length
                            : game.plays_replay() || !played_out || frames < plan.fewest_frames);
    };
    while (goes_on()) {
        if (in_round == most_frames_a_round && !game.plays_replay()) {
            throw std::runtime_error("the scene is not over after " + std::to_string(in_round) +
                                     " frames; they must be longer, or simulate more each");
        }
        const nanoseconds elapsed = round.frame_time(in_round++);
        recorder.add(elapsed);
        time += elapsed;
        ++frames;
        if (game.run_frame(elapsed)) {
            round = round_from(frames);
            in_round = 0;
        }
        if (frames % 256 == 0) {
            plan.length
                ? progress.report(time / 1s, *plan.length / 1s, "seconds")
                : progress.report(static_cast<std::int64_t>(frames),
                                  static_cast<std::int64_t>(std::max(frames, plan.fewest_frames)),
                                  "frames");
        }
        played_out = played_out || game.is_played_out();
    }
}

}  // namespace

std::vector<Run> run_headless(const Options& options, const MaybeCapture& capture,
                              Recorder& recorder) {
    Game game(options);
    play(game,
         {base_schedule(options, capture), options.scene.worst_moment, options.hitch_length(),
          options.length, capture ? capture->frames.size() : 0},
         recorder);
    return game.finish();
}

std::vector<Run> run_trials(const Options& options, const MaybeCapture& capture) {
    std::mt19937_64 random(options.seed);
    // Not a standard distribution, which would differ between compilers.
    const auto share = [&] { return static_cast<double>(random() >> 11U) * 0x1p-53; };
    const auto between = [&](nanoseconds low, nanoseconds high) {
        return low + std::chrono::round<nanoseconds>((high - low) * share());
    };

    const testing::Schedule base = base_schedule(options, capture);
    const std::uint64_t starting_points = capture ? capture->frames.size() : 10'000;
    const std::uint64_t first_point = random() % starting_points;
    const int trials = options.trials.value_or(0);
    Recorder no_recorder({});
    Progress progress;

    std::vector<Run> runs(options.modes.size());
    for (int trial = 0; trial < trials; ++trial) {
        const Start start{static_cast<float>(share()), static_cast<float>(share())};
        const nanoseconds hitch_at = between(0ms, 1200ms);
        const nanoseconds any_length = between(50ms, 2000ms);
        // Spread evenly, so that no part of a capture is passed over.
        const std::uint64_t point = first_point + starting_points *
                                                      static_cast<std::uint64_t>(trial) /
                                                      static_cast<std::uint64_t>(trials);
        const Plan plan{testing::from_frame(base, point), hitch_at,
                        options.hitch || capture ? options.hitch_length() : any_length,
                        options.length};

        // One mode at a time, so that none runs on for another's sake.
        for (std::size_t i = 0; i < runs.size(); ++i) {
            Game game({options.modes[i]}, options.methods, options.scene, start);
            play(game, plan, no_recorder);
            Run run = game.runs().front();
            run.spiked = run.spiked > 0 ? 1 : 0;
            runs[i].mode = run.mode;
            runs[i] += run;
        }
        progress.report(trial + 1, trials, "trials");
    }
    return runs;
}

}  // namespace spikes
