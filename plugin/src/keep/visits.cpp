#include <fixstep/keep/detail/visits.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <utility>
#include <vector>

namespace fixstep::detail {

bool Visits::add(const void* object, std::size_t size) {
    if (2 * (count_ + 1) > slots_.size()) {
        grow();
    }
    Visit& slot = slot_for({object, size});
    if (slot.object != nullptr) {
        return false;
    }
    slot = {object, size};
    ++count_;
    return true;
}

Visits::Visit& Visits::slot_for(const Visit& visit) {
    constexpr std::uint64_t golden_ratio = 0x9E3779B97F4A7C15;  // it spreads addresses evenly
    const std::uint64_t address = reinterpret_cast<std::uintptr_t>(visit.object);
    for (auto index = static_cast<std::size_t>(address * golden_ratio >> 32);; ++index) {
        Visit& slot = slots_[index & (slots_.size() - 1)];
        if (slot.object == nullptr || (slot.object == visit.object && slot.size == visit.size)) {
            return slot;
        }
    }
}

void Visits::grow() {
    const std::size_t size = std::max<std::size_t>(64, 4 * slots_.size());
    const std::vector<Visit> old = std::exchange(slots_, std::vector<Visit>(size));
    for (const Visit& visit : old) {
        if (visit.object != nullptr) {
            slot_for(visit) = visit;
        }
    }
}

}  // namespace fixstep::detail
