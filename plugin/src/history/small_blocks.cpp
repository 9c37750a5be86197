#include <fixstep/detail/history/small_blocks.hpp>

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

}  // namespace fixstep::detail
