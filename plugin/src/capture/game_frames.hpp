#pragma once

#include <algorithm>
#include <chrono>
#include <optional>
#include <string>
#include <utility>

#include "capture_rows.hpp"

namespace fixstep::detail {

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
