#pragma once

#include <type_traits>
#include <utility>

#include <fixstep/keep/detail/keeper.hpp>

namespace fixstep::detail {

template <class T, class = void>
inline constexpr bool has_one_call = std::is_pointer_v<T>;

template <class T>
inline constexpr bool has_one_call<T, std::void_t<decltype(&T::operator())>> = true;

/// Whether History's third argument is a struct to copy whole. No lambda with a capture can be
/// assigned. A struct's template operator() is never tried, since that may not compile.
template <class Argument>
constexpr bool is_plain_struct() {
    using T = std::remove_reference_t<Argument>;
    if constexpr (!std::is_lvalue_reference_v<Argument> || !std::is_copy_assignable_v<T>) {
        return false;
    } else if constexpr (has_one_call<T>) {
        return !std::is_invocable_v<T&, Keeper&>;
    } else {
        return true;
    }
}

template <class Argument>
KeepFunction as_keep_function([[maybe_unused]] Argument&& argument) {
    if constexpr (is_plain_struct<Argument>()) {
        return [&argument](Keeper& keep) { copy_unchecked(keep, argument); };
    } else if constexpr (std::is_invocable_v<Argument&, Keeper&>) {
        return std::forward<Argument>(argument);
    } else {
        static_assert(std::is_invocable_v<Argument&, Keeper&>,
                      "fixstep: History's third argument must name your game's state. Write "
                      "[&](fixstep::Keep& keep) { keep(objects, score); }");
        return nullptr;
    }
}

}  // namespace fixstep::detail
