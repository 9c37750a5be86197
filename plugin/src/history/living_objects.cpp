#include <fixstep/history/detail/living_objects.hpp>

#include <algorithm>
#include <cstddef>
#include <set>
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
    if (!holds(address)) {
        const bool is_owner = held.object.is_owner();
        entries_.add(address, Entry{std::move(held), ++last_order_});
        owners_ += is_owner ? 1U : 0U;
    }
}

HeldObject LivingObjects::take_out(const void* address) {
    Entry entry = entries_.take_out(address);
    ++losses_;
    owners_ -= entry.object.is_owner() ? 1U : 0U;
    return std::move(static_cast<HeldObject&>(entry));
}

void LivingObjects::begin_roll_call() {
    ++roll_call_;
    owners_met_ = 0;
}

bool LivingObjects::meet(const void* address) {
    return meet_entry(address) != nullptr;
}

std::vector<std::size_t> LivingObjects::meet(const Survey& survey, std::size_t first) {
    std::vector<std::size_t> strangers;
    for (std::size_t i = first, end = survey.objects.size(); i < end; ++i) {
        const SharedObject& found = survey.objects[i];
        Entry* const entry = meet_entry(found.address);
        if (entry == nullptr) {
            strangers.push_back(i);
        } else if (found.is_owner()) {
            if (!entry->object.is_owner()) {
                ++owners_;
                ++owners_met_;
            }
            copy_findings(*entry, found, survey.owned);
        }
    }
    for (const void* address : survey.unshared) {
        meet(address);  // a shared object may also be named without its pointer
    }
    return strangers;
}

inline LivingObjects::Entry* LivingObjects::meet_entry(const void* address) {
    Entry* const entry = entries_.walk_to(address);
    if (entry != nullptr && std::exchange(entry->met_in, roll_call_) != roll_call_ &&
        entry->object.is_owner()) {
        ++owners_met_;
    }
    return entry;
}

bool LivingObjects::was_met(const void* address) const {
    const Entry* const entry = entries_.find(address);
    return entry != nullptr && entry->met_in == roll_call_;
}

std::vector<HeldObject> LivingObjects::those_not_met(const Roll& roll) const {
    std::set<const void*> absent;  // few, as a rule
    for (const auto& item : entries_.items()) {
        if (item.value.met_in != roll_call_) {
            absent.insert(item.key);
        }
    }
    std::vector<HeldObject> missing;
    for (const void* address : roll) {
        if (absent.count(address) != 0) {
            missing.push_back(at(address));
        }
    }
    return missing;
}

std::vector<const void*> LivingObjects::addresses() const {
    return sorted(false);
}

std::vector<HeldObject> LivingObjects::strays() const {
    std::vector<HeldObject> copies;
    for (const void* stray : sorted(true)) {
        copies.push_back(at(stray));
    }
    return copies;
}

std::vector<const void*> LivingObjects::sorted(bool only_strays) const {
    std::vector<const void*> addresses;
    for (const auto& item : entries_.items()) {
        if (!only_strays || item.value.is_held_only_here()) {
            addresses.push_back(item.key);
        }
    }
    std::sort(addresses.begin(), addresses.end(), [this](const void* a, const void* b) {
        return entries_.find(a)->order < entries_.find(b)->order;
    });
    return addresses;
}

}  // namespace fixstep::detail
