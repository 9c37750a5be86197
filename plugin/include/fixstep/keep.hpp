#pragma once

// It needs no Box2D, so a game's own headers can include it on every version.

#include <cstddef>
#include <memory>
#include <type_traits>
#include <utility>

#include <fixstep/detail/keep/class_of.hpp>
#include <fixstep/detail/keep/fields.hpp>
#include <fixstep/detail/keep/heap_bytes.hpp>
#include <fixstep/detail/keep/keep_walk.hpp>
#include <fixstep/detail/keep/kept_values.hpp>
#include <fixstep/detail/keep/kinds.hpp>
#include <fixstep/detail/keep/owned.hpp>
#include <fixstep/detail/keep/parts.hpp>
#include <fixstep/detail/keep/refusal.hpp>

namespace fixstep {

/// A game tells a Checkpoint or a History what goes back in time with its world. Each value is
/// saved, and a restore puts it back at the same address. Hold objects that are born and die by
/// std::shared_ptr. A `keep` function is also called to see who is alive, so it should only name.
///
///     struct Enemy {
///         ~Enemy() { body->GetWorld()->DestroyBody(body); }
///         void keep(fixstep::Keep& keep) { keep(health, sprite); keep.owns(body); }
///     };
class Keep {
public:
    /// With no `values` it saves nothing, and only finds the objects.
    Keep(detail::KeepWalk& walk, detail::KeptValues* values) : walk_(&walk), values_(values) {}
    Keep(const Keep&) = delete;
    Keep& operator=(const Keep&) = delete;
    ~Keep() = default;

    /// Saves each value. An object with a `keep` function is asked for its members, and any other
    /// value is copied. A shared_ptr is copied, and its object is saved too. A weak_ptr is copied,
    /// and is emptied when its object is dropped.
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
            (weigh_deeply(values), ...);
            (copy_whole(values), ...);
        }
    }

    /// Says that this object's destructor destroys these bodies, fixtures, shapes or joints. The
    /// past keeps the object alive, so fixstep destroys them when the game drops it. Each may be
    /// null. It doesn't save the pointer or the id: if that changes, name it too.
    template <class... Parts>
    void owns(const Parts&... parts) {
        require_owner_not_copied();
        (walk_->add_owned(detail::as_owned(parts)), ...);
    }

private:
    /// An object that is copied whole, such as an element of a container.
    struct Copied {
        const void* begin = nullptr;
        const void* end = nullptr;
        detail::Class type;
    };

    template <class T>
    void save(T& value) {
        if constexpr (detail::has_keep<T>) {
            ask(value, is_copied(std::addressof(value)) ? copied_ : Copied());
        } else if constexpr (detail::is_input<T>) {
            add_input(value);
        } else {
            look_into(value);  // first, since it may find that a copy would do harm
            copy_whole(value);
        }
    }

    template <class T>
    void ask(T& object, Copied copied) {
        walk_->unshared.push_back(detail::whole_object_at(std::addressof(object)));
        const Copied outer = std::exchange(copied_, copied);
        object.keep(*this);
        copied_ = outer;
    }

    template <class T>
    void copy_whole(T& value) {
        if (values_ != nullptr && !is_copied(static_cast<const void*>(std::addressof(value)))) {
            values_->add(value);
        }
    }

    /// For a value that is copied whole: saves what it leads to. Its own address may change, as
    /// when a vector grows, so nothing inside it is saved again.
    template <class T>
    void look_into(const T& value) {
        static_assert(
            !detail::is_input<T>,
            "fixstep: an Input in a struct with no keep function would be copied, and old "
            "keys would stick. Give that struct `void keep(fixstep::Keep& keep)`");
        if constexpr (detail::has_keep<T>) {
            const T* start = std::addressof(value);
            ask(const_cast<T&>(value), {start, start + 1, detail::class_named<T>()});
        } else if constexpr (detail::is_shared_ptr<T>) {
            follow(value);
        } else if constexpr (detail::is_weak_ptr<T>) {
            const auto reset = [](void* address) { static_cast<T*>(address)->reset(); };
            walk_->weak_pointers.push_back({const_cast<T*>(std::addressof(value)), reset});
        } else if constexpr (std::is_pointer_v<T>) {
            note_plain_pointer(value);
        } else {
            detail::for_each_inner(value, [this](const auto& inner) { this->look_into(inner); });
        }
        weigh(value);
    }

    template <class Object>
    void follow([[maybe_unused]] const std::shared_ptr<Object>& pointer) {
        static_assert(!detail::is_left_behind<Object>(),
                      "fixstep: a plain struct has a shared_ptr whose object has no keep function. "
                      "Give that object `void keep(fixstep::Keep& keep)`. If it never changes, as "
                      "a texture doesn't, make the pointer one to const");
        if constexpr (detail::is_saved_through_pointer<Object>()) {
            // An object and its first member have one address. So have a base and its derived
            // class.
            const std::size_t size = std::is_polymorphic_v<Object> ? 0 : sizeof(Object);
            Object* object = pointer.get();
            if (object == nullptr || !walk_->visit(object, size)) {
                return;
            }
            if constexpr (detail::has_keep<Object> || detail::is_input<Object>) {
                detail::SharedObject& found = walk_->objects.emplace_back();
                found.pointer = pointer;
                found.address = detail::whole_object_at(object);
                found.size = sizeof(Object);
                found.type = detail::class_of(*object);
                found.ask = &ask_shared<Object>;
                found.has_destructor = detail::may_have_destructor<Object>;
            } else {
                copy_whole(*object);
            }
        }
    }

    template <class Object>
    static void ask_shared(Keep& keep, void* object) {
        if constexpr (detail::has_keep<Object>) {
            static_cast<Object*>(object)->keep(keep);
        } else {
            keep.add_input(*static_cast<Object*>(object));
        }
    }

    template <class Object>
    void note_plain_pointer([[maybe_unused]] Object* object) {
        if constexpr (!std::is_const_v<Object> && detail::has_keep<Object>) {
            const auto whole_object = [](const void* address) {
                return detail::whole_object_at(static_cast<const Object*>(address));
            };
            if (values_ != nullptr && object != nullptr) {
                walk_->plain_pointers.push_back(
                    {object, whole_object, detail::class_named<Object>()});
            }
        }
    }

    /// Finds what a copy would hold on to, what it would cost, and whether it would do harm.
    template <class T>
    void weigh([[maybe_unused]] const T& value) {
        if constexpr (detail::is_shared_ptr<T>) {
            walk_->shared_pointers.push_back(std::addressof(value));
        }
        if (values_ == nullptr) {
            return;
        }
        values_->count(detail::heap_bytes_of(value));
        if constexpr (std::is_copy_constructible_v<T> && !std::is_trivially_destructible_v<T> &&
                      !detail::has_parts<T> && !detail::is_shared_ptr<T> &&
                      !detail::is_weak_ptr<T>) {
            if (const auto type = detail::class_named<T>(); !walk_->has_tried(type)) {
                walk_->try_copy(type, [&] { return std::make_shared<T>(value); });
            }
        }
    }

    template <class T>
    void weigh_deeply(const T& value) {
        detail::for_each_inner(value, [this](const auto& inner) { this->weigh_deeply(inner); });
        weigh(value);
    }

    [[nodiscard]] bool is_copied(const void* address) const;
    void add_input(Input& input);
    void require_owner_not_copied() const;

    detail::KeepWalk* walk_;
    detail::KeptValues* values_;
    Copied copied_;
};

}  // namespace fixstep
