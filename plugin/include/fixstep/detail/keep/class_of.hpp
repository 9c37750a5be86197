#pragma once

#include <string>
#include <type_traits>
#include <typeinfo>

#include <fixstep/detail/base/cxx17.hpp>

namespace fixstep::detail {

/// One of the game's classes.
struct Class {
    const void* key = nullptr;  ///< Null if it can't be told: a derived class, with RTTI off.
    const char* mangled_name = nullptr;

    /// For an error message.
    [[nodiscard]] std::string name() const;
};

template <class T>
inline char class_tag = 0;

template <class T>
Class class_named() {
#if defined(__cpp_rtti) || defined(_CPPRTTI)
    return {&typeid(T), typeid(T).name()};
#else
    return {&class_tag<T>};
#endif
}

/// Its own class, which may be derived from T.
template <class T>
Class class_of([[maybe_unused]] const T& object) {
#if defined(__cpp_rtti) || defined(_CPPRTTI)
    return {&typeid(object), typeid(object).name()};
#else
    return std::is_polymorphic_v<T> ? Class() : class_named<T>();
#endif
}

/// It is the same through each of the object's base classes.
template <class T>
const void* whole_object_at(const T* object) {
    if constexpr (std::is_polymorphic_v<T>) {
        return dynamic_cast<const void*>(object);
    } else {
        return object;
    }
}

}  // namespace fixstep::detail
