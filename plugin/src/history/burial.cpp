#include "burial.hpp"

#include <algorithm>
#include <cstdint>
#include <string>
#include <utility>
#include <vector>

#include <fixstep/detail/finally.hpp>
#include <fixstep/history/detail/any_world.hpp>
#include <fixstep/history/detail/old_worlds.hpp>
#include <fixstep/history/detail/plot.hpp>
#include <fixstep/keep/detail/owned.hpp>

namespace fixstep::detail {
namespace {

int bodies_owned_by(const Plot& plot) {
    return static_cast<int>(std::count_if(plot.owned.begin(), plot.owned.end(), [](Owned part) {
        return part.kind == Owned::Kind::body;
    }));
}

}  // namespace

void Burial::run(const std::vector<Plot*>& grave) {
    entered_.reset();
    members_.clear();
    members_.reserve(grave.size());
    members_own_ = false;
    members_bodies_ = 0;
    const Finally hold_survivors([&] {
        for (const Member& member : members_) {
            member.plot->object.pointer = member.pointer.lock();
        }
    });
    bool needs_world = false;
    for (Plot* plot : grave) {
        needs_world = needs_world || (plot->world && !harm_->is_harmless(plot->object));
        if (!plot->is_held_only_here()) {
            members_.push_back({plot, std::exchange(plot->object.pointer, nullptr)});
            members_own_ = members_own_ || plot->object.is_owner();
            members_bodies_ += bodies_owned_by(*plot);
        }
    }

    const AnyWorld::Presence planned_for = presence_;
    for (Plot* plot : grave) {
        if (!plot->object.pointer || presence_ != planned_for ||
            (presence_ == AnyWorld::Presence::is_gone && !harm_->is_harmless(plot->object))) {
            continue;
        }
        if (presence_ != AnyWorld::Presence::is_there) {
            destroy(*plot);
            continue;
        }
        if (needs_world && !is_still_fit_for(*plot)) {
            enter(*plot->world);
        }
        destroy_and_judge(*plot);
    }
}

void Burial::enter(const OldWorld& world) {
    if (!detour_) {
        detour_.emplace(*world_, *present_);
    }
    detour_->is_changed = true;
    worlds_->restore(*world_, world);
    entered_ = world_->counts();
}

// Nobody knows in which order the game dropped them. A body takes its fixtures and its joints with
// it, and those may be another object's to destroy.
bool Burial::is_still_fit_for(const Plot& plot) const {
    if (!entered_) {
        return false;
    }
    const AnyWorld::Counts now = world_->counts();
    const bool owns_only_bodies = plot.object.is_owner() && members_.empty() &&
                                  bodies_owned_by(plot) == static_cast<int>(plot.owned.size());
    return now == *entered_ || (owns_only_bodies && now.joints == entered_->joints);
}

void Burial::destroy(Plot& plot) {
    plot.object.pointer.reset();
    if (world_->presence() == AnyWorld::Presence::is_gone) {
        presence_ = AnyWorld::Presence::is_gone;
    }
}

void Burial::destroy_and_judge(Plot& plot) {
    const bool may_destroy = plot.object.is_owner() || members_own_;
    const bool is_on_trial = !may_destroy && !harm_->is_harmless(plot.object);
    const AnyWorld::Counts before = world_->counts();
    const std::uint64_t fingerprint = is_on_trial ? world_->fingerprint() : 0;
    destroy(plot);
    if (presence_ == AnyWorld::Presence::is_gone) {
        return;
    }

    const AnyWorld::Counts after = world_->counts();
    const int bodies_lost = before.bodies - after.bodies;
    const bool is_changed =
        !(after == before) || (is_on_trial && world_->fingerprint() != fingerprint);
    const bool is_wrong =
        may_destroy ? bodies_lost < 0 || bodies_lost > bodies_owned_by(plot) + members_bodies_
                    : is_changed;
    if (is_wrong || !is_changed) {
        harm_->note(plot.object, is_wrong);
    }
    if (is_wrong && !error_) {
        error_ = "fixstep: the destructor of " + names_of_the_dead(plot) + " changes the world. " +
                 advice_on_destructors;
    }
}

std::string Burial::names_of_the_dead(const Plot& plot) const {
    std::string names = plot.object.type.name();
    for (const Member& member : members_) {
        const std::string name = member.plot->object.type.name();
        if (member.pointer.expired() && names.find(name) == std::string::npos) {
            names += " or of " + name;
        }
    }
    return names;
}

}  // namespace fixstep::detail
