#include <fixstep/keep/detail/kept_values.hpp>

#include <algorithm>
#include <cstddef>
#include <vector>

#include <fixstep/keep/detail/extents.hpp>
#include <fixstep/keep/detail/heap_bytes.hpp>

namespace fixstep::detail {

void KeptValues::add_bytes(void* address, std::size_t size) {
    const auto* start = static_cast<const unsigned char*>(address);
    bytes_.insert(bytes_.end(), start, start + size);

    // An object's members often lie side by side, and then they share an entry.
    if (!entries_.empty() && entries_.back().size > 0) {
        Entry& last = entries_.back();
        if (static_cast<const unsigned char*>(last.address) + last.size == start) {
            last.size += size;
            return;
        }
    }
    entries_.emplace_back(address, size);
}

void KeptValues::finish() {
    entries_.shrink_to_fit();
    bytes_.shrink_to_fit();
    copies_.shrink_to_fit();
    extents_.shrink_to_fit();
}

Moves KeptValues::put_back() const {
    std::vector<Extent> extents;
    const unsigned char* next = bytes_.data();
    auto next_copy = copies_.begin();
    for (const Entry& entry : entries_) {
        if (entry.size == 0) {
            (*next_copy++)->assign_to(entry.address, extents);
        } else {
            std::copy_n(next, entry.size, static_cast<unsigned char*>(entry.address));
            next += entry.size;
        }
    }
    return {extents_, extents};
}

std::size_t KeptValues::bytes() const {
    return sizeof(KeptValues) + heap_bytes_of(entries_) + heap_bytes_of(bytes_) +
           heap_bytes_of(copies_) + heap_bytes_of(extents_) + heap_bytes_;
}

}  // namespace fixstep::detail
