#pragma once

// The standard types that hold other values, and how to reach those.

#include <cstddef>
#include <optional>
#include <tuple>
#include <type_traits>
#include <utility>
#include <variant>

#include <fixstep/detail/base/cxx17.hpp>

namespace fixstep::detail {

template <class... Types>
struct TypeList {};

/// Whether it has a begin() that leads to real elements. A tree whose elements are of its own type,
/// such as a JSON value, may have no end, and so doesn't count.
template <class T, class = void>
inline constexpr bool is_container = false;

template <class T>
inline constexpr bool is_container<
    T, std::void_t<typename T::value_type, decltype(*std::declval<T&>().begin())>> =
    std::is_same_v<std::decay_t<decltype(*std::declval<T&>().begin())>, typename T::value_type>&&
        std::is_lvalue_reference_v<decltype(*std::declval<T&>().begin())> &&
    !std::is_same_v<typename T::value_type, T>;

/// A std::queue, a std::stack or a std::priority_queue.
template <class T, class = void>
inline constexpr bool is_adaptor = false;

template <class T>
inline constexpr bool
    is_adaptor<T, std::void_t<typename T::container_type, decltype(std::declval<T&>().pop())>> =
        true;

/// The values that a copy of a T holds. `Types` lists their types, and `for_each` visits them.
template <class T, class = void>
struct Parts {
    using Types = TypeList<>;
};

template <class T>
struct Parts<T, std::enable_if_t<is_container<T>>> {
    using Types = TypeList<typename T::value_type>;

    template <class Visit>
    static void for_each(const T& container, Visit visit) {
        for (const auto& element : container) {
            visit(element);
        }
    }
};

template <class T>
struct Parts<T, std::enable_if_t<is_adaptor<T> && !is_container<T>>> {
    using Types = TypeList<typename T::container_type>;

    template <class Visit>
    static void for_each(const T& adaptor, Visit visit) {
        // The standard gives each adaptor's container to derived classes, under the name `c`.
        struct Opened : T {
            static const typename T::container_type& of(const T& closed) {
                return closed.*&Opened::c;
            }
        };
        visit(Opened::of(adaptor));
    }
};

template <class Element, std::size_t Count>
struct Parts<Element[Count]> {
    using Types = TypeList<Element>;

    template <class Visit>
    static void for_each(const Element (&array)[Count], Visit visit) {
        for (const Element& element : array) {
            visit(element);
        }
    }
};

template <class First, class Second>
struct Parts<std::pair<First, Second>> {
    using Types = TypeList<First, Second>;

    template <class Visit>
    static void for_each(const std::pair<First, Second>& pair, Visit visit) {
        visit(pair.first);
        visit(pair.second);
    }
};

template <class... Elements>
struct Parts<std::tuple<Elements...>> {
    using Types = TypeList<Elements...>;

    template <class Visit>
    static void for_each(const std::tuple<Elements...>& tuple, Visit visit) {
        std::apply([&](const auto&... elements) { (visit(elements), ...); }, tuple);
    }
};

template <class Value>
struct Parts<std::optional<Value>, std::enable_if_t<!is_container<std::optional<Value>>>> {
    using Types = TypeList<Value>;

    template <class Visit>
    static void for_each(const std::optional<Value>& optional, Visit visit) {
        if (optional) {
            visit(*optional);
        }
    }
};

template <class... Choices>
struct Parts<std::variant<Choices...>> {
    using Types = TypeList<Choices...>;

    template <class Visit>
    static void for_each(const std::variant<Choices...>& variant, Visit visit) {
        std::visit(visit, variant);
    }
};

template <class T>
inline constexpr bool has_parts = !std::is_same_v<typename Parts<T>::Types, TypeList<>>;

template <class T, class Types = typename Parts<T>::Types>
inline constexpr bool holds_only_numbers = false;

template <class T, class... Types>
inline constexpr bool holds_only_numbers<T, TypeList<Types...>> = (std::is_arithmetic_v<Types> &&
                                                                   ...);

}  // namespace fixstep::detail
