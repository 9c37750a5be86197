#pragma once

// What can't be kept, and the compile error that says what to write in its place.

#include <type_traits>

#include <fixstep/detail/keep/kinds.hpp>
#include <fixstep/detail/keep/parts.hpp>

namespace fixstep::detail {

enum class Refusal { none, constant, unique, weak_key, shared, input_inside, world, no_copy };

/// `keep(value)` follows pointers and asks objects. `keep.copy(value)` only assigns.
enum class Way { keep, copy };

template <Way How, class T, int Depth>
constexpr Refusal refusal_to_copy();

template <Way How, int Depth, class... Types>
constexpr Refusal first_refusal(TypeList<Types...> /*types*/) {
    for (const Refusal each : {refusal_to_copy<How, std::remove_const_t<Types>, Depth>()...}) {
        if (each != Refusal::none) {
            return each;
        }
    }
    return Refusal::none;
}

/// For a value that is copied whole, alone or in a container.
template <Way How, class T, int Depth>
constexpr Refusal refusal_to_copy() {
    constexpr bool follows = How == Way::keep;
    constexpr int deepest = 8;  // a tree's type can hold itself
    if constexpr (is_unique_ptr<T>) {
        return Refusal::unique;
    } else if constexpr (is_world<T>) {
        return Refusal::world;
    } else if constexpr (follows && has_weak_keys<T>) {
        return Refusal::weak_key;
    } else if constexpr (follows && is_input<T>) {
        return Refusal::input_inside;
    } else if constexpr (follows && is_shared_ptr<T>) {
        using Object = typename T::element_type;
        const bool is_fine = std::is_const_v<Object> || is_saved_through_pointer<Object>();
        return is_fine ? Refusal::none : Refusal::shared;
    } else if constexpr (has_parts<T> && Depth < deepest) {
        return first_refusal<How, Depth + 1>(typename Parts<T>::Types());
    } else {
        const bool can_copy = std::is_copy_constructible_v<T> && std::is_copy_assignable_v<T>;
        return can_copy || Depth == deepest ? Refusal::none : Refusal::no_copy;
    }
}

template <class T, class = void>
inline constexpr bool is_string = false;

template <class T>
inline constexpr bool is_string<T, std::void_t<typename T::traits_type>> = true;

/// For a shared_ptr in a plain struct, where keep.copy can't be written. A class with a constructor
/// is taken for something like a texture. A plain struct or a container is the game's own data.
template <class Object>
constexpr bool is_left_behind() {
    if constexpr (std::is_const_v<Object> || std::is_array_v<Object> || !is_complete<Object>) {
        return false;
    } else {
        return !is_saved_through_pointer<Object>() &&
               (std::is_aggregate_v<Object> || (has_parts<Object> && !is_string<Object>));
    }
}

/// `Argument` is as a forwarding reference deduces it.
template <Way How, class Argument>
constexpr Refusal refusal_of() {
    using T = std::remove_reference_t<Argument>;
    if constexpr (!std::is_lvalue_reference_v<Argument> || std::is_const_v<T>) {
        return Refusal::constant;
    } else if constexpr (How == Way::keep && (has_keep<T> || is_input<T>)) {
        return Refusal::none;
    } else {
        return refusal_to_copy<How, T, 0>();
    }
}

/// True, or else the build stops with one error.
template <Way How, class Argument>
constexpr bool accepts() {
    constexpr Refusal why = refusal_of<How, Argument>();
    static_assert(why != Refusal::constant,
                  "fixstep: a const or temporary value can't be put back. Leave it out if it never "
                  "changes. Otherwise name a variable, in a keep function that isn't const");
    static_assert(why != Refusal::unique,
                  "fixstep: a unique_ptr can't be kept, since its object must live on in the past. "
                  "Make it a std::shared_ptr");
    static_assert(why != Refusal::weak_key,
                  "fixstep: a weak_ptr that is a key can't be kept, since it is emptied when its "
                  "object is dropped. Keep the weak_ptrs in a vector, or as a map's values");
    static_assert(why != Refusal::shared,
                  "fixstep: this shared_ptr's object has no keep function. Give it `void "
                  "keep(fixstep::Keep& keep)`. If it never changes, as a texture doesn't, write "
                  "keep.copy(pointer)");
    static_assert(
        why != Refusal::input_inside,
        "fixstep: an Input in a container would be copied, and old keys would stick. Name "
        "each one: keep(inputs[0], inputs[1])");
    static_assert(why != Refusal::world,
                  "fixstep: the world goes back by itself. Leave it out of keep");
    static_assert(why != Refusal::no_copy,
                  "fixstep: this value can't be copied and assigned. Give it `void "
                  "keep(fixstep::Keep& keep)`, and in a container hold it by std::shared_ptr");
    return why == Refusal::none;
}

}  // namespace fixstep::detail
