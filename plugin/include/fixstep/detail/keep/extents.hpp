#pragma once

// Where a container's elements are. A restore assigns the container, so they may then be elsewhere.

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <type_traits>
#include <utility>
#include <vector>

#include <fixstep/detail/keep/fields.hpp>
#include <fixstep/detail/keep/heap_bytes.hpp>
#include <fixstep/detail/keep/kinds.hpp>
#include <fixstep/detail/keep/parts.hpp>

namespace fixstep::detail {

/// Elements that lie side by side.
struct Extent {
    Extent(const void* first, std::size_t size)
        : start(reinterpret_cast<std::uintptr_t>(first)), bytes(size) {}

    std::uintptr_t start;
    std::size_t bytes;
};

template <class T>
void list_extents(const T& value, std::vector<Extent>& extents);

/// A copy may hold them in another order, so they are listed by their hashes.
template <class Container>
void list_hashed_elements(const Container& container, std::vector<Extent>& extents) {
    using Element = typename Container::value_type;
    std::vector<std::pair<std::size_t, const Element*>> by_hash;
    for (const Element& element : container) {
        if constexpr (std::is_same_v<Element, typename Container::key_type>) {
            by_hash.emplace_back(container.hash_function()(element), std::addressof(element));
        } else {
            by_hash.emplace_back(container.hash_function()(element.first), std::addressof(element));
        }
    }
    std::stable_sort(by_hash.begin(), by_hash.end(),
                     [](const auto& a, const auto& b) { return a.first < b.first; });
    for (const auto& [hash, element] : by_hash) {
        extents.emplace_back(element, sizeof(Element));
        list_extents(*element, extents);
    }
}

template <class Container>
void list_elements(const Container& container, std::vector<Extent>& extents) {
    using Element = typename Container::value_type;
    if constexpr (is_hashed<Container>) {
        list_hashed_elements(container, extents);
    } else {
        constexpr bool is_one_block = is_indexed<Container> && !is_deque<Container>;
        if (is_one_block && container.size() > 0) {
            extents.emplace_back(std::addressof(*container.begin()),
                                 container.size() * sizeof(Element));
        }
        for (const Element& element : container) {
            if constexpr (!is_one_block) {
                extents.emplace_back(std::addressof(element), sizeof(Element));
            }
            list_extents(element, extents);
        }
    }
}

/// Adds those of each container in `value` whose elements are objects. Two equal values give lists
/// that match, item for item.
template <class T>
void list_extents(const T& value, std::vector<Extent>& extents) {
    if constexpr (allocates<T> && is_container<T>) {
        using Element = typename T::value_type;
        if constexpr (std::is_class_v<Element> && !is_shared_ptr<Element>) {
            list_elements(value, extents);
        }
    } else {
        for_each_inner(value, [&](const auto& inner) { list_extents(inner, extents); });
    }
}

/// How the elements have moved in one restore.
class Moves {
public:
    Moves() = default;
    Moves(const std::vector<Extent>& from, const std::vector<Extent>& to);

    [[nodiscard]] bool is_empty() const { return moves_.empty(); }

    /// Where what was at `address` is now. Any other number stays as it is.
    [[nodiscard]] std::uintptr_t after(std::uintptr_t address) const;

private:
    struct Move {
        Extent from;
        std::uintptr_t to;
    };

    std::vector<Move> moves_;  // sorted by where they come from
};

}  // namespace fixstep::detail
