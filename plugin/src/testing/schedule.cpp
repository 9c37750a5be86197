#include <fixstep/testing/schedule.hpp>

#include <algorithm>
#include <chrono>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <string>
#include <utility>
#include <vector>

#include <fixstep/detail/base/fail.hpp>
#include <fixstep/detail/base/range.hpp>
#include <fixstep/detail/base/seconds.hpp>
#include <fixstep/detail/loop/limits.hpp>

#include "../base/number_text.hpp"

namespace fixstep::testing {
namespace {

using detail::number_text;
using detail::to_milliseconds;
using std::chrono::nanoseconds;

/// The `index`th number, in [0, 1), of the SplitMix64 series that starts from `seed`. The standard
/// distributions differ between compilers, and can't be read out of order.
double uniform(std::uint64_t seed, std::uint64_t index) {
    std::uint64_t bits = seed + (index + 1) * 0x9E3779B97F4A7C15U;
    bits = (bits ^ (bits >> 30U)) * 0xBF58476D1CE4E5B9U;
    bits = (bits ^ (bits >> 27U)) * 0x94D049BB133111EBU;
    return static_cast<double>((bits ^ (bits >> 31U)) >> 11U) * 0x1p-53;
}

nanoseconds share_of(nanoseconds time, double share) {
    return std::chrono::round<nanoseconds>(time * share);
}

std::string ms_text(nanoseconds time) {
    return number_text(to_milliseconds(time)) + " ms";
}

}  // namespace

Schedule steady(double fps) {
    detail::fps_range.require("fps", fps);
    const auto start = [fps](std::uint64_t frame) {
        return detail::from_seconds(static_cast<double>(frame) / fps);
    };
    return {"a steady " + number_text(fps) + " fps",
            [start](std::uint64_t frame) { return start(frame + 1) - start(frame); }};
}

Schedule jittered(double fps, nanoseconds jitter, std::uint64_t seed) {
    const Schedule base = steady(fps);
    detail::Range{0, 500 / fps, "ms, half a frame"}.require("jitter", to_milliseconds(jitter));
    const auto offset = [=](std::uint64_t frame) {
        return share_of(jitter, 2 * uniform(seed, frame) - 1);
    };
    return {number_text(fps) + " fps with " + ms_text(jitter) + " of jitter",
            [base, offset](std::uint64_t frame) {
                return std::max(base.frame_time(frame) + offset(frame + 1) - offset(frame),
                                nanoseconds(0));
            }};
}

Schedule random_frames(nanoseconds shortest, nanoseconds longest, std::uint64_t seed) {
    detail::duration_range.require("shortest", to_milliseconds(shortest));
    detail::Range{to_milliseconds(shortest), detail::duration_range.high, "ms"}.require(
        "longest", to_milliseconds(longest));
    return {"random frames of " + ms_text(shortest) + " to " + ms_text(longest),
            [=](std::uint64_t frame) {
                return shortest + share_of(longest - shortest, uniform(seed, frame));
            }};
}

Schedule recorded(std::vector<nanoseconds> frames, std::string name) {
    if (frames.empty()) {
        detail::fail_argument("fixstep: frames is empty, but must hold at least one");
    }
    // Shared, so that copying the schedule of a long capture costs nothing.
    const auto shared = std::make_shared<const std::vector<nanoseconds>>(std::move(frames));
    return {std::move(name), [shared](std::uint64_t frame) {
                return (*shared)[static_cast<std::size_t>(frame % shared->size())];
            }};
}

Schedule with_hitch(Schedule base, nanoseconds at, nanoseconds length, std::uint64_t every) {
    detail::duration_range.require("at", to_milliseconds(at));
    detail::duration_range.require("length", to_milliseconds(length));
    constexpr std::uint64_t most_frames = 100'000'000;
    std::uint64_t first = 0;
    for (nanoseconds time{0}; time < at; time += base.frame_time(first++)) {
        if (first == most_frames) {
            detail::fail_argument("fixstep: " + base.name + " never reach " + ms_text(at));
        }
    }
    return {base.name + " with " + (every == 0 ? "a hitch" : "hitches") + " of " + ms_text(length),
            [=, base_time = std::move(base.frame_time)](std::uint64_t frame) {
                const bool hitch =
                    frame == first || (every != 0 && frame > first && (frame - first) % every == 0);
                return hitch ? std::max(base_time(frame), length) : base_time(frame);
            }};
}

Schedule from_frame(Schedule base, std::uint64_t first) {
    return {base.name + " from frame " + std::to_string(first),
            [first, base_time = std::move(base.frame_time)](std::uint64_t frame) {
                return base_time(first + frame);
            }};
}

std::vector<Schedule> standard_schedules() {
    using namespace std::chrono_literals;
    return {steady(30),
            steady(144),
            steady(10),
            steady(59.94),
            steady(240),
            steady(1000),
            jittered(60, 2ms),
            random_frames(8ms, 25ms),
            random_frames(1ms, 100ms),
            with_hitch(steady(60), 250ms, 100ms, 23),
            with_hitch(steady(144), 500ms, 2s, 97)};
}

}  // namespace fixstep::testing
