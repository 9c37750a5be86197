#pragma once

#include <algorithm>
#include <chrono>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <deque>
#include <string>
#include <vector>

#include <fixstep/detail/seconds.hpp>
#include <fixstep/inspector/detail/patch.hpp>

namespace fixstep::detail {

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

}  // namespace fixstep::detail
