#pragma once

#include <cstddef>
#include <type_traits>
#include <utility>

#include <fixstep/detail/history/saved_game.hpp>
#include <fixstep/keep.hpp>

namespace fixstep::detail {

/// A game's state is a function that takes a Keep&, or one variable to keep.
template <class Argument>
KeepFunction as_keep_function([[maybe_unused]] Argument&& argument) {
    using T = std::remove_reference_t<Argument>;
    if constexpr (std::is_invocable_v<T&, Keep&> || std::is_same_v<T, std::nullptr_t>) {
        return std::forward<Argument>(argument);
    } else if constexpr (std::is_lvalue_reference_v<Argument> && !std::is_const_v<T>) {
        return [&argument](Keep& keep) { keep(argument); };
    } else {
        static_assert(
            std::is_invocable_v<T&, Keep&>,
            "fixstep: the last argument must name your game's state. Pass a variable that "
            "isn't const, or [&](fixstep::Keep& keep) { keep(objects, score); }");
        return nullptr;
    }
}

}  // namespace fixstep::detail
