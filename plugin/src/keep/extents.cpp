#include <fixstep/detail/keep/extents.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <vector>

namespace fixstep::detail {

Moves::Moves(const std::vector<Extent>& from, const std::vector<Extent>& to) {
    if (from.size() != to.size()) {
        return;  // a class's own assignment has made something else of its copy
    }
    for (std::size_t i = 0; i < from.size(); ++i) {
        if (from[i].start != to[i].start) {
            moves_.push_back({from[i], to[i].start});
        }
    }
    std::sort(moves_.begin(), moves_.end(),
              [](const Move& a, const Move& b) { return a.from.start < b.from.start; });
}

std::uintptr_t Moves::after(std::uintptr_t address) const {
    const auto move = std::partition_point(moves_.begin(), moves_.end(), [&](const Move& each) {
        return each.from.start + each.from.bytes <= address;
    });
    const bool is_inside = move != moves_.end() && move->from.start <= address;
    return is_inside ? move->to + (address - move->from.start) : address;
}

}  // namespace fixstep::detail
