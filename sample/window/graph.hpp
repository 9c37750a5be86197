#pragma once

#include <chrono>
#include <deque>

#include "method.hpp"
#include "window/canvas.hpp"

namespace spikes {

/// A pane's recent frames: a bar for each one's time, red for the share that was dropped, over a
/// tick for each of its substeps.
class Graph {
public:
    void add(std::chrono::nanoseconds elapsed, Stepped stepped);
    void draw(Canvas& canvas, Box box) const;

    /// Over the last half second or so.
    [[nodiscard]] double fps() const;

private:
    struct Frame {
        std::chrono::nanoseconds elapsed;
        Stepped stepped;
    };

    std::deque<Frame> frames_;
};

}  // namespace spikes
