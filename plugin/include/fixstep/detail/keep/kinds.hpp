#pragma once

// The kinds of value that a Keep treats in a way of their own.

#include <memory>
#include <type_traits>
#include <utility>

#include <fixstep/detail/base/cxx17.hpp>

namespace fixstep {
class Input;
class Keep;
}  // namespace fixstep

namespace fixstep::detail {

template <class T, class = void>
inline constexpr bool has_keep = false;

template <class T>
inline constexpr bool
    has_keep<T, std::void_t<decltype(std::declval<T&>().keep(std::declval<Keep&>()))>> = true;

template <class T, class = void>
inline constexpr bool is_complete = false;

template <class T>
inline constexpr bool is_complete<T, std::void_t<decltype(sizeof(T))>> = true;

template <class T>
inline constexpr bool is_input = std::is_convertible_v<T*, Input*>;

/// A pointer to a base class can lead to a class that has one.
template <class T>
inline constexpr bool may_have_destructor =
    std::is_polymorphic_v<T> || !std::is_trivially_destructible_v<T>;

/// Whether the object of a shared_ptr is saved with the pointer.
template <class Object>
constexpr bool is_saved_through_pointer() {
    if constexpr (std::is_const_v<Object> || std::is_array_v<Object> || !is_complete<Object>) {
        return false;
    } else {
        return has_keep<Object> || is_input<Object> || std::is_trivially_copyable_v<Object>;
    }
}

/// It is known by its shape, so that this needs no Box2D.
template <class T, class = void>
inline constexpr bool is_world = false;

template <class T>
inline constexpr bool is_world<T, std::void_t<decltype(std::declval<T&>().GetContactManager())>> =
    true;

template <class T>
inline constexpr bool is_shared_ptr = false;

template <class T>
inline constexpr bool is_shared_ptr<std::shared_ptr<T>> = true;

template <class T>
inline constexpr bool is_weak_ptr = false;

template <class T>
inline constexpr bool is_weak_ptr<std::weak_ptr<T>> = true;

template <class T, class = void>
inline constexpr bool has_weak_keys = false;

template <class T>
inline constexpr bool has_weak_keys<T, std::void_t<typename T::key_type>> =
    is_weak_ptr<typename T::key_type>;

template <class T>
inline constexpr bool is_unique_ptr = false;

template <class T, class Deleter>
inline constexpr bool is_unique_ptr<std::unique_ptr<T, Deleter>> = true;

}  // namespace fixstep::detail
