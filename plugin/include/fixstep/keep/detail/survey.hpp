#pragma once

#include <cstddef>
#include <functional>
#include <memory>
#include <vector>

#include <fixstep/keep/detail/class_of.hpp>
#include <fixstep/keep/detail/kinds.hpp>
#include <fixstep/keep/detail/owned.hpp>
#include <fixstep/keep/detail/visits.hpp>

namespace fixstep::detail {

/// An object that a shared_ptr leads to.
struct SharedObject {
    std::shared_ptr<void> pointer;
    const void* address = nullptr;  ///< Of the whole object.
    std::size_t size = 0;           ///< As Visits takes it.
    Class type;
    void (*ask)(Keep& keep, void* object) = nullptr;
    bool has_destructor = true;

    // Its items in a survey's `owned`.
    std::size_t first_owned = 0;
    std::size_t end_owned = 0;

    /// Whether it has called `owns`, if only with null.
    [[nodiscard]] bool is_owner() const { return end_owned > first_owned; }
};

/// What one walk through a game's `keep` functions finds, apart from values. Objects are asked in
/// turn, and not one inside another, so a chain of them can have any length.
class Survey {
public:
    using MakeCopy = std::function<std::shared_ptr<const void>()>;

    /// `try_copy` is given each class that is about to be copied for the first time. It may throw.
    explicit Survey(std::function<void(Class, const MakeCopy&)> try_copy);

    void begin();

    /// Lets go of the objects.
    void end();

    /// False if this walk has met it already.
    bool visit(const void* object, std::size_t size) { return visits_.add(object, size); }

    /// For one that an earlier walk found. It is left out if this walk has met it already.
    void list(SharedObject object);

    /// Asks each object that is listed and hasn't been asked, and so on for those that they lead
    /// to.
    void ask_the_rest(Keep& keep);

    /// For the object that is being asked. If there is none, the caller never dies.
    void add_owned(Owned part);

    /// A plain pointer to an object with a `keep` function.
    struct PlainPointer {
        const void* address;
        const void* (*whole_object)(const void* address);
        Class type;
    };

    /// Throws std::logic_error if one leads to an object that was neither asked nor `is_held`.
    void check_plain_pointers(const std::function<bool(const void*)>& is_held);

    [[nodiscard]] bool has_tried(Class type) const;
    void try_copy(Class type, const MakeCopy& make);

    std::vector<SharedObject> objects;
    std::vector<Owned> owned;
    std::vector<const void*> unshared;         ///< The other objects that were asked.
    std::vector<PlainPointer> plain_pointers;  ///< Only in a save.

private:
    Visits visits_;
    std::size_t next_ = 0;  // the first of the objects that hasn't answered
    bool is_asking_ = false;
    std::function<void(Class, const MakeCopy&)> try_copy_;
    std::vector<const void*> tried_;  // classes, by their keys
};

}  // namespace fixstep::detail
