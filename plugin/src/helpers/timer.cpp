#include <fixstep/timer.hpp>

#include <cmath>

#include <fixstep/detail/base/range.hpp>
#include <fixstep/elapsed.hpp>
#include <fixstep/frame.hpp>

#include "../loop/tolerance.hpp"

namespace fixstep {
namespace {

/// A float can hold neither 1/60 nor 0.1. This is the round number that `time` stands for: one over
/// a whole rate, whole microseconds, or one over a rate such as 59.94.
double meant_by(float time) {
    const double given = time;
    if (given <= 0) {
        return 0;
    }
    const auto over_rate = [&](double unit) {
        return unit / std::fmax(std::round(unit / given), 1);
    };
    for (const double round : {over_rate(1), std::round(given * 1e3) / 1e3, over_rate(100),
                               std::round(given * 1e6) / 1e6}) {
        if (static_cast<float>(round) == time) {
            return round;
        }
    }
    return given;
}

}  // namespace

Timer::Timer(Elapsed period) : period_(period.seconds()) {
    if (detail::is_endless(period)) {
        period_ = detail::unbounded;
    } else if (const auto as_float = static_cast<float>(period_); as_float == period_) {
        period_ = meant_by(as_float);
    }
}

bool Timer::tick(Substep substep) {
    if (substep.dt != dt_) {
        earlier_ = seconds();
        ticks_ = 0;
        dt_ = substep.dt;
        length_ = meant_by(dt_);
    }
    ++ticks_;
    if (period_ == 0) {
        return true;
    }
    const double before = periods_;
    periods_ = std::floor((seconds() + detail::substep_tolerance * length_) / period_);
    return periods_ > before;
}

void Timer::restart() {
    const double late = seconds() - period_;
    const double margin = detail::substep_tolerance * length_;
    const bool has_just_ended = periods_ == 1 && late > margin && late < length_ - margin;
    earlier_ = has_just_ended ? late : 0;
    periods_ = 0;
    ticks_ = 0;
}

}  // namespace fixstep
