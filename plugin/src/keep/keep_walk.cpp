#include <fixstep/detail/keep/keep_walk.hpp>

#include <algorithm>
#include <cstddef>
#include <functional>
#include <utility>
#include <vector>

#include <fixstep/detail/base/fail.hpp>
#include <fixstep/detail/keep/class_of.hpp>
#include <fixstep/detail/keep/kinds.hpp>
#include <fixstep/detail/keep/owned.hpp>

namespace fixstep::detail {

KeepWalk::KeepWalk(std::function<void(Class, const MakeCopy&)> try_copy)
    : try_copy_(std::move(try_copy)) {}

void KeepWalk::begin() {
    end();
    const bool is_mostly_gone = last_walks_.size() > 2 * std::exchange(visits_, 0);
    if (is_mostly_gone) {
        last_walks_ = decltype(last_walks_)();
    }
    ++walk_;
}

void KeepWalk::end() {
    objects.clear();
    owned.clear();
    unshared.clear();
    plain_pointers.clear();
    shared_pointers.clear();
    weak_pointers.clear();
    next_ = 0;
    is_asking_ = false;
}

bool KeepWalk::visit(const void* object, std::size_t size) {
    if (std::exchange(last_walks_[{object, size}], walk_) == walk_) {
        return false;
    }
    ++visits_;
    return true;
}

void KeepWalk::list(SharedObject object) {
    object.first_owned = 0;
    object.end_owned = 0;
    objects.push_back(std::move(object));
}

bool KeepWalk::ask_next(Keep& keep) {
    if (next_ == objects.size()) {
        return false;
    }
    is_asking_ = true;
    objects[next_].ask(keep, objects[next_].pointer.get());  // this may move the vector
    is_asking_ = false;
    ++next_;
    return true;
}

void KeepWalk::add_owned(Owned part) {
    if (!is_asking_) {
        return;
    }
    SharedObject& owner = objects[next_];
    if (!owner.is_owner()) {
        owner.first_owned = owned.size();
    }
    owned.push_back(part);
    owner.end_owned = owned.size();
}

void KeepWalk::check_plain_pointers(const std::function<bool(const void*)>& is_held) {
    if (plain_pointers.empty()) {
        return;
    }
    std::vector<const void*> asked = unshared;
    for (const SharedObject& object : objects) {
        asked.push_back(object.address);
    }
    std::sort(asked.begin(), asked.end(), std::less<>());
    const auto is_kept = [&](const void* object) {
        return std::binary_search(asked.begin(), asked.end(), object, std::less<>()) ||
               is_held(object);
    };
    for (const PlainPointer& pointer : plain_pointers) {
        if (!is_kept(pointer.address) && !is_kept(pointer.whole_object(pointer.address))) {
            fail_misuse("fixstep: a plain pointer to " + pointer.type.name() +
                        " is kept, but its object isn't, and may be deleted before a restore. Hold "
                        "that object by std::shared_ptr, and name it in a keep function. If it "
                        "lives as long as the level, write keep(*pointer) too");
        }
    }
}

bool KeepWalk::has_tried(Class type) const {
    return std::find(tried_.begin(), tried_.end(), type.key) != tried_.end();
}

void KeepWalk::try_copy(Class type, const MakeCopy& make) {
    try_copy_(type, make);
    tried_.push_back(type.key);
}

}  // namespace fixstep::detail
