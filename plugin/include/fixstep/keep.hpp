#pragma once

// It needs no Box2D, so a game's own headers can include it on every version.

#include <cstddef>
#include <memory>
#include <type_traits>
#include <utility>

#include <fixstep/keep/detail/heap_bytes.hpp>
#include <fixstep/keep/detail/kept_values.hpp>
#include <fixstep/keep/detail/kinds.hpp>
#include <fixstep/keep/detail/parts.hpp>
#include <fixstep/keep/detail/refusal.hpp>
#include <fixstep/keep/detail/visits.hpp>

namespace fixstep {

/// A game tells a Checkpoint or a History what goes back in time with its world. Each value is
/// saved, and a restore puts it back at the same address. Objects that are born and die must be
/// held by std::shared_ptr, and their destructors must not destroy a body.
///
///     struct Enemy {
///         void keep(fixstep::Keep& keep) { keep(health, body, sprite); }
///     };
///     const auto state = [&](fixstep::Keep& keep) { keep(enemies, score, random, input); };
///     fixstep::History history(physics, 10s, state);
class Keep {
public:
    Keep(detail::KeptValues& values, detail::Visits& visits) : values_(&values), visits_(&visits) {}
    Keep(const Keep&) = delete;
    Keep& operator=(const Keep&) = delete;
    ~Keep() = default;

    /// Saves each value. An object with a `keep` function is asked for its members, and any other
    /// value is copied. A shared_ptr is copied, and its object is saved too.
    template <class... Values>
    void operator()(Values&&... values) {
        if constexpr ((detail::accepts<detail::Way::keep, Values>() && ...)) {
            (save(values), ...);
        }
    }

    /// Saves each value by assignment alone. It asks no object, and follows no pointer.
    template <class... Values>
    void copy(Values&&... values) {
        if constexpr ((detail::accepts<detail::Way::copy, Values>() && ...)) {
            (copy_whole(values), ...);
            (values_->count(detail::heap_bytes_of(values)), ...);
        }
    }

private:
    /// The bytes of one element of a container.
    struct Span {
        const void* begin = nullptr;
        const void* end = nullptr;
    };

    template <class T>
    void save(T& value) {
        if constexpr (detail::has_keep<T>) {
            value.keep(*this);
        } else if constexpr (detail::is_input<T>) {
            require_not_copied(std::addressof(value));
            values_->add_input(value);
        } else {
            copy_whole(value);
            look_beyond(value);
        }
    }

    template <class T>
    void copy_whole(T& value) {
        if (!is_copied(std::addressof(value))) {
            values_->add(value);
        }
    }

    /// For a value that is copied already: saves what it leads to. Its own address may change, as
    /// when a vector grows, so nothing inside it is saved again.
    template <class T>
    void look_beyond([[maybe_unused]] const T& value) {
        if constexpr (detail::has_keep<T>) {
            const T* start = std::addressof(value);
            const Span outer = std::exchange(copied_, Span{start, start + 1});
            const_cast<T&>(value).keep(*this);
            copied_ = outer;
        } else if constexpr (detail::is_shared_ptr<T>) {
            follow(value.get());
        } else {
            values_->count(detail::heap_bytes_of(value));
            if constexpr (detail::has_parts<T>) {
                detail::Parts<T>::for_each(value,
                                           [this](const auto& part) { this->look_beyond(part); });
            }
        }
    }

    template <class Object>
    void follow([[maybe_unused]] Object* object) {
        if constexpr (!std::is_const_v<Object>) {
            // An object and its first member have one address. So have a base and its derived
            // class.
            const std::size_t size = std::is_polymorphic_v<Object> ? 0 : sizeof(Object);
            if (object == nullptr || !visits_->add(object, size)) {
                return;
            }
            if constexpr (detail::has_keep<Object> || detail::is_input<Object>) {
                save(*object);
            } else {
                copy_whole(*object);
            }
        }
    }

    [[nodiscard]] bool is_copied(const void* address) const;
    void require_not_copied(const void* input) const;

    detail::KeptValues* values_;
    detail::Visits* visits_;
    Span copied_;
};

}  // namespace fixstep
