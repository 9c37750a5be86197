#pragma once

#include <cstddef>
#include <type_traits>
#include <utility>

#include <fixstep/detail/cxx17.hpp>

namespace fixstep::detail {

/// What an allocator usually adds to each block.
inline constexpr std::size_t block_overhead = 2 * sizeof(void*);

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

/// About how much a copy of a container allocates for its elements. 0 for any other value.
template <class T>
std::size_t heap_bytes_of([[maybe_unused]] const T& value) {
    if constexpr (!allocates<T>) {
        return 0;
    } else if constexpr (is_indexed<T>) {
        return value.size() * sizeof(typename T::value_type) + block_overhead;
    } else {
        constexpr std::size_t links = 4 * sizeof(void*);  // of a node, in a list or a map
        return value.size() * (sizeof(typename T::value_type) + links + block_overhead);
    }
}

}  // namespace fixstep::detail
