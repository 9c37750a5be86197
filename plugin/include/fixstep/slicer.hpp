#pragma once

#include <chrono>

#include <fixstep/detail/base/callback.hpp>
#include <fixstep/elapsed.hpp>
#include <fixstep/frame.hpp>

namespace fixstep {

struct SlicerSettings {
    /// The longest test, from 1 ms to 60 s. With 34 ms, a frame at 30 fps is still one test.
    std::chrono::nanoseconds threshold = std::chrono::milliseconds(34);

    /// Most whole slices in one frame, at least 1. The default lets a 1 s frame run in full.
    int max_slices = 30;
};

/// What the Slicer did with one frame.
struct SlicedFrame {
    int tests = 0;           ///< Calls of the callback.
    int frames_skipped = 0;  ///< Whole slices cut, run or not; 0 for a frame within the threshold.
    std::chrono::nanoseconds simulated{0};
    std::chrono::nanoseconds dropped{0};  ///< Past `max_slices`, or after a stop.
    bool stopped = false;
};

/// Threshold slicing, for a game with its own collision code: no test is longer than the
/// threshold, so nothing moves far enough to skip a wall. Results still vary with the frame rate.
///
///     fixstep::Slicer slicer;
///     slicer.advance(elapsed, [&](float dt) { move_and_collide(dt); });  // each frame
class Slicer {
public:
    /// Throws std::invalid_argument for a setting out of range.
    explicit Slicer(SlicerSettings settings = {});

    /// Calls `test(float seconds)` for each whole slice and then for the remainder. It returns
    /// void, or Flow::stop at a collision. Less than a hundredth of the threshold is never
    /// tested, but carried into the next frame: a sliver of a step makes a solver jump.
    template <class Test>
    SlicedFrame advance(Elapsed elapsed, Test&& test) {
        SlicedFrame frame;
        std::chrono::nanoseconds left = cut(elapsed, frame);
        while (left.count() > 0 && !frame.stopped) {
            const auto slice = left < settings_.threshold ? left : settings_.threshold;
            const float seconds = std::chrono::duration<float>(slice).count();
            frame.stopped = detail::call_for_flow(test, seconds) == Flow::stop;
            frame.simulated += slice;
            left -= slice;
            ++frame.tests;
        }
        frame.dropped += left;
        return frame;
    }

private:
    /// Returns the time to test, having set aside what is dropped or carried.
    std::chrono::nanoseconds cut(Elapsed elapsed, SlicedFrame& frame);

    SlicerSettings settings_;
    std::chrono::nanoseconds carried_{0};
};

}  // namespace fixstep
