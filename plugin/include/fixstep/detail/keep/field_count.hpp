#pragma once

// Counts the members of a plain struct, by trying how many values it takes in braces. The count
// must be exact, because a wrong one stops the build. Where it can't be told, it is 0.

#include <cstddef>
#include <cstdlib>
#include <type_traits>
#include <utility>

#include <fixstep/detail/base/cxx17.hpp>

namespace fixstep::detail {

inline constexpr std::size_t most_fields = 24;

// Values that convert to some types. None is ever called.

template <std::size_t>
struct AnyValue {
    template <class T>
    operator T() const {
        std::abort();
    }
};

struct AnyUnion {
    template <class T, std::enable_if_t<std::is_union_v<T>, int> = 0>
    operator T() const {
        std::abort();
    }
};

template <class Derived>
struct AnyBase {
    template <class T, std::enable_if_t<
                           std::is_base_of_v<T, Derived> && !std::is_same_v<T, Derived>, int> = 0>
    operator T() const {
        std::abort();
    }
};

template <std::size_t Count>
using Values = std::make_index_sequence<Count>;

// gcc warns when a member's own constructor takes one of those values, as std::optional's does.
#ifdef __GNUC__
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wconversion"
#endif

/// Whether a T takes some values, then a `Middle`, and then more values.
template <class T, class Before, class Middle, class After, class = void>
inline constexpr bool takes = false;

template <class T, std::size_t... B, class Middle, std::size_t... A>
inline constexpr bool
    takes<T, std::index_sequence<B...>, Middle, std::index_sequence<A...>,
          std::void_t<decltype(T{AnyValue<B>()..., Middle(), AnyValue<A>()...})>> = true;

/// The same, where the values in the middle have braces of their own.
template <class T, class Before, class Middle, class After, class = void>
inline constexpr bool takes_braced = false;

template <class T, std::size_t... B, std::size_t... M, std::size_t... A>
inline constexpr bool
    takes_braced<T, std::index_sequence<B...>, std::index_sequence<M...>, std::index_sequence<A...>,
                 std::void_t<decltype(T{AnyValue<B>()..., {AnyValue<M>()...}, AnyValue<A>()...})>> =
        true;

#ifdef __GNUC__
#pragma GCC diagnostic pop
#endif

template <class T, std::size_t Count = most_fields + 1>
constexpr std::size_t most_values() {
    if constexpr (Count == 0) {
        return 0;
    } else if constexpr (takes<T, Values<Count - 1>, AnyValue<0>, Values<0>>) {
        return Count;
    } else {
        return most_values<T, Count - 1>();
    }
}

/// A C array takes a value for each element. So braces in its place leave room for fewer of the
/// `Rest`.
template <class T, std::size_t At, std::size_t Rest, std::size_t... Fewer>
constexpr bool is_array_at(std::index_sequence<Fewer...> /*fewer*/) {
    if constexpr (takes_braced<T, Values<At>, Values<0>, Values<Rest>>) {
        return false;
    } else {
        return ((takes_braced<T, Values<At>, Values<Rest - Fewer + 1>, Values<Fewer>> &&
                 !takes_braced<T, Values<At>, Values<Rest - Fewer + 1>, Values<Rest>>) ||
                ...);
    }
}

template <class T, std::size_t... At>
constexpr bool is_each_value_a_field(std::index_sequence<At...> /*places*/) {
    constexpr std::size_t last = sizeof...(At) - 1;
    const bool has_base = takes<T, Values<0>, AnyBase<T>, Values<last>>;
    const bool has_union = (takes<T, Values<At>, AnyUnion, Values<last - At>> || ...);
    const bool has_array = (is_array_at<T, At, last - At>(Values<last - At>()) || ...);
    const bool has_more = takes_braced<T, Values<last + 1>, Values<0>, Values<0>>;
    return !has_base && !has_union && !has_array && !has_more;
}

template <class T, class = void>
inline constexpr bool is_like_a_tuple = false;

template <class T>
inline constexpr bool is_like_a_tuple<T, std::void_t<decltype(std::tuple_size<T>::value)>> = true;

/// 0 for a class with a constructor, a base, a C array, a union or too many members. Also for one
/// that is only bytes, which can hold nothing.
template <class T>
constexpr std::size_t field_count() {
    if constexpr (!std::is_class_v<T> || !std::is_aggregate_v<T> ||
                  std::is_trivially_copyable_v<T> || is_like_a_tuple<T>) {
        return 0;
    } else {
        constexpr std::size_t count = most_values<T>();
        if constexpr (count > 0 && count <= most_fields) {
            return is_each_value_a_field<T>(Values<count>()) ? count : 0;
        } else {
            return 0;
        }
    }
}

}  // namespace fixstep::detail
