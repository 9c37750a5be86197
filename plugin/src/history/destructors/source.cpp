#include <fixstep/detail/history/destructors/source.hpp>

#include <cstddef>
#include <functional>
#include <memory>
#include <utility>

#include <fixstep/detail/history/destructors/any_world.hpp>
#include <fixstep/detail/history/image.hpp>
#include <fixstep/detail/history/saved_game.hpp>
#include <fixstep/detail/loop/loop.hpp>

#include "kept_objects.hpp"

namespace fixstep::detail {

std::shared_ptr<KeptObjects> kept_objects_of(Loop& loop, std::unique_ptr<AnyWorld> world) {
    if (!loop.owned_rider()) {
        loop.add_owned(std::make_shared<KeptObjects>(std::move(world)));
    }
    return std::static_pointer_cast<KeptObjects>(loop.owned_rider());
}

Source::Source(std::shared_ptr<KeptObjects> objects, KeepFunction state, bool saves_each_substep)
    : objects_(std::move(objects)),
      state_(std::move(state)),
      saves_each_substep_(saves_each_substep) {
    if (state_) {
        objects_->add(*this);
    }
}

Source::~Source() {
    if (state_) {
        objects_->remove(*this);
    }
}

bool Source::move_to(const std::shared_ptr<KeptObjects>& objects) {
    if (objects == objects_) {
        return true;
    }
    if (!objects->take_over(*objects_)) {
        return false;
    }
    if (state_) {
        objects->add(*this);
        objects_->remove(*this);
    }
    objects_ = objects;
    return true;
}

std::shared_ptr<const SavedGame> Source::save() {
    return state_ ? objects_->save(*this) : SavedGame::nothing();
}

void Source::note_world(const Image& state) {
    if (state_) {
        objects_->note_world(state);
    }
}

void Source::restore(const SavedGame& game, const Image& state, Loop& loop,
                     const std::function<void()>& restore_world) {
    if (state_) {
        objects_->restore(game, state, loop, restore_world);
    } else {
        restore_world();
    }
}

std::size_t Source::bytes() const {
    return objects_->bytes();
}

}  // namespace fixstep::detail
