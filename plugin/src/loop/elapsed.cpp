#include <fixstep/elapsed.hpp>

#include <algorithm>
#include <cmath>

#include <fixstep/detail/base/is_finite.hpp>
#include <fixstep/detail/base/seconds.hpp>

namespace fixstep {

double Elapsed::usable(long double seconds) {
    if (!detail::is_finite(seconds) || seconds <= 0) {
        return 0;
    }
    return static_cast<double>(std::min<long double>(seconds, detail::longest_seconds));
}

bool detail::is_endless(const Elapsed& time) {
    return time.endless_;
}

double detail::seconds_snapped_to(const Elapsed& time, double substep) {
    const double seconds = time.seconds();
    if (!time.from_float_) {
        return seconds;
    }
    const double whole = std::round(seconds / substep) * substep;
    return static_cast<float>(whole) == static_cast<float>(seconds) ? whole : seconds;
}

}  // namespace fixstep
