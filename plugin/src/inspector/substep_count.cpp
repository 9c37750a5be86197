#include "substep_count.hpp"

#include <algorithm>
#include <cassert>
#include <cstdint>

namespace fixstep::detail {

void SubstepCount::end_substep(std::uint64_t played, bool counts) {
    // Any later ones were of a try that the game has now left.
    left_out_.erase(std::lower_bound(left_out_.begin(), left_out_.end(), played), left_out_.end());
    if (!counts) {
        left_out_.push_back(played);
    }
    played_ = played;
}

void SubstepCount::go_to(std::uint64_t played) {
    start_ = std::min(start_, played);
    played_ = played;
}

std::uint64_t SubstepCount::value() const {
    const auto later = std::upper_bound(left_out_.begin(), left_out_.end(), played_);
    const auto left_out = static_cast<std::uint64_t>(later - left_out_.begin());
    assert(left_out <= played_ - start_);
    return played_ - start_ - left_out;
}

}  // namespace fixstep::detail
