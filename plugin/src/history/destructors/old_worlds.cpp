#include "old_worlds.hpp"

#include <cstddef>
#include <cstdint>
#include <memory>
#include <utility>

#include <fixstep/detail/history/delta.hpp>
#include <fixstep/detail/history/destructors/any_world.hpp>
#include <fixstep/detail/history/image.hpp>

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

std::shared_ptr<const OldWorld> OldWorlds::save_present(AnyWorld& world) {
    world.save(draft_);
    return save(draft_);
}

void OldWorlds::note(AnyWorld& world) {
    has_noted_ = false;
    world.save(noted_);
    parts_of_a_world_ = noted_.parts.size();
    has_noted_ = true;
}

void OldWorlds::note(AnyWorld& world, const Image& state) {
    if (parts_of_a_world_ == 0) {
        note(world);
        return;
    }
    has_noted_ = false;
    for (std::size_t i = 0; i < parts_of_a_world_; ++i) {
        const Image::Part& part = state.parts[1 + i];
        part.copy_to(noted_.parts[i].resize(part.size));
    }
    has_noted_ = true;
}

std::shared_ptr<const OldWorld> OldWorlds::save(Image& image) {
    std::shared_ptr<Image> whole = whole_.lock();
    if (!whole || ++sharers_ == most_sharers) {
        whole = counted(image, image.bytes());
        whole_ = whole;
        sharers_ = 0;
    }
    Delta delta(*whole, image, scratch_);
    const std::size_t bytes = delta.bytes();
    return counted(OldWorld{std::move(whole), std::move(delta)}, bytes);
}

void OldWorlds::restore(AnyWorld& world, const OldWorld& old) {
    draft_ = *old.whole;
    old.delta.apply_to(draft_, scratch_);
    world.restore(draft_);
}

std::size_t OldWorlds::bytes() const {
    return *held_bytes_ + draft_.bytes() + noted_.bytes() +
           scratch_.capacity() * sizeof(std::uint32_t);
}

}  // namespace fixstep::detail
