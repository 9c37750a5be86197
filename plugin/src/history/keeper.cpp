#include <fixstep/history/detail/keeper.hpp>

#include <functional>
#include <memory>
#include <utility>

#include <fixstep/history/detail/kept_objects.hpp>
#include <fixstep/history/detail/saved_game.hpp>
#include <fixstep/stepping/detail/loop.hpp>

namespace fixstep::detail {

Keeper::Keeper(std::shared_ptr<KeptObjects> objects, KeepFunction state, bool saves_each_substep)
    : objects_(std::move(objects)), source_{std::move(state), saves_each_substep} {
    if (source_.state) {
        objects_->add(source_);
    }
}

Keeper::~Keeper() {
    if (source_.state) {
        objects_->remove(source_);
    }
}

bool Keeper::move_to(const std::shared_ptr<KeptObjects>& objects) {
    if (objects == objects_) {
        return true;
    }
    if (!objects->take_over(*objects_)) {
        return false;
    }
    if (source_.state) {
        objects->add(source_);
        objects_->remove(source_);
    }
    objects_ = objects;
    return true;
}

std::shared_ptr<const SavedGame> Keeper::save() {
    return source_.state ? objects_->save(source_) : SavedGame::nothing();
}

void Keeper::restore(const SavedGame& game, Loop& loop,
                     const std::function<void()>& restore_world) {
    if (source_.state) {
        objects_->restore(source_, game, loop, restore_world);
    } else {
        restore_world();
    }
}

}  // namespace fixstep::detail
