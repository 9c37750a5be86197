#pragma once

#include <cstdint>
#include <deque>
#include <functional>
#include <memory>
#include <set>
#include <unordered_map>
#include <vector>

#include <fixstep/detail/history/destructors/any_world.hpp>
#include <fixstep/detail/keep/control_block.hpp>

#include "kept_object.hpp"
#include "old_worlds.hpp"

namespace fixstep::detail {

inline constexpr const char* advice_on_destructors =
    "The past keeps a dropped object alive, so its destructor runs late. If that destroys a body, "
    "a fixture or a joint, write keep.owns(body) in its keep function. Make any other change where "
    "the game drops the object";

struct DroppedObject : KeptObject {
    /// Shared by those that were dropped together, and have the same world.
    std::uint64_t group = 0;

    /// For its destructor. Null if none of its group has one, or if no world is fit for it.
    std::shared_ptr<const OldWorld> world;

    [[nodiscard]] bool can_be_destroyed() const { return world || !object.has_destructor; }
};

/// The objects that have left the game, until their destructors run.
class DroppedObjects {
public:
    DroppedObjects() = default;
    DroppedObjects(const DroppedObjects&) = delete;
    DroppedObjects& operator=(const DroppedObjects&) = delete;

    /// The destructors that haven't run by now never do.
    ~DroppedObjects();

    void add_group(const std::vector<KeptObject*>& group,
                   const std::shared_ptr<const OldWorld>& world);

    [[nodiscard]] const DroppedObject* find(ControlBlock key) const;
    [[nodiscard]] DroppedObject* find(ControlBlock key);

    /// For one that is back in the game, or has been destroyed.
    void erase(ControlBlock key);

    /// As far as they are known.
    [[nodiscard]] long pointers_to(ControlBlock key) const;

    [[nodiscard]] bool is_any(const std::function<bool(const DroppedObject&)>& is_wanted) const;

    /// Of the whole objects.
    [[nodiscard]] std::set<const void*> addresses() const;

    /// Those that nothing else holds, group by group, oldest first.
    [[nodiscard]] std::vector<std::vector<ControlBlock>> due() const;

    /// Throws std::logic_error if one that owns nothing was dropped a second ago, and a userData
    /// still points to it.
    void require_no_orphan(AnyWorld& world, double seconds_passed);

    /// The world has gone to another moment, so it no longer has what they left in it.
    void follow_restore() { unchecked_.clear(); }

    /// From an earlier stepper of the same world. `find_living(key)` may know one of them.
    void take_over(DroppedObjects& other,
                   const std::function<KeptObject*(ControlBlock)>& find_living);

private:
    void add(DroppedObject object);

    std::unordered_map<ControlBlock, DroppedObject> objects_;
    std::unordered_map<ControlBlock, long> pointers_to_;
    std::uint64_t last_group_ = 0;

    /// Those that the world may still point to, oldest first.
    struct Unchecked {
        ControlBlock key;
        std::uint64_t group;  ///< Another object may have its key by now.
        double since;
    };
    std::deque<Unchecked> unchecked_;
    double seconds_ = 0;  // of game time
};

}  // namespace fixstep::detail
