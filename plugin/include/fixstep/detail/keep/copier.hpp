#pragma once

#include <cstddef>
#include <memory>
#include <new>
#include <type_traits>
#include <vector>

#include <fixstep/detail/base/fingerprint.hpp>
#include <fixstep/detail/keep/extents.hpp>
#include <fixstep/detail/keep/fields.hpp>
#include <fixstep/detail/keep/heap_bytes.hpp>

namespace fixstep::detail {

/// The outermost ones.
template <class T, class Visit>
void for_each_hashed_container(const T& value, Visit& visit) {
    if constexpr (is_hashed<T> && std::is_move_assignable_v<T>) {
        visit(value);
    } else if constexpr (!std::is_trivially_copyable_v<T>) {
        for_each_inner(value, [&](const auto& inner) { for_each_hashed_container(inner, visit); });
    }
}

/// An assignment leaves a vector's elements where they are, which the game's pointers need. But a
/// hashed container may keep a larger table than the saved one had, and then iterates in another
/// order. So each of those gets a new copy.
template <class T>
void assign_saved(T& target, const T& saved) {
    target = saved;

    std::vector<const void*> saved_tables;
    auto list = [&](const auto& table) { saved_tables.push_back(std::addressof(table)); };
    for_each_hashed_container(saved, list);

    auto renew = [next = saved_tables.begin()](const auto& table) mutable {
        using Table = std::decay_t<decltype(table)>;
        const_cast<Table&>(table) = Table(*static_cast<const Table*>(*next++));
    };
    if (!saved_tables.empty()) {
        for_each_hashed_container(target, renew);
    }
}

/// Its own bytes, and those of its elements and members.
template <class T>
void add_to_fingerprint(Fingerprint& print, const T& value) {
    print.add_bytes(static_cast<const void*>(std::addressof(value)),
                    sizeof(T));  // NOLINT(*-sizeof-*)
    if constexpr (!std::is_trivially_copyable_v<T>) {
        for_each_inner(value, [&](const auto& inner) { add_to_fingerprint(print, inner); });
    }
}

/// What KeptValues does with a value that can't be copied as bytes.
struct Copier {
    std::size_t size;
    std::size_t alignment;
    void (*construct)(void* room, const void* original, std::vector<Extent>& its_extents);
    void (*assign)(void* original, const void* copy, std::vector<Extent>& its_extents);
    void (*destroy)(void* copy);
    void (*fingerprint)(Fingerprint& print, const void* original);
};

template <class T>
inline constexpr Copier copier_of{
    sizeof(T),
    alignof(T),
    [](void* room, const void* original, std::vector<Extent>& extents) {
        list_extents(*static_cast<const T*>(original), extents);
        ::new (room) T(*static_cast<const T*>(original));
    },
    [](void* original, const void* copy, std::vector<Extent>& extents) {
        assign_saved(*static_cast<T*>(original), *static_cast<const T*>(copy));
        list_extents(*static_cast<const T*>(original), extents);
    },
    [](void* copy) { std::destroy_at(static_cast<T*>(copy)); },
    [](Fingerprint& print, const void* original) {
        add_to_fingerprint(print, *static_cast<const T*>(original));
    }};

}  // namespace fixstep::detail
