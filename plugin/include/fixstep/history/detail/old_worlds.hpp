#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <vector>

#include <fixstep/history/detail/any_world.hpp>
#include <fixstep/history/detail/delta.hpp>
#include <fixstep/history/detail/image.hpp>

namespace fixstep::detail {

/// A world as it once was: its difference from a whole image, which others share.
struct OldWorld {
    std::shared_ptr<Image> whole;
    Delta delta;
};

/// Saves and restores OldWorlds, which may be dropped in any order.
class OldWorlds {
public:
    [[nodiscard]] std::shared_ptr<const OldWorld> save(AnyWorld& world);
    void restore(AnyWorld& world, const OldWorld& old);

    /// Of those that are still held.
    [[nodiscard]] std::size_t bytes() const;

private:
    /// Counts `bytes` while the result lives.
    template <class T>
    std::shared_ptr<T> counted(T value, std::size_t bytes);

    static constexpr int most_sharers = 16;  // differences grow, as the world moves on

    std::weak_ptr<Image> whole_;
    int sharers_ = 0;
    Image draft_;
    std::vector<std::uint32_t> scratch_;
    std::shared_ptr<std::size_t> held_bytes_ = std::make_shared<std::size_t>(0);
};

}  // namespace fixstep::detail
