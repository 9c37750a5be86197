#pragma once

#include <cstdint>
#include <functional>
#include <set>
#include <tuple>

#include <fixstep/history/detail/image.hpp>
#include <fixstep/keep/detail/owned.hpp>

namespace fixstep::detail {

/// A stepper's world, on either Box2D, as the game's objects need it.
class AnyWorld {
public:
    /// Box2D 2 can't say whether a world is still there. While its stepper lives, it `may_be`.
    enum class Presence { is_there, may_be, is_gone };

    struct Counts {
        int bodies = 0;
        int shapes = 0;
        int joints = 0;

        bool operator==(const Counts& other) const {
            return std::tie(bodies, shapes, joints) ==
                   std::tie(other.bodies, other.shapes, other.joints);
        }
    };

    /// Is given each userData, and returns what it is to be.
    using ChangeUserData = std::function<std::uintptr_t(std::uintptr_t)>;

    AnyWorld() = default;
    AnyWorld(const AnyWorld&) = delete;
    AnyWorld& operator=(const AnyWorld&) = delete;
    virtual ~AnyWorld() = default;

    // These two don't touch the world.

    [[nodiscard]] virtual Presence presence() const = 0;
    [[nodiscard]] virtual bool is_same_as(const AnyWorld& other) const = 0;

    /// Whether Box2D is stepping, or holds the drawn poses.
    [[nodiscard]] virtual bool is_busy() const = 0;

    /// The world alone, without its stepper.
    virtual void save(Image& image) = 0;
    virtual void restore(const Image& image) = 0;

    /// Takes the game's listeners away. The next call gives them back.
    virtual void swap_listeners() = 0;

    [[nodiscard]] virtual Counts counts() const = 0;
    [[nodiscard]] virtual std::uint64_t fingerprint() const = 0;

    /// Those of `parts` that haven't been destroyed.
    [[nodiscard]] virtual std::set<Owned> those_left(const std::set<Owned>& parts) const = 0;
    virtual void destroy(Owned part) = 0;

    virtual void change_user_data(const ChangeUserData& change) = 0;
};

}  // namespace fixstep::detail
