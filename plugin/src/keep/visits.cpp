#include <fixstep/keep/detail/visits.hpp>

#include <cstddef>
#include <cstdint>
#include <utility>

namespace fixstep::detail {

void Visits::begin_walk() {
    const bool is_mostly_gone = last_walks_.items().size() > 2 * met_;
    if (is_mostly_gone) {
        last_walks_.clear();
    }
    met_ = 0;
    ++walk_;
}

bool Visits::add(const void* object, std::size_t size) {
    std::uint64_t* const last_walk = last_walks_.walk_to({object, size});
    if (last_walk == nullptr) {
        last_walks_.add({object, size}, walk_);
    } else if (std::exchange(*last_walk, walk_) == walk_) {
        return false;
    }
    ++met_;
    return true;
}

}  // namespace fixstep::detail
