#include <fixstep/detail/keep/kept_values.hpp>

#include <cassert>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <memory>
#include <vector>

#include <fixstep/detail/base/fingerprint.hpp>
#include <fixstep/detail/keep/copier.hpp>
#include <fixstep/detail/keep/extents.hpp>
#include <fixstep/detail/keep/heap_bytes.hpp>

namespace fixstep::detail {

template <class Visit>
void KeptValues::for_each_copy(Visit visit) const {
    void* room = block_.get();
    std::size_t left = block_bytes_;
    auto next_copier = copiers_.begin();
    for (const Entry& entry : entries_) {
        const Copier* copier = entry.size == 0 ? *next_copier++ : nullptr;
        const std::size_t size = copier != nullptr ? copier->size : entry.size;
        std::align(copier != nullptr ? copier->alignment : 1, size, room, left);
        visit(entry, copier, room);
        room = static_cast<unsigned char*>(room) + size;
        left -= size;
    }
}

KeptValues::~KeptValues() {
    if (block_ && constructed_ > 0) {
        for_each_copy([this](const Entry& /*entry*/, const Copier* copier, void* copy) {
            if (copier != nullptr && constructed_ > 0) {
                --constructed_;
                copier->destroy(copy);
            }
        });
    }
}

void KeptValues::add_bytes(void* address, std::size_t size) {
    // An object's members often lie side by side, and then they share an entry.
    if (!entries_.empty() && entries_.back().size > 0) {
        Entry& last = entries_.back();
        if (static_cast<const unsigned char*>(last.address) + last.size == address) {
            last.size += size;
            return;
        }
    }
    entries_.emplace_back(address, size);
}

void KeptValues::clear() {
    assert(!block_);
    entries_.clear();
    copiers_.clear();
    inputs_.clear();
    heap_bytes_ = 0;
}

std::uint64_t KeptValues::fingerprint() const {
    Fingerprint print;
    auto next_copier = copiers_.begin();
    for (const Entry& entry : entries_) {
        if (entry.size == 0) {
            (*next_copier++)->fingerprint(print, entry.address);
        } else {
            print.add_bytes(entry.address, entry.size);
        }
    }
    return print.value();
}

void KeptValues::make_copies() {
    assert(!block_);
    entries_.shrink_to_fit();
    copiers_.shrink_to_fit();
    for (const Entry& entry : entries_) {
        block_bytes_ += entry.size;
    }
    for (const Copier* copier : copiers_) {
        block_bytes_ += copier->size + copier->alignment - 1;
    }
    block_.reset(new unsigned char[block_bytes_]);  // NOLINT(modernize-make-unique): not zeroed
    for_each_copy([this](const Entry& entry, const Copier* copier, void* room) {
        if (copier != nullptr) {
            copier->construct(room, entry.address, extents_);
            ++constructed_;
        } else {
            std::memcpy(room, entry.address, entry.size);
        }
    });
    extents_.shrink_to_fit();
}

Moves KeptValues::put_back() const {
    std::vector<Extent> extents;
    for_each_copy([&](const Entry& entry, const Copier* copier, const void* copy) {
        if (copier != nullptr) {
            copier->assign(entry.address, copy, extents);
        } else {
            std::memcpy(entry.address, copy, entry.size);
        }
    });
    return {extents_, extents};
}

std::size_t KeptValues::bytes() const {
    return sizeof(KeptValues) + heap_bytes_of(entries_) + heap_bytes_of(copiers_) + block_bytes_ +
           heap_bytes_of(extents_) + heap_bytes_;
}

}  // namespace fixstep::detail
