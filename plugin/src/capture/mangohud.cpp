#include "mangohud.hpp"

#include <cmath>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "../base/number_text.hpp"

#include "../text/line_reader.hpp"

namespace fixstep::detail {

std::optional<double> MangoHudLog::frame(double frametime, std::optional<double> elapsed_ns,
                                         const LineReader& input) {
    const double length = frametime / units_per_ms_;
    if (!elapsed_ns) {
        return length;
    }
    const double elapsed = *elapsed_ns / 1e6;
    const auto earlier = std::exchange(last_elapsed_ms_, elapsed);
    const bool follows = earlier && elapsed > *earlier;  // not so where two logs are joined
    const double since_last = follows ? elapsed - *earlier : elapsed;
    logged_ms_ += follows ? since_last : 0;

    // A new Vulkan swap chain logs the machine's uptime as its first frame.
    if (length > elapsed + 1000 || length > 2 * since_last + 10'000) {
        if (false_frames_++ == 0) {
            first_false_frame_ = input.about_line("a frame of " + number_text(length) +
                                                  " ms is longer than the time that passed");
        }
        return std::nullopt;
    }
    // A log_interval shorter than a frame writes that frame again and again.
    if (std::exchange(last_frame_ms_, length) == length && follows && since_last < 0.9 * length &&
        framed_ms_ + length > logged_ms_ + since_last / 2) {
        ++repeats_;
        return std::nullopt;
    }
    framed_ms_ += follows ? length : 0;
    return length;
}

void MangoHudLog::add_warnings(std::vector<std::string>& warnings, const LineReader& input) const {
    const std::string cure = "; record again with log_interval=0";
    if (false_frames_ > 0) {
        warnings.push_back(first_false_frame_ +
                           "; such rows are left out: " + std::to_string(false_frames_));
    }
    if (repeats_ > 0) {
        warnings.push_back(
            input.about_file("this MangoHud log holds samples and not frames: rows that repeat a "
                             "frame are left out: " +
                             std::to_string(repeats_) + cure));
    } else if (framed_ms_ < 0.8 * logged_ms_ || framed_ms_ > 1.25 * logged_ms_ + 1000) {
        warnings.push_back(input.about_file(
            "this MangoHud log holds samples and not frames: its rows add up to " +
            number_text(std::round(framed_ms_)) + " ms of " + number_text(std::round(logged_ms_)) +
            ", so hitches may be missing" + cure));
    }
}

}  // namespace fixstep::detail
