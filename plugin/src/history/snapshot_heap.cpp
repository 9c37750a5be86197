#include <fixstep/history/detail/snapshot_heap.hpp>

#include <algorithm>
#include <array>
#include <cstddef>
#include <new>

namespace fixstep::detail {

void fill_cache_of_small_blocks() {
    for (std::size_t size = 24; size <= 120; size += 16) {
        std::array<void*, 7> blocks{};  // as many as it holds of each size
        for (void*& block : blocks) {
            block = ::operator new(size, std::nothrow);
        }
        for (void* block : blocks) {
            ::operator delete(block);
        }
    }
}

void keep_pages_for(std::size_t snapshot_bytes) {
    // The buffer grows by doubling, so all its sizes add up to this much at most.
    const std::size_t all_sizes = 4 * snapshot_bytes;
    constexpr std::size_t largest_noticed = std::size_t{31} << 20;  // glibc ignores one of 32 MiB
    void* volatile block = ::operator new(std::min(all_sizes, largest_noticed), std::nothrow);
    ::operator delete(block);
}

}  // namespace fixstep::detail
