#include <fixstep/history/detail/old_worlds.hpp>

#include <cstddef>
#include <cstdint>
#include <memory>
#include <utility>

#include <fixstep/history/detail/any_world.hpp>
#include <fixstep/history/detail/delta.hpp>
#include <fixstep/history/detail/image.hpp>

namespace fixstep::detail {

template <class T>
std::shared_ptr<T> OldWorlds::counted(T value, std::size_t bytes) {
    auto* const made = new T(std::move(value));
    *held_bytes_ += bytes;
    return std::shared_ptr<T>(made, [sum = held_bytes_, bytes](const T* gone) {
        *sum -= bytes;
        delete gone;
    });
}

std::shared_ptr<const OldWorld> OldWorlds::save(AnyWorld& world) {
    world.save(draft_);
    std::shared_ptr<Image> whole = whole_.lock();
    if (!whole || ++sharers_ == most_sharers) {
        whole = counted(draft_, draft_.bytes());
        whole_ = whole;
        sharers_ = 0;
    }
    Delta delta(*whole, draft_, scratch_);
    const std::size_t bytes = delta.bytes();
    return counted(OldWorld{std::move(whole), std::move(delta)}, bytes);
}

void OldWorlds::restore(AnyWorld& world, const OldWorld& old) {
    draft_ = *old.whole;
    old.delta.apply_to(draft_, scratch_);
    world.restore(draft_);
}

std::size_t OldWorlds::bytes() const {
    return *held_bytes_ + draft_.bytes() + scratch_.capacity() * sizeof(std::uint32_t);
}

}  // namespace fixstep::detail
