#include "substep_count.hpp"

#include <algorithm>
#include <cassert>
#include <cstdint>

#include <fixstep/detail/loop/rider.hpp>

namespace fixstep::detail {

void SubstepCount::end_substep(std::uint64_t played, bool counts) {
    // Any later ones were of a try that the game has now left.
    left_out_.erase(std::lower_bound(left_out_.begin(), left_out_.end(), played), left_out_.end());
    if (!counts) {
        left_out_.push_back(played);
    }
    played_ = played;
}

void SubstepCount::follow_restore(std::uint64_t played) {
    const bool was_paused = is_paused();
    start_ = std::min(start_, played);
    played_ = played;
    if (was_paused) {
        stop = std::min(*stop, count());
    }
}

std::uint64_t SubstepCount::count() const {
    const auto later = std::upper_bound(left_out_.begin(), left_out_.end(), played_);
    const auto left_out = static_cast<std::uint64_t>(later - left_out_.begin());
    assert(left_out <= played_ - start_);
    return played_ - start_ - left_out;
}

void SubstepCount::set_pace(Pace& pace) const {
    constexpr std::uint64_t most_in_a_frame = 100;
    if (is_paused()) {
        pace.exactly = 0;
    } else if (stop && hurries) {
        pace.exactly = static_cast<int>(std::min(*stop - count(), most_in_a_frame));
    }
}

}  // namespace fixstep::detail
