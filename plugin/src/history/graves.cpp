#include <fixstep/history/detail/graves.hpp>

#include <algorithm>
#include <array>
#include <cstdint>
#include <iterator>
#include <map>
#include <memory>
#include <new>
#include <optional>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include <fixstep/detail/fail.hpp>
#include <fixstep/detail/finally.hpp>
#include <fixstep/history/detail/any_world.hpp>
#include <fixstep/history/detail/plot.hpp>
#include <fixstep/keep/detail/owned.hpp>
#include <fixstep/keep/detail/survey.hpp>

#include "burial.hpp"

namespace fixstep::detail {

Graves::~Graves() {
    for (auto& [address, plot] : plots_) {
        if (!harm_.is_harmless(plot.object)) {
            abandon(plot);
        }
    }
}

void Graves::abandon(HeldObject& held) {
    using Pointer = std::shared_ptr<void>;
    alignas(Pointer) std::array<unsigned char, sizeof(Pointer)> never_destroyed{};
    new (never_destroyed.data()) Pointer(std::move(held.object.pointer));
}

void Graves::add(const std::vector<HeldObject>& dead) {
    std::set<Owned> owned;
    bool needs_world = false;
    for (const HeldObject& each : dead) {
        owned.insert(each.owned.begin(), each.owned.end());
        needs_world = needs_world || !harm_.is_harmless(each.object);
    }
    const auto world = needs_world ? worlds_.save(*world_) : nullptr;
    const std::set<Owned> left = owned.empty() ? owned : world_->those_left(owned);
    const auto is_gone = [&](Owned part) { return left.count(part) == 0; };

    const std::uint64_t grave = ++count_;
    for (const HeldObject& each : dead) {
        const bool is_broken = std::any_of(each.owned.begin(), each.owned.end(), is_gone);
        plots_.try_emplace(each.object.address, Plot{each, grave, ++count_, world, is_broken});
        newcomers_.push_back({each.object.address, count_, seconds_});
    }
}

std::optional<HeldObject> Graves::take_out(const void* address) {
    const auto plot = plots_.extract(address);
    if (!plot) {
        return std::nullopt;
    }
    return std::move(static_cast<HeldObject&>(plot.mapped()));
}

void Graves::take_over(Graves& other) {
    for (auto& [address, plot] : std::exchange(other.plots_, {})) {
        plot.grave += count_;
        plot.order += count_;
        plots_.try_emplace(address, std::move(plot));
    }
    for (const Newcomer& each : std::exchange(other.newcomers_, {})) {
        newcomers_.push_back({each.address, each.order + count_, seconds_});
    }
    count_ += other.count_;
}

void Graves::follow_restore() {
    for (auto& [address, plot] : plots_) {
        plot.is_of_this_past = false;
    }
    newcomers_.clear();
}

std::vector<const void*> Graves::find_orphans(double seconds_passed) {
    std::map<std::uintptr_t, const void*> suspects;  // by each pointer that a game may have to one
    seconds_ += seconds_passed;
    for (; !newcomers_.empty() && seconds_ - newcomers_.front().seconds >= 1;
         newcomers_.pop_front()) {
        const auto found = plots_.find(newcomers_.front().address);
        if (found == plots_.end() || found->second.order != newcomers_.front().order) {
            continue;
        }
        const Plot& plot = found->second;
        if (!plot.object.is_owner() && !harm_.is_harmless(plot.object)) {
            suspects[reinterpret_cast<std::uintptr_t>(found->first)] = found->first;
            suspects[reinterpret_cast<std::uintptr_t>(plot.object.pointer.get())] = found->first;
        }
    }
    std::vector<const void*> orphans;
    if (!suspects.empty()) {
        world_->change_user_data([&](std::uintptr_t data) {
            if (const auto orphan = suspects.extract(data)) {
                orphans.push_back(orphan.mapped());
            }
            return data;
        });
    }
    return orphans;
}

void Graves::require_back_in_play(const void* orphan) const {
    if (const auto plot = plots_.find(orphan); plot != plots_.end()) {
        fail_misuse("fixstep: the game dropped a " + plot->second.object.type.name() +
                    " a second ago, but a userData in the world still points to it. " +
                    advice_on_destructors);
    }
}

bool Graves::can_run_blind(const SharedObject& object, AnyWorld::Presence presence) const {
    return harm_.is_harmless(object) ||
           (presence != AnyWorld::Presence::is_gone && !harm_.is_harmful(object));
}

bool Graves::can_bury(const Plot& plot, AnyWorld::Presence presence) const {
    if (harm_.is_harmless(plot.object)) {
        return true;
    }
    if (presence == AnyWorld::Presence::is_there) {
        return !plot.is_broken;
    }
    return plot.is_of_this_past && can_run_blind(plot.object, presence);
}

std::vector<std::vector<Plot*>> Graves::due_graves(AnyWorld::Presence presence) {
    std::map<std::uint64_t, std::vector<Plot*>> due;
    for (const auto& [address, plot] : plots_) {
        if (plot.is_held_only_here() && can_bury(plot, presence)) {
            due[plot.grave];
        }
    }
    if (due.empty()) {
        return {};
    }
    for (auto& [address, plot] : plots_) {
        if (const auto grave = due.find(plot.grave);
            grave != due.end() && can_bury(plot, presence)) {
            grave->second.push_back(&plot);
        }
    }
    std::vector<std::vector<Plot*>> graves;
    for (auto& [number, grave] : due) {
        std::sort(grave.begin(), grave.end(),
                  [](const Plot* a, const Plot* b) { return a->order < b->order; });
        graves.push_back(std::move(grave));
    }
    return graves;
}

std::optional<std::string> Graves::bury(AnyWorld::Presence presence) {
    Burial burial(*world_, presence, worlds_, present_, harm_);

    // One that is buried may have been the last to hold another.
    for (auto due = due_graves(presence); !due.empty(); due = due_graves(burial.presence())) {
        const Finally forget_the_buried([&] {
            for (auto plot = plots_.begin(); plot != plots_.end();) {
                plot = plot->second.object.pointer ? std::next(plot) : plots_.erase(plot);
            }
        });
        for (const std::vector<Plot*>& grave : due) {
            burial.run(grave);
        }
    }
    return burial.error();
}

}  // namespace fixstep::detail
