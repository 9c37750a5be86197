#include <fixstep/history/detail/living_objects.hpp>

#include <algorithm>
#include <cstddef>
#include <utility>
#include <vector>

#include <fixstep/history/detail/plot.hpp>
#include <fixstep/history/detail/saved_game.hpp>
#include <fixstep/keep/detail/owned.hpp>
#include <fixstep/keep/detail/survey.hpp>

namespace fixstep::detail {

void copy_findings(HeldObject& held, const SharedObject& found, const std::vector<Owned>& owned) {
    if (held.object.pointer) {
        held.object.first_owned = found.first_owned;
        held.object.end_owned = found.end_owned;
    } else {
        held.object = found;
    }
    held.owned.clear();
    for (std::size_t i = found.first_owned; i < found.end_owned; ++i) {
        if (owned[i].key != 0) {
            held.owned.push_back(owned[i]);
        }
    }
}

void LivingObjects::hold(const SharedObject& found, const std::vector<Owned>& owned) {
    HeldObject held;
    copy_findings(held, found, owned);
    add(std::move(held));
    meet(found.address);
}

void LivingObjects::add(HeldObject held) {
    const void* address = held.object.address;
    const bool is_owner = held.object.is_owner();
    if (entries_.try_emplace(address, Entry{std::move(held), ++last_order_}).second && is_owner) {
        ++owners_;
    }
}

HeldObject LivingObjects::take_out(const void* address) {
    const auto entry = entries_.extract(address);
    owners_ -= entry.mapped().object.is_owner() ? 1U : 0U;
    return std::move(static_cast<HeldObject&>(entry.mapped()));
}

void LivingObjects::begin_roll_call() {
    ++roll_call_;
    owners_met_ = 0;
}

bool LivingObjects::meet(const void* address) {
    return meet_entry(address) != nullptr;
}

bool LivingObjects::meet(const SharedObject& found, const std::vector<Owned>& owned) {
    Entry* entry = meet_entry(found.address);
    if (entry != nullptr && found.is_owner()) {
        if (!entry->object.is_owner()) {
            ++owners_;
            ++owners_met_;
        }
        copy_findings(*entry, found, owned);
    }
    return entry != nullptr;
}

LivingObjects::Entry* LivingObjects::meet_entry(const void* address) {
    const auto found = entries_.find(address);
    if (found == entries_.end()) {
        return nullptr;
    }
    Entry& entry = found->second;
    if (std::exchange(entry.met_in, roll_call_) != roll_call_ && entry.object.is_owner()) {
        ++owners_met_;
    }
    return &entry;
}

bool LivingObjects::was_met(const void* address) const {
    const auto found = entries_.find(address);
    return found != entries_.end() && found->second.met_in == roll_call_;
}

std::vector<HeldObject> LivingObjects::those_not_met(const Roll& roll) const {
    std::vector<HeldObject> missing;
    for (const void* address : roll) {
        const auto found = entries_.find(address);
        if (found != entries_.end() && found->second.met_in != roll_call_) {
            missing.push_back(static_cast<const HeldObject&>(found->second));
        }
    }
    return missing;
}

std::vector<const HeldObject*> LivingObjects::all() const {
    return sorted(false);
}

std::vector<HeldObject> LivingObjects::strays() const {
    std::vector<HeldObject> copies;
    for (const HeldObject* stray : sorted(true)) {
        copies.push_back(*stray);
    }
    return copies;
}

std::vector<const HeldObject*> LivingObjects::sorted(bool only_strays) const {
    std::vector<const Entry*> entries;
    for (const auto& [address, entry] : entries_) {
        if (!only_strays || entry.is_held_only_here()) {
            entries.push_back(&entry);
        }
    }
    std::sort(entries.begin(), entries.end(),
              [](const Entry* a, const Entry* b) { return a->order < b->order; });
    return {entries.begin(), entries.end()};
}

}  // namespace fixstep::detail
