#pragma once

// Real frames: how they are throttled and stalled, and their graph. The sample uses these too.

#include <chrono>
#include <cstdint>
#include <deque>
#include <functional>
#include <string>
#include <vector>

#include <fixstep/frame_limiter.hpp>

namespace fixstep::detail {

/// Makes frames last as long as is asked, and measures them.
class Pacer {
public:
    /// Starts a frame now. `capture` is repeated in place of `fps`, unless it is empty.
    Pacer(double fps, std::vector<std::chrono::nanoseconds> capture, const Clock& clock);

    /// Ends a frame, after really stalling for `stall`, and returns how long it lasted. A capture's
    /// frames are waited out and then given as recorded, so they replay exactly on any machine.
    std::chrono::nanoseconds end_frame(std::chrono::nanoseconds stall);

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

    void add(std::chrono::nanoseconds elapsed, int substeps, std::chrono::nanoseconds dropped);

    /// Over the last half second or so.
    [[nodiscard]] double fps() const;

    /// The longest frame, in words.
    [[nodiscard]] std::string longest() const;

    /// Adds the bars and the ticks, inside `area`.
    void draw(Patch area, std::vector<Patch>& patches) const;

private:
    struct Bar {
        double milliseconds;
        int substeps;
        double dropped;
    };

    std::deque<Bar> bars_;
};

/// Adds one line in a built-in font of capitals. Each takes 6 by 7 dots of `zoom` pixels.
void draw_text(const std::string& text, float x, float y, float zoom, std::uint32_t colour,
               std::vector<Patch>& patches);

}  // namespace fixstep::detail
