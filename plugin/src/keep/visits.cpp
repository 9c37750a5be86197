#include <fixstep/keep/detail/visits.hpp>

namespace fixstep::detail {

void Visits::begin_walk() {
    const bool is_mostly_gone = last_walks_.items().size() > 2 * met_;
    if (is_mostly_gone) {
        last_walks_.clear();
    }
    met_ = 0;
    ++walk_;
}

void Visits::add_new(Key key) {
    last_walks_.add(key, walk_);
}

}  // namespace fixstep::detail
