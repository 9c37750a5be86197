#pragma once

#include <chrono>
#include <cstdint>
#include <functional>
#include <string>
#include <vector>

#include <fixstep/detail/base/cxx17.hpp>

namespace fixstep::testing {

/// An endless series of frame times. A seeded one is the same with every compiler.
/// The functions that make one throw std::invalid_argument for an argument out of range.
struct Schedule {
    std::string name;  ///< For messages.

    /// The length of a frame, counted from 0.
    std::function<std::chrono::nanoseconds(std::uint64_t frame)> frame_time;
};

/// `fps` is from 0.01 to 1,000,000.
[[nodiscard]] Schedule steady(double fps);

/// As steady(), with each frame ending up to `jitter` early or late; at most half a frame.
[[nodiscard]] Schedule jittered(double fps, std::chrono::nanoseconds jitter,
                                std::uint64_t seed = 1);

/// Spread evenly from `shortest` to `longest`, as with no vsync.
[[nodiscard]] Schedule random_frames(std::chrono::nanoseconds shortest,
                                     std::chrono::nanoseconds longest, std::uint64_t seed = 1);

/// The frames of a Capture, or any others, again and again.
[[nodiscard]] Schedule recorded(std::vector<std::chrono::nanoseconds> frames,
                                std::string name = "the recorded frames");

/// `base`, in which the first frame to start at `at` or later lasts at least `length`.
/// Unless `every` is 0, so does another after each `every` of the frames of `base`.
[[nodiscard]] Schedule with_hitch(Schedule base, std::chrono::nanoseconds at,
                                  std::chrono::nanoseconds length, std::uint64_t every = 0);

/// `base`, starting with its frame number `first`: a capture from another point, say.
[[nodiscard]] Schedule from_frame(Schedule base, std::uint64_t first);

/// From 10 to 1,000 fps, with jitter and with hitches. Later releases may add to them.
[[nodiscard]] std::vector<Schedule> standard_schedules();

}  // namespace fixstep::testing
