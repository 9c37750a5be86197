#include "throttle.hpp"

#include <chrono>
#include <string>
#include <utility>

#include <fixstep/clock.hpp>
#include <fixstep/detail/inspector/messages.hpp>
#include <fixstep/detail/loop/limits.hpp>
#include <fixstep/inspector/settings.hpp>
#include <fixstep/testing/capture.hpp>

namespace fixstep::detail {

Throttle::Throttle(const InspectorSettings& settings, Clock clock)
    : clock_(std::move(clock)),
      fps_(settings.fps.value_or(0)),
      hitch_(settings.hitch),
      hitch_at_(settings.hitch_at) {
    if (!settings.capture.empty()) {
        testing::Capture capture = testing::read_capture(settings.capture);
        for (const std::string& warning : capture.warnings) {
            tell(warning);
        }
        capture_ = std::move(capture.frames);
    }
}

void Throttle::begin_level() {
    hitch_due_ = clock_.now() + hitch_at_;
}

void Throttle::end_frame(int substeps, std::chrono::nanoseconds dropped, bool is_in_a_hurry) {
    if (!pacer_) {
        pacer_.emplace(fps_, std::move(capture_), clock_);
    }
    if (!hitch_due_) {
        begin_level();  // for a game that never calls attach
    }
    graph_.add(last_frame_, substeps, dropped);  // they ran on the time of the frame before
    const std::chrono::nanoseconds stall = take_stall();
    if (!is_in_a_hurry) {
        last_frame_ = pacer_->end_frame(stall);
    }
}

std::chrono::nanoseconds Throttle::take_stall() {
    if (std::exchange(is_hitch_asked_, false)) {
        return hitch_.count() > 0 ? hitch_ : usual_hitch;
    }
    if (hitch_due_ <= clock_.now()) {
        hitch_due_ = std::chrono::nanoseconds::max();
        return hitch_;
    }
    return {};
}

}  // namespace fixstep::detail
