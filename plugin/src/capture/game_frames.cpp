#include "game_frames.hpp"

#include <algorithm>
#include <chrono>
#include <optional>
#include <utility>

#include "capture_rows.hpp"

namespace fixstep::detail {

std::optional<std::chrono::nanoseconds> GameFrames::add(const CaptureRow& row) {
    if (row.rows_a_frame > 1 || unmarked_rows_ > 0) {
        generated_ = std::min(generated_ + row.time, longest);
        if (++unmarked_rows_ < row.rows_a_frame) {
            return std::nullopt;
        }
        unmarked_rows_ = 0;
        return std::exchange(generated_, {});
    }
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

}  // namespace fixstep::detail
