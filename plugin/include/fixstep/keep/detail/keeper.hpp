#pragma once

#include <cstddef>
#include <functional>
#include <memory>
#include <type_traits>
#include <utility>

#include <fixstep/keep/detail/heap_bytes.hpp>
#include <fixstep/keep/detail/kept_values.hpp>
#include <fixstep/keep/detail/kinds.hpp>
#include <fixstep/keep/detail/parts.hpp>
#include <fixstep/keep/detail/refusal.hpp>
#include <fixstep/keep/detail/visits.hpp>

namespace fixstep::detail {

/// Its public name is fixstep::Keep, which only keep.hpp may declare.
class Keeper {
public:
    explicit Keeper(KeptValues& values) : values_(&values) {}
    Keeper(const Keeper&) = delete;
    Keeper& operator=(const Keeper&) = delete;
    ~Keeper() = default;

    /// Saves each value. An object with a `keep` function is asked for its members, and any other
    /// value is copied. A shared_ptr is copied, and its object is saved too.
    template <class... Values>
    void operator()(Values&&... values) {
        if constexpr ((accepts<Way::keep, Values>() && ...)) {
            (save(values), ...);
        }
    }

    /// Saves each value by assignment alone. It asks no object, and follows no pointer.
    template <class... Values>
    void copy(Values&&... values) {
        if constexpr ((accepts<Way::copy, Values>() && ...)) {
            (copy_unchecked(*this, values), ...);
        }
    }

private:
    /// copy(), with no refusal. History's plain struct is saved so, and needs only to be
    /// assignable.
    template <class T>
    friend void copy_unchecked(Keeper& keep, T& value) {
        keep.copy_whole(value);
        keep.values_->count(heap_bytes_of(value));
    }

    /// The bytes of one element of a container.
    struct Span {
        const void* begin = nullptr;
        const void* end = nullptr;
    };

    template <class T>
    void save(T& value) {
        if constexpr (has_keep<T>) {
            value.keep(*this);
        } else if constexpr (is_input<T>) {
            require_not_copied(std::addressof(value));
            values_->add_input(kept_input_of(value));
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
        if constexpr (has_keep<T>) {
            const T* start = std::addressof(value);
            const Span outer = std::exchange(copied_, Span{start, start + 1});
            const_cast<T&>(value).keep(*this);
            copied_ = outer;
        } else if constexpr (is_shared_ptr<T>) {
            follow(value.get());
        } else {
            values_->count(heap_bytes_of(value));
            if constexpr (has_parts<T>) {
                Parts<T>::for_each(value, [this](const auto& part) { this->look_beyond(part); });
            }
        }
    }

    template <class Object>
    void follow([[maybe_unused]] Object* object) {
        if constexpr (!std::is_const_v<Object>) {
            // An object and its first member have one address. So have a base and its derived
            // class.
            const std::size_t size = std::is_polymorphic_v<Object> ? 0 : sizeof(Object);
            if (object == nullptr || !visits_.add(object, size)) {
                return;
            }
            if constexpr (has_keep<Object> || is_input<Object>) {
                save(*object);
            } else {
                copy_whole(*object);
            }
        }
    }

    [[nodiscard]] bool is_copied(const void* address) const;
    void require_not_copied(const void* input) const;

    KeptValues* values_;
    Span copied_;
    Visits visits_;
};

using KeepFunction = std::function<void(Keeper&)>;

/// What `state` names, as it is now. Null if `state` is empty.
std::shared_ptr<const KeptValues> keep_now(const KeepFunction& state);

}  // namespace fixstep::detail
