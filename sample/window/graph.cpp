#include "window/graph.hpp"

#include <algorithm>
#include <cmath>

#include "format.hpp"
#include "window/palette.hpp"

namespace spikes {
namespace {

constexpr std::size_t frames_shown = 180;
constexpr int ticks_shown = 8;

/// Logarithmic, from 0 at 1 ms to 1 at a second.
float height_share(double milliseconds) {
    return static_cast<float>(std::clamp(std::log10(milliseconds + 1) / 3, 0.02, 1.0));
}

}  // namespace

void Graph::add(std::chrono::nanoseconds elapsed, Stepped stepped) {
    frames_.push_back({elapsed, stepped});
    if (frames_.size() > frames_shown) {
        frames_.pop_front();
    }
}

double Graph::fps() const {
    double seconds = 0;
    int count = 0;
    for (auto frame = frames_.rbegin(); frame != frames_.rend() && seconds < 0.5; ++frame) {
        seconds += to_seconds(frame->elapsed);
        ++count;
    }
    return seconds > 0 ? count / seconds : 0;
}

void Graph::draw(Canvas& canvas, Box box) const {
    constexpr float labels = 92;
    const float tick = std::floor(box.height / 3 / ticks_shown);
    const Box bars{box.x + labels, box.y + 3, box.width - labels,
                   box.height - 7 - tick * ticks_shown};
    const float stride = std::floor(bars.width / frames_shown);

    canvas.text("frame time", {box.x + 6, box.y + 3}, 12, palette::bar);
    canvas.text("dropped", {box.x + 6, box.y + 18}, 12, palette::bad);
    canvas.text("substeps", {box.x + 6, std::min(bars.bottom(), box.bottom() - 17)}, 12,
                palette::good);

    float x = bars.x;
    for (const Frame& frame : frames_) {
        const double milliseconds = to_milliseconds(frame.elapsed);
        const float height = bars.height * height_share(milliseconds);
        const auto dropped = static_cast<float>(
            std::min(to_milliseconds(frame.stepped.dropped) / std::max(milliseconds, 1e-6), 1.0));
        canvas.rectangle({x, bars.bottom() - height, stride - 1, height}, palette::bar);
        canvas.rectangle({x, bars.bottom() - height, stride - 1, height * dropped}, palette::bad);
        for (int i = 0; i < std::min(frame.stepped.substeps, ticks_shown); ++i) {
            const float y = bars.bottom() + 2 + tick * static_cast<float>(i);
            canvas.rectangle({x, y, stride - 1, tick - 1}, palette::good);
        }
        x += stride;
    }

    const auto longest = std::max_element(frames_.rbegin(), frames_.rend(),
                                          [](auto& a, auto& b) { return a.elapsed < b.elapsed; });
    if (longest != frames_.rend()) {
        canvas.text("longest " + fixed_text(to_milliseconds(longest->elapsed), 0) +
                        " ms, substeps " + std::to_string(longest->stepped.substeps) +
                        ", dropped " + fixed_text(to_milliseconds(longest->stepped.dropped), 0) +
                        " ms",
                    {box.right() - 6, box.y + 1}, 12, palette::faint_text, Canvas::Align::right);
    }
}

}  // namespace spikes
