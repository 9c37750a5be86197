#pragma once

#include <chrono>
#include <cstddef>
#include <cstdint>
#include <deque>
#include <string>
#include <vector>

#include <fixstep/detail/inspector/filled_rect.hpp>

namespace fixstep::detail {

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
    void draw(FilledRect area, std::vector<FilledRect>& rects) const;

private:
    struct Bar {
        double milliseconds;
        int substeps;
        double dropped;
    };

    std::deque<Bar> bars_;
};

}  // namespace fixstep::detail
