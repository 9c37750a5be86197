#include "frame_graph.hpp"

#include <algorithm>
#include <chrono>
#include <cmath>
#include <string>
#include <vector>

#include <fixstep/detail/base/seconds.hpp>
#include <fixstep/detail/inspector/filled_rect.hpp>

namespace fixstep::detail {

void FrameGraph::add(std::chrono::nanoseconds elapsed, int substeps,
                     std::chrono::nanoseconds dropped) {
    bars_.push_back({to_milliseconds(elapsed), substeps, to_milliseconds(dropped)});
    if (bars_.size() > frames_shown) {
        bars_.pop_front();
    }
}

double FrameGraph::fps() const {
    double milliseconds = 0;
    int count = 0;
    for (auto bar = bars_.rbegin(); bar != bars_.rend() && milliseconds < 500; ++bar, ++count) {
        milliseconds += bar->milliseconds;
    }
    return milliseconds > 0 ? 1000 * count / milliseconds : 0;
}

std::string FrameGraph::longest() const {
    Bar most{0, 0, 0};
    for (const Bar& bar : bars_) {
        most = bar.milliseconds >= most.milliseconds ? bar : most;
    }
    return "longest " + std::to_string(std::lround(most.milliseconds)) + " ms, substeps " +
           std::to_string(most.substeps) + ", dropped " +
           std::to_string(std::lround(most.dropped)) + " ms";
}

void FrameGraph::draw(FilledRect area, std::vector<FilledRect>& rects) const {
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
        const auto dropped =
            static_cast<float>((std::min)(bar.dropped / (std::max)(bar.milliseconds, 1e-6), 1.0));
        rects.push_back({x, area.y + room - height, width, height, time_colour});
        rects.push_back({x, area.y + room - height, width, height * dropped, dropped_colour});
        for (int i = 0; i < (std::min)(bar.substeps, ticks_shown); ++i) {
            const float y = area.y + room + 2 + tick * static_cast<float>(i);
            rects.push_back({x, y, width, tick - 1, substep_colour});
        }
        x += stride;
    }
}

}  // namespace fixstep::detail
