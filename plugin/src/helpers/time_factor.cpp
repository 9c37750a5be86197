#include <fixstep/time_factor.hpp>

#include <fixstep/detail/base/seconds.hpp>
#include <fixstep/detail/loop/limits.hpp>
#include <fixstep/elapsed.hpp>

namespace fixstep {

TimeFactor::TimeFactor(TimeFactorSettings settings) : settings_(settings) {
    detail::frame_time_range.require("target", detail::to_milliseconds(settings.target));
    detail::frame_time_range.require("limit", detail::to_milliseconds(settings.limit));
}

double TimeFactor::update(Elapsed elapsed) {
    const double frame = elapsed.seconds();
    const bool usual = frame > 0 && detail::from_seconds(frame) < settings_.limit;
    factor_ = usual ? (factor_ + frame / detail::to_seconds(settings_.target)) / 2 : 1;
    return factor_;
}

}  // namespace fixstep
