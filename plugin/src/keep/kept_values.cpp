#include <fixstep/keep/detail/kept_values.hpp>

#include <algorithm>
#include <cstddef>

#include <fixstep/keep/detail/heap_bytes.hpp>

namespace fixstep::detail {

void KeptValues::add_bytes(void* address, std::size_t size) {
    const auto* start = static_cast<const unsigned char*>(address);
    bytes_.insert(bytes_.end(), start, start + size);

    // An object's members often lie side by side, and then they share an entry.
    if (!entries_.empty() && !entries_.back().copy) {
        Entry& last = entries_.back();
        if (static_cast<const unsigned char*>(last.address) + last.size == start) {
            last.size += size;
            return;
        }
    }
    entries_.push_back({address, size, nullptr});
}

void KeptValues::finish() {
    entries_.shrink_to_fit();
    bytes_.shrink_to_fit();
}

void KeptValues::put_back() const {
    const unsigned char* next = bytes_.data();
    for (const Entry& entry : entries_) {
        if (entry.copy) {
            entry.copy->assign_to(entry.address);
        } else {
            std::copy_n(next, entry.size, static_cast<unsigned char*>(entry.address));
            next += entry.size;
        }
    }
}

std::size_t KeptValues::bytes() const {
    return sizeof(KeptValues) + entries_.capacity() * sizeof(Entry) + bytes_.capacity() +
           heap_bytes_ + 3 * block_overhead;
}

}  // namespace fixstep::detail
