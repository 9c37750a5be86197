#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <set>
#include <vector>

#include <fixstep/detail/history/image.hpp>
#include <fixstep/detail/history/part.hpp>
#include <fixstep/detail/keep/owned.hpp>

namespace fixstep::detail {

/// A stepper's world, on either Box2D, as the game's objects need it.
class AnyWorld {
public:
    /// Is given each userData, and returns what it is to be.
    using ChangeUserData = std::function<std::uintptr_t(std::uintptr_t)>;

    AnyWorld() = default;
    AnyWorld(const AnyWorld&) = delete;
    AnyWorld& operator=(const AnyWorld&) = delete;
    virtual ~AnyWorld() = default;

    // These two don't touch the world.

    /// Box2D 2 can't say. There, a world counts as there while its stepper lives.
    [[nodiscard]] virtual bool is_there() const = 0;
    [[nodiscard]] virtual bool is_same_as(const AnyWorld& other) const = 0;

    /// Whether Box2D is stepping, or holds the drawn poses.
    [[nodiscard]] virtual bool is_busy() const = 0;

    /// Whether Box2D holds events for the next step, which a restore would lose.
    [[nodiscard]] virtual bool has_waiting_events() const = 0;

    /// The world alone, without its stepper. In a whole state, the same parts follow the heading.
    virtual void save(Image& image) = 0;
    virtual void restore(const Image& image) = 0;

    /// Takes the game's listeners away. The next call gives them back.
    virtual void swap_listeners() = 0;

    /// Box2D 2 gives a destroyed part's address to the next new one. A mark tells the two apart.
    virtual void mark_parts() = 0;

    [[nodiscard]] virtual std::vector<Part> parts() const = 0;

    /// Those of `ids` that lead to a part, and whether that is marked.
    [[nodiscard]] virtual std::map<Owned, bool> find(const std::set<Owned>& ids) const = 0;
    virtual void destroy(Owned part) = 0;

    virtual void change_user_data(const ChangeUserData& change) = 0;
};

}  // namespace fixstep::detail
