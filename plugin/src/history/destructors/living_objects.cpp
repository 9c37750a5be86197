#include "living_objects.hpp"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <utility>
#include <vector>

#include <fixstep/detail/history/destructors/saved_objects.hpp>
#include <fixstep/detail/history/saved_game.hpp>
#include <fixstep/detail/keep/control_block.hpp>
#include <fixstep/detail/keep/keep_walk.hpp>
#include <fixstep/detail/keep/kept_values.hpp>

#include "kept_object.hpp"

namespace fixstep::detail {

KeptObject* LivingObjects::find(ControlBlock key) {
    const auto found = objects_.find(key);
    return found != objects_.end() ? &found->second : nullptr;
}

KeptObject* LivingObjects::find_or_bring_back(ControlBlock key) {
    if (KeptObject* const living = find(key)) {
        return living;
    }
    const KeptObject* const dropped = dropped_->find(key);
    if (dropped == nullptr) {
        return nullptr;
    }
    KeptObject& back = objects_.emplace(key, *dropped).first->second;
    dropped_->erase(key);
    return &back;
}

KeptObject& LivingObjects::hold(const SharedObject& found) {
    if (KeptObject* const known = find_or_bring_back(found.key())) {
        return *known;
    }
    KeptObject made;
    made.object = found;
    made.order = ++last_order_;
    return objects_.emplace(found.key(), std::move(made)).first->second;
}

KeptObject LivingObjects::take_out(const KeptObject& object) {
    met_.clear();
    return std::move(objects_.extract(object.object.key()).mapped());
}

std::vector<KeptObject*> LivingObjects::select(
    const std::function<bool(const KeptObject&)>& is_wanted) {
    std::vector<KeptObject*> chosen;
    for (auto& [key, object] : objects_) {
        if (is_wanted(object)) {
            chosen.push_back(&object);
        }
    }
    std::sort(chosen.begin(), chosen.end(),
              [](const KeptObject* a, const KeptObject* b) { return a->order < b->order; });
    return chosen;
}

std::vector<KeptObject*> LivingObjects::meet(const KeepWalk& walk) {
    ++walk_;
    met_.clear();
    for (const SharedObject& found : walk.objects) {
        if (found.key() == nullptr) {
            continue;  // its pointer owns nothing
        }
        // A pointer to a member has the key of the whole object.
        if (KeptObject& object = hold(found); meet(object) || found.is_owner()) {
            object.set_owned(found, walk.owned);
        }
    }
    have_owners_or_weak_pointers_ = !walk.owned.empty() || !walk.weak_pointers.empty();
    return those_not_met();
}

std::vector<KeptObject*> LivingObjects::meet(const SavedObjects& saved) {
    ++walk_;
    met_.clear();
    auto first_owned = saved.owned.begin();
    for (const SavedObjects::Item& item : saved.items) {
        const auto end_owned = saved.owned.begin() + static_cast<std::ptrdiff_t>(item.end_owned);
        if (KeptObject* const object = find_or_bring_back(item.key)) {
            meet(*object);
            object->owned.assign(first_owned, end_owned);
        }
        first_owned = end_owned;
    }
    have_owners_or_weak_pointers_ = saved.have_owners_or_weak_pointers;
    return those_not_met();
}

bool LivingObjects::meet(KeptObject& object) {
    if (object.last_walk == walk_) {
        return false;
    }
    met_.push_back(&object);
    object.last_walk = walk_;
    return true;
}

std::vector<KeptObject*> LivingObjects::those_not_met() {
    if (met_.size() == objects_.size()) {
        return {};
    }
    return select([this](const KeptObject& object) { return object.last_walk != walk_; });
}

// A copy may hold pointers that no walk sees, as inside a std::function. The counts show them all.
std::shared_ptr<const SavedGame> LivingObjects::save(KeptValues values) {
    std::vector<long> pointers;
    pointers.reserve(met_.size());
    for (const KeptObject* object : met_) {
        pointers.push_back(-object->object.pointer.use_count());
    }
    values.make_copies();
    std::vector<std::shared_ptr<void>> others;
    for (std::size_t i = 0; i < met_.size(); ++i) {
        const std::shared_ptr<void>& pointer = met_[i]->object.pointer;
        if (pointers[i] + pointer.use_count() == 0) {
            others.push_back(pointer);
        }
        pointers[i] += pointer.use_count();
    }

    if (!is_as_last_saved(pointers)) {
        SavedObjects saved{{}, {}, have_owners_or_weak_pointers_};
        saved.items.reserve(met_.size());
        for (std::size_t i = 0; i < met_.size(); ++i) {
            const KeptObject& object = *met_[i];
            saved.owned.insert(saved.owned.end(), object.owned.begin(), object.owned.end());
            saved.items.push_back({object.object.key(), object.saved_pointers,
                                   static_cast<std::int32_t>(pointers[i]),
                                   static_cast<std::uint32_t>(saved.owned.size())});
        }
        saved.owned.shrink_to_fit();
        last_saved_ = std::make_shared<const SavedObjects>(std::move(saved));
    }
    return std::make_shared<const SavedGame>(std::move(values), last_saved_, std::move(others));
}

bool LivingObjects::is_as_last_saved(const std::vector<long>& pointers) const {
    if (!last_saved_ || last_saved_->items.size() != met_.size() ||
        last_saved_->have_owners_or_weak_pointers != have_owners_or_weak_pointers_) {
        return false;
    }
    auto first_owned = last_saved_->owned.begin();
    for (std::size_t i = 0; i < met_.size(); ++i) {
        const SavedObjects::Item& item = last_saved_->items[i];
        const KeptObject& object = *met_[i];
        const auto end_owned =
            last_saved_->owned.begin() + static_cast<std::ptrdiff_t>(item.end_owned);
        if (item.pointers_in_all_states != object.saved_pointers || item.pointers != pointers[i] ||
            !std::equal(first_owned, end_owned, object.owned.begin(), object.owned.end())) {
            return false;
        }
        first_owned = end_owned;
    }
    return true;
}

void LivingObjects::take_over(LivingObjects& other) {
    for (const KeptObject* each : other.select([](const KeptObject&) { return true; })) {
        const ControlBlock key = each->object.key();
        if (KeptObject* const known = find_or_bring_back(key)) {
            known->take_counts_of(*each);
            continue;
        }
        KeptObject& object = objects_.emplace(key, *each).first->second;
        object.order = ++last_order_;
        object.last_walk = 0;
        object.is_noted = false;
    }
    other.met_.clear();
    other.objects_.clear();
    have_owners_or_weak_pointers_ |= other.have_owners_or_weak_pointers_;
}

}  // namespace fixstep::detail
