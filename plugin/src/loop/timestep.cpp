#include <fixstep/detail/loop/timestep.hpp>

#include <algorithm>
#include <cassert>
#include <chrono>
#include <climits>
#include <cmath>
#include <cstdint>
#include <optional>
#include <utility>

#include <fixstep/clock.hpp>
#include <fixstep/detail/base/fail.hpp>
#include <fixstep/detail/base/range.hpp>
#include <fixstep/detail/base/seconds.hpp>
#include <fixstep/detail/loop/limits.hpp>
#include <fixstep/detail/loop/phase.hpp>
#include <fixstep/elapsed.hpp>
#include <fixstep/frame.hpp>
#include <fixstep/settings.hpp>

#include "tolerance.hpp"

namespace fixstep::detail {
namespace {

using std::chrono::nanoseconds;

// With smoothing, the boundary moves this share of a substep (0.5 ms at 60 Hz) away from where
// frames have been ending, so that they don't alternate between no substep and two.
constexpr double hysteresis = 0.03;

// The automatic cap. At 60 Hz these two say the same.
constexpr int least_cap = 8;
constexpr double longest_frame = 2.0 / 15;

double bounded(double seconds) {
    return std::clamp(seconds, -longest_seconds, longest_seconds);
}

nanoseconds round_keeping_rest(double seconds, double& rest) {
    if (seconds <= 0) {
        return nanoseconds(0);
    }
    const nanoseconds rounded = from_seconds(std::max(seconds + rest, 0.0));
    rest += seconds - to_seconds(rounded);
    return rounded;
}

}  // namespace

Timestep::Timestep(Settings settings) {
    set_settings(settings);
    reset();
}

void Timestep::begin_frame(Elapsed elapsed, double speed) {
    assert(!frame_.is_running);
    frame_ = {};
    frame_.speed = speed;
    if (settings_.time_budget.count() > 0 ||
        (settings_.max_substeps == 0 && cap(speed) > least_cap)) {
        frame_.started = clock_.now();
    }
    frame_.is_running = true;
    frame_.takes_time = time_scale_ > 0;

    const double measured = seconds_snapped_to(elapsed, substep_length());
    const double lag = settings_.smoothing ? smoother_.lag_after(measured, substep_length()) : 0;
    if (frame_.takes_time) {
        // In game time, so that no change of scale makes or loses any.
        const double time = held_back_ + bounded(measured * time_scale_ * speed);
        const double passed_on = std::max(time - bounded(lag * time_scale_ * speed), 0.0);
        held_back_ = time - passed_on;
        waiting_ = bounded(waiting_ + passed_on);
    }
}

void Timestep::begin_frame(int substeps) {
    assert(!frame_.is_running && substeps >= 0);
    frame_ = {};
    frame_.is_running = true;
    frame_.exactly = substeps;
}

std::optional<Substep> Timestep::begin_substep() {
    assert(frame_.is_running && !substep_.is_running);
    if (!claim_substep()) {
        return std::nullopt;
    }
    substep_ = {settings_.substep_hz, true, time_scale_ == 0 || frame_.exactly};
    return Substep{totals_.substeps, static_cast<float>(substep_length())};
}

bool Timestep::claim_substep() {
    if (frame_.exactly) {
        return frame_.substeps < *frame_.exactly;
    }
    const bool paused = time_scale_ == 0;
    const bool is_due = paused ? queued_ > 0 : substeps_due() > 0;
    if (!is_due || frame_.is_put_off) {
        return false;
    }
    if (frame_.substeps >= cap(frame_.speed) || is_out_of_time()) {
        ++totals_.capped_frames;
        return false;
    }
    if (paused) {
        --queued_;
    }
    return true;
}

// A substep may run a little early. The shortfall stays owed, so it can't add up.
double Timestep::substeps_due() const {
    const double slack = smoother_.is_active() ? lean_ * hysteresis : substep_tolerance;
    return std::max(std::floor(waiting_ * settings_.substep_hz + slack), 0.0);
}

int Timestep::cap(double speed) const {
    if (settings_.max_substeps > 0) {
        return settings_.max_substeps;
    }
    const double wanted = longest_frame * settings_.substep_hz * time_scale_ * speed;
    return static_cast<int>(
        std::clamp<double>(std::ceil(wanted - substep_tolerance), least_cap, INT_MAX));
}

bool Timestep::is_out_of_time() {
    const bool has_budget = settings_.time_budget.count() > 0 && frame_.substeps > 0;
    const bool is_long = settings_.max_substeps == 0 && frame_.substeps >= least_cap;
    if (!has_budget && !is_long) {
        return false;
    }
    const nanoseconds now = clock_.now();
    if (!frame_.started) {
        frame_.started = now;  // a callback has changed the settings or the time scale
    }
    const nanoseconds taken = now - *frame_.started;
    return (has_budget && taken >= settings_.time_budget) ||
           (is_long && to_seconds(taken) >= longest_frame);
}

void Timestep::end_substep() {
    assert(substep_.is_running);
    substep_.is_running = false;
    ++frame_.substeps;
    if (substep_.was_reset) {
        return;
    }
    const double length = 1 / substep_.hz;
    ++totals_.substeps;
    frame_.simulated += length;
    waiting_ -= substep_.is_extra ? 0 : length;
    blend_length_ = length;
    picture_.stays_at_newest = substep_.is_extra;
}

Frame Timestep::end_frame(Flow flow) {
    double dropped = 0;
    if (flow == Flow::stop) {
        dropped = frame_.exactly ? 0 : std::max(waiting_, 0.0);
        picture_.stays_at_newest = true;
        queued_ = 0;
    } else if (frame_.takes_time) {
        // The part of a substep that is left over stays, so alpha keeps its phase.
        const int put_off = frame_.is_put_off ? substeps_left() : 0;
        const double unrun = (substeps_due() - put_off) * substep_length();
        const double excess = unrun - to_seconds(settings_.max_backlog);
        dropped = std::max(excess, 0.0);
    }
    waiting_ -= dropped;
    leave_frame();

    const Frame frame{frame_.substeps, picture_.alpha,
                      round_keeping_rest(frame_.simulated, simulated_rest_),
                      round_keeping_rest(dropped, dropped_rest_), flow == Flow::stop};
    totals_.dropped += std::min(frame.dropped, nanoseconds::max() - totals_.dropped);
    return frame;
}

void Timestep::leave_frame() {
    substep_.is_running = false;
    const bool stood_still = !frame_.takes_time && frame_.substeps == 0;
    if (std::exchange(frame_.is_running, false) && !stood_still) {
        update_alpha();
    }
}

void Timestep::update_alpha() {
    const double overshoot = smoother_.is_active() ? hysteresis : 0;
    if (picture_.stays_at_newest || substeps_due() > 0) {
        picture_.alpha = 1;
        return;
    }
    picture_.alpha = std::clamp(waiting_ / blend_length_, -overshoot, 1 + overshoot);
    if (picture_.alpha < 2 * hysteresis) {
        lean_ = 1;
    } else if (picture_.alpha > 1 - 2 * hysteresis) {
        lean_ = -1;
    }
}

nanoseconds Timestep::waiting() const {
    return from_seconds(bounded(waiting_ + held_back_));
}

void Timestep::set_time_scale(double scale) {
    Range{0, unbounded, ""}.require("the time scale", scale);
    time_scale_ = scale;
    if (scale > 0) {
        queued_ = 0;
    }
}

void Timestep::queue_substep() {
    if (time_scale_ == 0) {
        ++queued_;
    }
}

void Timestep::set_settings(Settings settings) {
    constexpr Range not_negative{0, unbounded, "ms"};
    substep_hz_range.require("substep_hz", settings.substep_hz);
    max_substeps_range.require("max_substeps", settings.max_substeps);
    iterations_range.require("velocity_iterations", settings.velocity_iterations);
    iterations_range.require("position_iterations", settings.position_iterations);
    iterations_range.require("solver_steps", settings.solver_steps);
    not_negative.require("max_backlog", to_milliseconds(settings.max_backlog));
    not_negative.require("time_budget", to_milliseconds(settings.time_budget));

    if (!settings.smoothing) {
        waiting_ = bounded(waiting_ + std::exchange(held_back_, 0));
        smoother_ = {};
    }
    settings_ = settings;
}

void Timestep::set_clock(Clock clock) {
    if (!clock.now) {
        fail_argument("fixstep: the clock's now is empty, but must be a function");
    }
    clock_ = std::move(clock);
}

void Timestep::reset() {
    smoother_ = {};
    totals_ = {};
    substep_.was_reset = true;
    waiting_ = 0;
    held_back_ = 0;
    picture_ = {};
    blend_length_ = substep_length();
    lean_ = 1;
    queued_ = 0;
}

Phase Timestep::phase() const {
    if (!frame_.is_running) {
        return Phase::between_frames;
    }
    return substep_.is_running ? Phase::before : Phase::after;
}

int Timestep::substeps_left() const {
    const bool is_capped = frame_.is_running && !frame_.exactly;
    return is_capped ? cap(frame_.speed) - frame_.substeps : INT_MAX;
}

void Timestep::stand_at(Picture picture) {
    assert(!frame_.is_running);
    picture_ = picture;
    blend_length_ = substep_length();
    waiting_ = picture.stays_at_newest ? 0 : picture.alpha * blend_length_;
}

}  // namespace fixstep::detail
