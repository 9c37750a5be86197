#include <fixstep/keep.hpp>

#include <functional>

#include <fixstep/detail/fail.hpp>

namespace fixstep {

bool Keep::is_copied(const void* address) const {
    const std::less<> is_before;
    return !is_before(address, copied_.begin) && is_before(address, copied_.end);
}

void Keep::require_not_copied(const void* input) const {
    if (is_copied(input)) {
        detail::fail_misuse(
            "fixstep: an Input is kept inside an element of a container, so it would be copied and "
            "old keys would stick; hold that element by std::shared_ptr");
    }
}

}  // namespace fixstep
