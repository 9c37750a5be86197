#include <fixstep/keep/detail/keeper.hpp>

#include <functional>
#include <memory>

#include <fixstep/detail/fail.hpp>
#include <fixstep/keep/detail/kept_values.hpp>

namespace fixstep::detail {

bool Keeper::is_copied(const void* address) const {
    const std::less<> is_before;
    return !is_before(address, copied_.begin) && is_before(address, copied_.end);
}

void Keeper::require_not_copied(const void* input) const {
    if (is_copied(input)) {
        fail_misuse(
            "fixstep: an Input is kept inside an element of a container, so it would be copied and "
            "old keys would stick; hold that element by std::shared_ptr");
    }
}

std::shared_ptr<const KeptValues> keep_now(const KeepFunction& state) {
    if (!state) {
        return nullptr;
    }
    auto values = std::make_shared<KeptValues>();
    Keeper keeper(*values);
    state(keeper);
    values->finish();
    return values;
}

}  // namespace fixstep::detail
