#include "kept_object.hpp"

#include <array>
#include <cstddef>
#include <memory>
#include <new>
#include <utility>
#include <vector>

#include <fixstep/detail/keep/keep_walk.hpp>
#include <fixstep/detail/keep/owned.hpp>

namespace fixstep::detail {

long KeptObject::games_pointers() const {
    long count = object.pointer.use_count() - 1 - *saved_pointers;
    for (const auto& earlier : earlier_saved_pointers) {
        count -= *earlier;
    }
    return count;
}

void KeptObject::set_owned(const SharedObject& found, const std::vector<Owned>& all_owned) {
    object.first_owned = found.first_owned;
    object.end_owned = found.end_owned;
    owned.clear();
    for (std::size_t i = found.first_owned; i < found.end_owned; ++i) {
        if (all_owned[i].key != 0) {
            owned.push_back(all_owned[i]);
        }
    }
}

void KeptObject::take_counts_of(const KeptObject& other) {
    earlier_saved_pointers.push_back(other.saved_pointers);
    earlier_saved_pointers.insert(earlier_saved_pointers.end(),
                                  other.earlier_saved_pointers.begin(),
                                  other.earlier_saved_pointers.end());
}

void KeptObject::abandon() {
    using Pointer = std::shared_ptr<void>;
    alignas(Pointer) std::array<unsigned char, sizeof(Pointer)> never_destroyed{};
    new (never_destroyed.data()) Pointer(std::move(object.pointer));
}

}  // namespace fixstep::detail
