#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <vector>

#include <fixstep/detail/history/delta.hpp>
#include <fixstep/detail/history/destructors/any_world.hpp>
#include <fixstep/detail/history/image.hpp>

namespace fixstep::detail {

/// A world as it once was: its difference from a whole image, which others share.
struct OldWorld {
    std::shared_ptr<Image> whole;
    Delta delta;
};

/// Saves and restores OldWorlds, which may be dropped in any order.
class OldWorlds {
public:
    [[nodiscard]] std::shared_ptr<const OldWorld> save_present(AnyWorld& world);

    // The noted world is the newest one in which all the living were seen. Any other may have lost
    // a part that one of them needs.

    void note(AnyWorld& world);

    /// The same from a whole state of that world, which is quicker.
    void note(AnyWorld& world, const Image& state);
    void forget_noted() { has_noted_ = false; }
    [[nodiscard]] bool has_noted() const { return has_noted_; }
    [[nodiscard]] std::shared_ptr<const OldWorld> save_noted() { return save(noted_); }

    void restore(AnyWorld& world, const OldWorld& old);

    /// Of those that are still held.
    [[nodiscard]] std::size_t bytes() const;

private:
    [[nodiscard]] std::shared_ptr<const OldWorld> save(Image& image);

    /// Counts `bytes` while the result lives.
    template <class T>
    std::shared_ptr<T> counted(T value, std::size_t bytes);

    static constexpr int most_sharers = 16;  // differences grow, as the world moves on

    std::weak_ptr<Image> whole_;
    int sharers_ = 0;
    Image draft_;
    Image noted_;
    std::size_t parts_of_a_world_ = 0;
    bool has_noted_ = false;
    std::vector<std::uint32_t> scratch_;
    std::shared_ptr<std::size_t> held_bytes_ = std::make_shared<std::size_t>(0);
};

}  // namespace fixstep::detail
