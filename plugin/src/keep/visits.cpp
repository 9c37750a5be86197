#include <fixstep/keep/detail/visits.hpp>

#include <cstddef>
#include <utility>

namespace fixstep::detail {

void Visits::begin_walk() {
    const bool is_mostly_gone = last_walks_.size() > 2 * met_;
    if (is_mostly_gone) {
        last_walks_.clear();
    }
    met_ = 0;
    ++walk_;
}

bool Visits::add(const void* object, std::size_t size) {
    const bool is_first = std::exchange(last_walks_[{object, size}], walk_) != walk_;
    met_ += is_first ? 1 : 0;
    return is_first;
}

}  // namespace fixstep::detail
