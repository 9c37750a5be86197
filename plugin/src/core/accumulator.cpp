#include <fixstep/accumulator.hpp>

#include <algorithm>
#include <cassert>
#include <chrono>
#include <climits>
#include <cmath>
#include <cstdint>
#include <optional>
#include <utility>

#include <fixstep/clock.hpp>
#include <fixstep/detail/fail.hpp>
#include <fixstep/detail/range.hpp>
#include <fixstep/detail/seconds.hpp>
#include <fixstep/elapsed.hpp>
#include <fixstep/frame.hpp>
#include <fixstep/settings.hpp>
#include <fixstep/settings/detail/limits.hpp>
#include <fixstep/settings/detail/take_physics.hpp>
#include <fixstep/stepping/detail/moment.hpp>
#include <fixstep/stepping/detail/phase.hpp>

namespace fixstep {
namespace {

using std::chrono::nanoseconds;

// A substep runs when all but this share of it has passed. The shortfall is owed, not forgiven,
// so it can't add up.
constexpr double tolerance = 1e-4;

// With smoothing, the boundary moves this share of a substep (0.5 ms at 60 Hz) away from where
// frames have been ending, so that they don't alternate between no substep and two.
constexpr double hysteresis = 0.03;

double bounded(double seconds) {
    return std::clamp(seconds, -detail::longest_seconds, detail::longest_seconds);
}

nanoseconds round_keeping_rest(double seconds, double& rest) {
    if (seconds <= 0) {
        return nanoseconds(0);
    }
    const nanoseconds rounded = detail::from_seconds(std::max(seconds + rest, 0.0));
    rest += seconds - detail::to_seconds(rounded);
    return rounded;
}

}  // namespace

Accumulator::Accumulator(Settings settings) {
    set_settings(settings);
    reset();
}

void Accumulator::set_settings(Settings settings) {
    constexpr detail::Range not_negative{0, detail::unbounded, "ms"};
    detail::substep_hz_range.require("substep_hz", settings.substep_hz);
    detail::max_substeps_range.require("max_substeps", settings.max_substeps);
    detail::iterations_range.require("velocity_iterations", settings.velocity_iterations);
    detail::iterations_range.require("position_iterations", settings.position_iterations);
    detail::iterations_range.require("solver_steps", settings.solver_steps);
    not_negative.require("max_backlog", detail::to_milliseconds(settings.max_backlog));
    not_negative.require("time_budget", detail::to_milliseconds(settings.time_budget));

    if (!settings.smoothing) {
        waiting_ = bounded(waiting_ + std::exchange(held_back_, 0));
        smoother_ = {};
    }
    settings_ = settings;
}

void Accumulator::set_time_scale(double scale) {
    detail::Range{0, detail::unbounded, ""}.require("the time scale", scale);
    time_scale_ = scale;
    if (scale > 0) {
        queued_ = 0;
    }
}

void Accumulator::set_clock(Clock clock) {
    if (!clock.now) {
        detail::fail_argument("fixstep: the clock's now is empty, but must be a function");
    }
    clock_ = std::move(clock);
}

void Accumulator::reset() {
    smoother_ = {};
    totals_ = {};
    substep_.was_reset = true;
    begin_moment();
    ++counts_.resets;
    waiting_ = 0;
    held_back_ = 0;
    picture_ = {};
    blend_length_ = substep_length();
    lean_ = 1;
    queued_ = 0;
}

nanoseconds Accumulator::waiting() const {
    return detail::from_seconds(bounded(waiting_ + held_back_));
}

detail::Phase Accumulator::phase() const {
    if (!frame_.running) {
        return detail::Phase::between_frames;
    }
    return substep_.is_open ? detail::Phase::before : detail::Phase::after;
}

double Accumulator::speed() const {
    return steering_.ignores_time() ? 0 : time_scale_ * steering_.speed;
}

detail::Progress Accumulator::progress() const {
    const int cap = frame_.exactly ? INT_MAX : settings_.max_substeps;
    detail::Progress progress = counts_;
    progress.in_substep = substep_.is_open;
    progress.in_run_substeps = frame_.running && frame_.exactly && !frame_.is_steered;
    progress.substep_hz = substep_.hz;
    progress.substeps_left = frame_.running ? cap - frame_.substeps : INT_MAX;
    return progress;
}

bool Accumulator::follow_replay(Settings settings) {
    if (!substep_.is_open) {
        return false;
    }
    pinned_ = {counts_.finished + 1, settings.substep_hz};
    settings.substep_hz = settings_.substep_hz;
    set_settings(settings);
    return true;
}

void Accumulator::go_back(detail::Moment moment, const Settings& saved) {
    assert(!substep_.is_open);
    begin_moment();
    totals_.substeps = moment.index;
    if (moment.id != 0) {
        moment_id_ = moment.id;
        is_midway_ = moment.is_midway || frame_.running;
    }
    detail::take_physics(settings_, saved);
    if (frame_.running) {
        ++counts_.restores_in_substeps;
    } else {
        ++counts_.restores_in_frames;
        played_ = moment.played;
    }
}

void Accumulator::follow_replay_back(double hz) {
    assert(!frame_.running);
    pinned_ = {counts_.finished, hz};
}

void Accumulator::stand_at(Picture picture) {
    assert(!frame_.running);
    picture_ = picture;
    blend_length_ = substep_length();
    waiting_ = picture.stays_at_newest ? 0 : picture.alpha * blend_length_;
}

void Accumulator::require_between_frames() const {
    if (frame_.running) {
        detail::fail_misuse(
            "fixstep: step or advance was called from its own callback; call it once a frame");
    }
}

void Accumulator::begin_frame(Elapsed elapsed) {
    if (steering_.ignores_time()) {
        constexpr std::uint64_t most_in_a_hurry = 100;
        begin_frame(Exactly(static_cast<int>(std::min(*steering_.allowed, most_in_a_hurry))));
        frame_.is_steered = true;
        return;
    }
    require_between_frames();
    frame_ = {};
    if (settings_.time_budget.count() > 0) {
        frame_.started = clock_.now();
    }
    frame_.running = true;
    frame_.takes_time = time_scale_ > 0;

    const double measured = elapsed.seconds_snapped_to(substep_length());
    const double lag = settings_.smoothing ? smoother_.lag_after(measured) : 0;
    if (frame_.takes_time) {
        // In game time, so that no change of scale makes or loses any.
        const double time = held_back_ + bounded(measured * time_scale_ * steering_.speed);
        const double passed_on = std::max(time - bounded(lag * time_scale_ * steering_.speed), 0.0);
        held_back_ = time - passed_on;
        waiting_ = bounded(waiting_ + passed_on);
    }
}

Accumulator::Exactly::Exactly(int substeps) : count(substeps) {
    detail::Range{0, detail::unbounded, ""}.require("the count of substeps", substeps);
}

void Accumulator::begin_frame(Exactly exactly) {
    require_between_frames();
    frame_ = {};
    frame_.running = true;
    frame_.exactly = exactly.count;
}

double Accumulator::substeps_due() const {
    const double slack = settings_.smoothing ? lean_ * hysteresis : tolerance;
    return std::max(std::floor(waiting_ * settings_.substep_hz + slack), 0.0);
}

bool Accumulator::out_of_budget() const {
    return frame_.substeps > 0 && frame_.started && settings_.time_budget.count() > 0 &&
           clock_.now() - *frame_.started >= settings_.time_budget;
}

bool Accumulator::claim_substep() {
    if (frame_.exactly) {
        return frame_.substeps < *frame_.exactly;
    }
    const bool paused = time_scale_ == 0;
    const bool is_due = paused ? queued_ > 0 : substeps_due() > 0;
    if (!is_due || steering_.is_paused()) {
        return false;
    }
    if (frame_.substeps >= settings_.max_substeps || out_of_budget()) {
        ++totals_.capped_frames;
        return false;
    }
    if (paused) {
        --queued_;
    }
    return true;
}

std::optional<Substep> Accumulator::begin_substep() {
    assert(frame_.running && !substep_.is_open);
    const bool is_pinned = pinned_ && pinned_->finished <= counts_.finished;
    if (is_pinned) {
        settings_.substep_hz = pinned_->hz;
    }
    if (!claim_substep()) {
        return std::nullopt;
    }
    if (is_pinned) {
        pinned_.reset();
    }
    substep_ = {substep_length(), settings_.substep_hz, true, time_scale_ == 0 || frame_.exactly};
    return Substep{totals_.substeps, static_cast<float>(substep_.length)};
}

void Accumulator::end_substep() {
    assert(substep_.is_open);
    ++frame_.substeps;
    ++played_;
    begin_moment();
    substep_.is_open = false;
    if (steering_.allowed > 0U) {
        --*steering_.allowed;
    }
    if (substep_.was_reset) {
        return;
    }
    ++totals_.substeps;
    frame_.simulated += substep_.length;
    waiting_ -= substep_.is_extra ? 0 : substep_.length;
    blend_length_ = substep_.length;
    picture_.stays_at_newest = substep_.is_extra || steering_.is_paused();
}

Frame Accumulator::end_frame(Flow flow) {
    double dropped = 0;
    if (flow == Flow::stop) {
        dropped = frame_.exactly ? 0 : std::max(waiting_, 0.0);
        picture_.stays_at_newest = true;
        queued_ = 0;
    } else if (frame_.takes_time) {
        // The part of a substep that is left over stays, so alpha keeps its phase.
        const double unrun = substeps_due() * substep_length();
        const double excess = unrun - detail::to_seconds(settings_.max_backlog);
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

void Accumulator::leave_frame() {
    if (std::exchange(substep_.is_open, false)) {
        ++counts_.failed;
    }
    const bool stood_still = !frame_.takes_time && frame_.substeps == 0;
    if (std::exchange(frame_.running, false) && !stood_still) {
        update_alpha();
    }
}

void Accumulator::begin_moment() {
    moment_id_ = ++counts_.finished;
    is_midway_ = false;
}

void Accumulator::update_alpha() {
    const double overshoot = settings_.smoothing ? hysteresis : 0;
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

}  // namespace fixstep
