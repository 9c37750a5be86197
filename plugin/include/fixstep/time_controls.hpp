#pragma once

#include <chrono>
#include <memory>
#include <utility>

#include <fixstep/clock.hpp>
#include <fixstep/detail/loop/loop.hpp>
#include <fixstep/frame.hpp>
#include <fixstep/settings.hpp>

namespace fixstep::detail {

/// The calls that an Accumulator and a Stepper share. A callback may use them all, and a change
/// counts from the next substep.
class TimeControls {
public:
    /// The last frame's Frame::alpha.
    [[nodiscard]] double alpha() const { return loop_->time.alpha(); }

    /// Time taken in and neither simulated nor dropped yet, the backlog included.
    [[nodiscard]] std::chrono::nanoseconds waiting() const { return loop_->time.waiting(); }

    [[nodiscard]] Totals totals() const { return loop_->time.totals(); }

    /// Game seconds to a real second; 0 pauses. It changes how often substeps come, never their
    /// length. Throws std::invalid_argument if negative or not finite.
    void set_time_scale(double scale) { loop_->time.set_time_scale(scale); }
    [[nodiscard]] double time_scale() const { return loop_->time.time_scale(); }

    /// While paused, makes the next frame run one more substep, and draw its result. Does nothing
    /// unless paused.
    void queue_substep() { loop_->time.queue_substep(); }

    /// Keeps the waiting time and the substep index. Changes nothing if it throws.
    void set_settings(Settings settings) { loop_->time.set_settings(settings); }
    [[nodiscard]] Settings settings() const { return loop_->time.settings(); }

    /// Replaces the clock that `time_budget` and the automatic cap are measured on.
    void set_clock(Clock clock) { loop_->time.set_clock(std::move(clock)); }

protected:
    explicit TimeControls(std::shared_ptr<Loop> loop) : loop_(std::move(loop)) {}
    TimeControls(TimeControls&& other) noexcept = default;
    TimeControls& operator=(TimeControls&& other) noexcept;
    ~TimeControls();

private:
    friend const std::shared_ptr<Loop>& loop_of(const TimeControls& self) { return self.loop_; }

    /// It stays at its address when its owner is moved, so others can hold a weak_ptr to it.
    std::shared_ptr<Loop> loop_;
};

}  // namespace fixstep::detail
