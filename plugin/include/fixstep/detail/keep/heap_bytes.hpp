#pragma once

#include <algorithm>
#include <cstddef>
#include <type_traits>
#include <utility>

#include <fixstep/detail/base/cxx17.hpp>

namespace fixstep::detail {

/// What an allocator usually adds to each block.
inline constexpr std::size_t block_overhead = 2 * sizeof(void*);

#if defined(_LIBCPP_VERSION)
inline constexpr std::size_t deque_block_bytes = 4096;
#elif defined(_MSVC_STL_VERSION)
inline constexpr std::size_t deque_block_bytes = 16;
#else
inline constexpr std::size_t deque_block_bytes = 512;
#endif

template <class T, class = void>
inline constexpr bool allocates = false;

template <class T>
inline constexpr bool
    allocates<T, std::void_t<typename T::allocator_type, decltype(std::declval<T&>().size())>> =
        true;

template <class T, class = void>
inline constexpr bool is_indexed = false;

template <class T>
inline constexpr bool is_indexed<T, std::void_t<decltype(std::declval<T&>().begin()[0])>> = true;

template <class T, class = void>
inline constexpr bool is_deque = false;

template <class T>
inline constexpr bool is_deque<T, std::void_t<decltype(std::declval<T&>().pop_front())>> =
    is_indexed<T>;

template <class T, class = void>
inline constexpr bool is_hashed = false;

template <class T>
inline constexpr bool is_hashed<T, std::void_t<typename T::hasher>> = true;

/// About how much a copy of a container allocates for its elements. 0 for any other value.
template <class T>
std::size_t heap_bytes_of([[maybe_unused]] const T& value) {
    if constexpr (!allocates<T>) {
        return 0;
    } else {
        constexpr std::size_t each = sizeof(typename T::value_type);
        constexpr std::size_t node = each + 4 * sizeof(void*) + block_overhead;
        if constexpr (is_deque<T>) {
            constexpr std::size_t block = (std::max)(deque_block_bytes, each);
            constexpr std::size_t least_table = 8 * sizeof(void*) + block_overhead;
            const std::size_t blocks = value.size() / (block / each) + 1;
            return blocks * (block + sizeof(void*) + block_overhead) + least_table;
        } else if constexpr (is_indexed<T>) {
            return value.size() * each + block_overhead;
        } else if constexpr (is_hashed<T>) {
            return value.size() * node + value.bucket_count() * sizeof(void*) + block_overhead;
        } else {
            return value.size() * node;
        }
    }
}

}  // namespace fixstep::detail
