#pragma once

// The kinds of value that a Keeper treats in a way of their own.

#include <memory>
#include <type_traits>
#include <utility>

#include <fixstep/detail/cxx17.hpp>

namespace fixstep::detail {

class Keeper;

template <class T, class = void>
inline constexpr bool has_keep = false;

template <class T>
inline constexpr bool
    has_keep<T, std::void_t<decltype(std::declval<T&>().keep(std::declval<Keeper&>()))>> = true;

// These two are known by their shape, since this header may bring in neither name.

template <class T, class = void>
inline constexpr bool is_input = false;

template <class T>
inline constexpr bool is_input<T, std::void_t<decltype(kept_input_of(std::declval<T&>()))>> = true;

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

template <class T>
inline constexpr bool is_unique_ptr = false;

template <class T, class Deleter>
inline constexpr bool is_unique_ptr<std::unique_ptr<T, Deleter>> = true;

}  // namespace fixstep::detail
