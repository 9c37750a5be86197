#include "window/pacer.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "format.hpp"

namespace spikes {

Pacer::Pacer(const Options& options, const MaybeCapture& capture, std::function<bool()> goes_on)
    : goes_on_(std::move(goes_on)),
      fps_(options.fps.value_or(options.vsync ? 0 : 60)),
      vsync_(options.vsync),
      limiter_(fps_) {
    if (capture) {
        capture_ = fixstep::testing::recorded(capture->frames);
    }
}

void Pacer::restart_clock() {
    limiter_ =
        fixstep::FrameLimiter(fps_, {clock_.now, [this](auto deadline) { sleep_until(deadline); }});
    limiter_.wait();
    frame_start_ = clock_.now();
}

std::chrono::nanoseconds Pacer::end_frame(std::chrono::nanoseconds stall) {
    if (capture_) {
        const auto length = std::max(capture_->frame_time(frame_++), stall);
        frame_start_ = std::max(frame_start_ + length, clock_.now());
        sleep_until(frame_start_);
        return length;
    }
    sleep_until(clock_.now() + stall);
    limiter_.wait();
    const auto now = clock_.now();
    return now - std::exchange(frame_start_, now);
}

void Pacer::sleep_until(std::chrono::nanoseconds deadline) const {
    constexpr std::chrono::milliseconds patience{50};
    while (deadline - clock_.now() > patience) {
        clock_.sleep_until(clock_.now() + patience);
        if (!goes_on_()) {
            return;
        }
    }
    clock_.sleep_until(deadline);
}

void Pacer::next_rate() {
    constexpr std::array<double, 6> rates{60, 30, 10, 5, 0, 144};
    const auto now = std::find(rates.begin(), rates.end(), fps_) - rates.begin();
    const auto next = static_cast<std::size_t>(now + 1);
    fps_ = capture_ || next >= rates.size() ? rates.front() : rates.at(next);
    capture_.reset();
    restart_clock();
}

std::string Pacer::text() const {
    if (capture_) {
        return "frames from a capture";
    }
    if (fps_ == 0) {
        return vsync_ ? "vsync" : "uncapped";
    }
    return "limit " + number_text(fps_) + " fps" + (vsync_ ? ", vsync" : "");
}

}  // namespace spikes
