#pragma once

#include <chrono>
#include <optional>
#include <string>

#include "capture_rows.hpp"

namespace fixstep::detail {

/// Turns the rows of one stream into the game's own frames. With frame generation, PresentMon
/// writes a row for each picture shown, and rows of one present all repeat its time.
/// FrameView says only how many rows make a frame.
class GameFrames {
public:
    std::optional<std::chrono::nanoseconds> add(const CaptureRow& row);

private:
    static constexpr std::chrono::nanoseconds longest = std::chrono::hours(1);

    std::optional<std::chrono::nanoseconds> last_time_;
    std::string last_present_;
    std::chrono::nanoseconds generated_{0};  // since the game's last frame
    int unmarked_rows_ = 0;                  // in that sum
    bool last_was_generated_ = false;
};

}  // namespace fixstep::detail
