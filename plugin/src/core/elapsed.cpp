#include <fixstep/elapsed.hpp>

#include <algorithm>
#include <cmath>

#include <fixstep/detail/is_finite.hpp>
#include <fixstep/detail/seconds.hpp>

namespace fixstep {

double Elapsed::usable(long double seconds) {
    if (!detail::is_finite(seconds) || seconds <= 0) {
        return 0;
    }
    return static_cast<double>(std::min<long double>(seconds, detail::longest_seconds));
}

double Elapsed::seconds_snapped_to(double substep) const {
    if (!from_float_) {
        return seconds_;
    }
    const double whole = std::round(seconds_ / substep) * substep;
    return static_cast<float>(whole) == static_cast<float>(seconds_) ? whole : seconds_;
}

}  // namespace fixstep
