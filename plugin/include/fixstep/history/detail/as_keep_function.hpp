#pragma once

#include <type_traits>
#include <utility>

#include <fixstep/history/detail/saved_game.hpp>
#include <fixstep/keep.hpp>

namespace fixstep::detail {

/// History's third argument is a function that takes a Keep&, or a struct to copy whole.
template <class Argument>
KeepFunction as_keep_function([[maybe_unused]] Argument&& argument) {
    using T = std::remove_reference_t<Argument>;
    if constexpr (std::is_invocable_v<T&, Keep&>) {
        return std::forward<Argument>(argument);
    } else if constexpr (std::is_lvalue_reference_v<Argument> && std::is_copy_assignable_v<T>) {
        return [&argument](Keep& keep) { keep.copy(argument); };
    } else {
        static_assert(std::is_invocable_v<T&, Keep&>,
                      "fixstep: History's third argument must name your game's state. Write "
                      "[&](fixstep::Keep& keep) { keep(objects, score); }");
        return nullptr;
    }
}

}  // namespace fixstep::detail
