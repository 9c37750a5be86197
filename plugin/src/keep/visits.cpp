#include <fixstep/keep/detail/visits.hpp>

#include <cstddef>
#include <utility>

namespace fixstep::detail {

void Visits::begin_save() {
    const bool is_mostly_gone = last_saves_.size() > 2 * met_;
    if (is_mostly_gone) {
        last_saves_.clear();
    }
    met_ = 0;
    ++save_;
}

bool Visits::add(const void* object, std::size_t size) {
    const bool is_first = std::exchange(last_saves_[{object, size}], save_) != save_;
    met_ += is_first ? 1 : 0;
    return is_first;
}

}  // namespace fixstep::detail
