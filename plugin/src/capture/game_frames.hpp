#pragma once

#include "capture_rows.hpp"

namespace fixstep::detail {

/// An hour of PresentMon at 1,000 fps is about 1 GiB.
inline constexpr std::uint64_t max_capture_mebibytes = 8192;

/// Nearly 14 hours at 1,000 fps, in 400 MB.
inline constexpr std::size_t max_capture_frames = 50'000'000;

inline void keep_frame(std::vector<std::chrono::nanoseconds>& frames,
                       std::optional<std::chrono::nanoseconds> frame, const TextInput& input) {
    if (frame && frames.size() == max_capture_frames) {
        input.fail_line("a capture may hold at most " + std::to_string(max_capture_frames) +
                        " frames");
    } else if (frame) {
        frames.push_back(*frame);
    }
}

/// Turns the rows of one stream into the game's own frames. With frame generation, PresentMon
/// writes a row for each picture shown, and rows of one present all repeat its time.
class GameFrames {
public:
    std::optional<std::chrono::nanoseconds> add(const CaptureRow& row) {
        const bool same_time = std::exchange(last_time_, row.time) == row.time;
        const bool may_repeat = same_time && row.present == last_present_;  // both may be empty
        const bool same_present = may_repeat && !row.present.empty();
        last_present_ = row.present;
        if (row.generated) {
            // One that was presented apart is a part of the game's next frame.
            generated_ = may_repeat ? generated_ : std::min(generated_ + row.time, longest);
            last_was_generated_ = true;
            return std::nullopt;
        }
        const bool after_generated = std::exchange(last_was_generated_, false);
        if (same_present && !after_generated) {
            return std::nullopt;
        }
        const auto generated = std::exchange(generated_, {});
        const bool counted_already = may_repeat && generated >= row.time;
        return counted_already ? generated : std::min(generated + row.time, longest);
    }

private:
    static constexpr std::chrono::nanoseconds longest = std::chrono::hours(1);

    std::optional<std::chrono::nanoseconds> last_time_;
    std::string last_present_;
    std::chrono::nanoseconds generated_{0};  // since the game's last frame
    bool last_was_generated_ = false;
};

}  // namespace fixstep::detail
