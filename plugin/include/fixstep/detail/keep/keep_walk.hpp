#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <unordered_map>
#include <utility>
#include <vector>

#include <fixstep/detail/keep/class_of.hpp>
#include <fixstep/detail/keep/control_block.hpp>
#include <fixstep/detail/keep/kinds.hpp>
#include <fixstep/detail/keep/owned.hpp>

namespace fixstep::detail {

/// An object that a shared_ptr leads to.
struct SharedObject {
    std::shared_ptr<void> pointer;
    const void* address = nullptr;  ///< Of the whole object.
    std::size_t size = 0;           ///< Of the class that the pointer names.
    Class type;
    void (*ask)(Keep& keep, void* object) = nullptr;
    bool has_destructor = true;

    // Its items in a walk's `owned`.
    std::size_t first_owned = 0;
    std::size_t end_owned = 0;

    [[nodiscard]] ControlBlock key() const { return control_block_at(&pointer); }

    /// Whether it has called `owns`, if only with null.
    [[nodiscard]] bool is_owner() const { return end_owned > first_owned; }
};

/// What one walk through a game's `keep` functions finds, apart from values. Objects are asked in
/// turn, and not one inside another, so a chain of them can have any length.
class KeepWalk {
public:
    using MakeCopy = std::function<std::shared_ptr<const void>()>;

    /// `try_copy` is given each class that is about to be copied for the first time. It may throw.
    explicit KeepWalk(std::function<void(Class, const MakeCopy&)> try_copy);

    void begin();

    /// Lets go of the objects.
    void end();

    /// False if this walk has met this address with this size already.
    bool visit(const void* object, std::size_t size);

    /// For one that an earlier walk found.
    void list(SharedObject object);

    /// Asks the first listed object that hasn't been asked. False if there is none.
    bool ask_next(Keep& keep);

    /// For the object that is being asked. If there is none, the caller never dies.
    void add_owned(Owned part);

    /// A plain pointer to an object with a `keep` function.
    struct PlainPointer {
        const void* address;
        const void* (*whole_object)(const void* address);
        Class type;
    };

    struct WeakPointer {
        void* address;
        void (*reset)(void* address);
    };

    /// Throws std::logic_error if a plain pointer leads to an object that was neither asked nor
    /// `is_held`.
    void check_plain_pointers(const std::function<bool(const void*)>& is_held);

    [[nodiscard]] bool has_tried(Class type) const;
    void try_copy(Class type, const MakeCopy& make);

    std::vector<SharedObject> objects;
    std::vector<Owned> owned;
    std::vector<const void*> unshared;         ///< The other objects that were asked.
    std::vector<PlainPointer> plain_pointers;  ///< Only in a save.
    std::vector<const void*> shared_pointers;  ///< Their own addresses.
    std::vector<WeakPointer> weak_pointers;

private:
    using Visit = std::pair<const void*, std::size_t>;
    struct VisitHash {
        std::size_t operator()(const Visit& visit) const noexcept {
            return std::hash<const void*>()(visit.first);
        }
    };

    // It lasts from walk to walk, so that only a new object allocates.
    std::unordered_map<Visit, std::uint64_t, VisitHash> last_walks_;
    std::uint64_t walk_ = 0;
    std::size_t visits_ = 0;  // in this walk

    std::size_t next_ = 0;  // the first of the objects that hasn't answered
    bool is_asking_ = false;
    std::function<void(Class, const MakeCopy&)> try_copy_;
    std::vector<const void*> tried_;  // classes, by their keys
};

}  // namespace fixstep::detail
