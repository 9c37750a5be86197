#pragma once

#include <chrono>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "../text/line_reader.hpp"

namespace fixstep::detail {

/// An hour of PresentMon at 1,000 fps is about 1 GiB.
inline constexpr std::uint64_t max_capture_mebibytes = 8192;

/// Nearly 14 hours at 1,000 fps, in 400 MB.
inline constexpr std::size_t max_capture_frames = 50'000'000;

// JSON is held whole while it is read.
inline constexpr std::uint64_t max_json_mebibytes = 512;
inline constexpr std::size_t max_json_depth = 64;

inline void keep_frame(std::vector<std::chrono::nanoseconds>& frames,
                       std::optional<std::chrono::nanoseconds> frame, const LineReader& input) {
    if (frame && frames.size() == max_capture_frames) {
        input.fail_line("a capture may hold at most " + std::to_string(max_capture_frames) +
                        " frames");
    } else if (frame) {
        frames.push_back(*frame);
    }
}

}  // namespace fixstep::detail
