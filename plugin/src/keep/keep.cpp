#include <fixstep/keep.hpp>

#include <functional>

#include <fixstep/detail/base/fail.hpp>
#include <fixstep/detail/keep/kinds.hpp>

namespace fixstep {

bool Keep::is_copied(const void* address) const {
    const std::less<> is_before;
    return !is_before(address, copied_.begin) && is_before(address, copied_.end);
}

void Keep::add_input(Input& input) {
    if (is_copied(&input)) {
        detail::fail_misuse(
            "fixstep: an Input is kept inside an element of a container, so it would be copied and "
            "old keys would stick; hold that element by std::shared_ptr");
    }
    if (values_ != nullptr) {
        values_->add_input(input);
    }
}

void Keep::require_owner_not_copied() const {
    if (copied_.begin != nullptr) {
        detail::fail_misuse("fixstep: " + copied_.type.name() +
                            " owns a part of the world, so it can't be copied into the past. Hold "
                            "it by std::shared_ptr");
    }
}

}  // namespace fixstep
