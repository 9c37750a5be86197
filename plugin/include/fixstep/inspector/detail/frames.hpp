#pragma once

// Real frames: how they are throttled and stalled, and their graph. The sample uses these too.

#include <array>
#include <cmath>
#include <deque>
#include <utility>
#include <vector>

#include <fixstep/detail/seconds.hpp>
#include <fixstep/frame_limiter.hpp>
#include <fixstep/text/detail/text.hpp>

namespace fixstep::detail {

/// Makes frames last as long as is asked, and measures them.
class Pacer {
public:
    /// Starts a frame now. `capture` is repeated in place of `fps`, unless it is empty.
    Pacer(double fps, std::vector<std::chrono::nanoseconds> capture, const Clock& clock)
        : clock_(clock),
          limiter_(fps, clock),
          capture_(std::move(capture)),
          frame_start_(clock.now()) {
        limiter_.wait();
    }

    /// Ends a frame, after really stalling for `stall`, and returns how long it lasted. A capture's
    /// frames are waited out and then given as recorded, so they replay exactly on any machine.
    std::chrono::nanoseconds end_frame(std::chrono::nanoseconds stall) {
        if (!capture_.empty()) {
            const auto length = (std::max)(capture_[frame_++ % capture_.size()], stall);
            frame_start_ = (std::max)(frame_start_ + length, clock_.now());
            clock_.sleep_until(frame_start_);
            return length;
        }
        clock_.sleep_until(clock_.now() + stall);
        limiter_.wait();
        const auto now = clock_.now();
        return now - std::exchange(frame_start_, now);
    }

private:
    Clock clock_;
    FrameLimiter limiter_;
    std::vector<std::chrono::nanoseconds> capture_;
    std::size_t frame_ = 0;
    std::chrono::nanoseconds frame_start_;
};

/// A filled rectangle, in pixels.
struct Patch {
    float x, y, width, height;
    std::uint32_t colour;  ///< 0xRRGGBBAA
};

/// Recent frames: a bar for each one's time, red for the share that was dropped, over a tick for
/// each of its substeps.
class FrameGraph {
public:
    static constexpr std::size_t frames_shown = 180;
    static constexpr std::uint32_t time_colour = 0x608CDCFF;
    static constexpr std::uint32_t dropped_colour = 0xF44C54FF;
    static constexpr std::uint32_t substep_colour = 0x54D682FF;

    void add(std::chrono::nanoseconds elapsed, int substeps, std::chrono::nanoseconds dropped) {
        bars_.push_back({to_milliseconds(elapsed), substeps, to_milliseconds(dropped)});
        if (bars_.size() > frames_shown) {
            bars_.pop_front();
        }
    }

    /// Over the last half second or so.
    [[nodiscard]] double fps() const {
        double milliseconds = 0;
        int count = 0;
        for (auto bar = bars_.rbegin(); bar != bars_.rend() && milliseconds < 500; ++bar, ++count) {
            milliseconds += bar->milliseconds;
        }
        return milliseconds > 0 ? 1000 * count / milliseconds : 0;
    }

    /// The longest frame, in words.
    [[nodiscard]] std::string longest() const {
        Bar most{0, 0, 0};
        for (const Bar& bar : bars_) {
            most = bar.milliseconds >= most.milliseconds ? bar : most;
        }
        return "longest " + std::to_string(std::lround(most.milliseconds)) + " ms, substeps " +
               std::to_string(most.substeps) + ", dropped " +
               std::to_string(std::lround(most.dropped)) + " ms";
    }

    /// Adds the bars and the ticks, inside `area`.
    void draw(Patch area, std::vector<Patch>& patches) const {
        constexpr int ticks_shown = 8;
        const float tick = (std::max)(std::floor(area.height / 3 / ticks_shown), 2.0F);
        const float room = area.height - 2 - tick * ticks_shown;
        const float stride = (std::max)(std::floor(area.width / frames_shown), 1.0F);
        const float width = (std::max)(stride - 1, 1.0F);
        float x = area.x;
        for (const Bar& bar : bars_) {
            // Logarithmic, from 0 at 1 ms to 1 at a second.
            const double share = std::clamp(std::log10(bar.milliseconds + 1) / 3, 0.02, 1.0);
            const float height = room * static_cast<float>(share);
            const auto dropped = static_cast<float>(
                (std::min)(bar.dropped / (std::max)(bar.milliseconds, 1e-6), 1.0));
            patches.push_back({x, area.y + room - height, width, height, time_colour});
            patches.push_back({x, area.y + room - height, width, height * dropped, dropped_colour});
            for (int i = 0; i < (std::min)(bar.substeps, ticks_shown); ++i) {
                const float y = area.y + room + 2 + tick * static_cast<float>(i);
                patches.push_back({x, y, width, tick - 1, substep_colour});
            }
            x += stride;
        }
    }

private:
    struct Bar {
        double milliseconds;
        int substeps;
        double dropped;
    };

    std::deque<Bar> bars_;
};

inline constexpr std::string_view font_letters = "abcdefghijklmnopqrstuvwxyz0123456789.,:'-";

/// A byte for each of seven rows, from the top. Its five low bits are the dots.
inline constexpr std::array<std::uint64_t, font_letters.size()> font_dots{
    0x0E11111F111111, 0x1E11111E11111E, 0x0E11101010110E, 0x1E11111111111E, 0x1F10101E10101F,
    0x1F10101E101010, 0x0E11101711110F, 0x1111111F111111, 0x0E04040404040E, 0x0702020202120C,
    0x11121418141211, 0x1010101010101F, 0x111B1515111111, 0x11191513111111, 0x0E11111111110E,
    0x1E11111E101010, 0x0E11111115120D, 0x1E11111E141211, 0x0F10100E01011E, 0x1F040404040404,
    0x1111111111110E, 0x11111111110A04, 0x1111111515150A, 0x11110A040A1111, 0x11110A04040404,
    0x1F01020408101F, 0x0E11131519110E, 0x040C040404040E, 0x0E11010204081F, 0x1E01010E01011E,
    0x02060A121F0202, 0x1F101E0101110E, 0x0608101E11110E, 0x1F010204080808, 0x0E11110E11110E,
    0x0E11110F01020C, 0x00000000000C0C, 0x000000000C0408, 0x000C0C000C0C00, 0x04040800000000,
    0x0000001F000000};

/// Adds one line in a built-in font of capitals. Each takes 6 by 7 dots of `zoom` pixels.
inline void draw_text(const std::string& text, float x, float y, float zoom, std::uint32_t colour,
                      std::vector<Patch>& patches) {
    for (const char letter : lower_case(text)) {
        const std::size_t place = font_letters.find(letter);
        for (unsigned dot = 0; place != npos && dot < 35; ++dot) {
            const unsigned row = dot / 5;
            const unsigned column = dot % 5;
            if ((font_dots.at(place) >> (8 * (6 - row) + 4 - column)) % 2 == 1) {
                patches.push_back({x + zoom * static_cast<float>(column),
                                   y + zoom * static_cast<float>(row), zoom, zoom, colour});
            }
        }
        x += 6 * zoom;
    }
}

}  // namespace fixstep::detail
