#include <fixstep/history/detail/kept_objects.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include <fixstep/detail/fail.hpp>
#include <fixstep/detail/finally.hpp>
#include <fixstep/history/detail/any_world.hpp>
#include <fixstep/history/detail/graves.hpp>
#include <fixstep/history/detail/living_objects.hpp>
#include <fixstep/history/detail/plot.hpp>
#include <fixstep/history/detail/saved_game.hpp>
#include <fixstep/keep.hpp>
#include <fixstep/keep/detail/class_of.hpp>
#include <fixstep/keep/detail/extents.hpp>
#include <fixstep/keep/detail/kept_values.hpp>
#include <fixstep/keep/detail/owned.hpp>
#include <fixstep/keep/detail/survey.hpp>
#include <fixstep/stepping/detail/loop.hpp>

#include "try_copy.hpp"

namespace fixstep::detail {
namespace {

// A burial saves and restores the present, which several destructors can share.
constexpr unsigned substeps_per_burial = 8;

/// States share their roll, until somebody is born or dies.
std::shared_ptr<const Roll> roll_of(const std::vector<SharedObject>& objects,
                                    const std::shared_ptr<const Roll>& last) {
    const auto is_it = [](const SharedObject& object, const void* address) {
        return object.address == address;
    };
    if (std::equal(objects.begin(), objects.end(), last->begin(), last->end(), is_it)) {
        return last;
    }
    const auto roll = std::make_shared<Roll>();
    roll->reserve(objects.size());
    for (const SharedObject& object : objects) {
        roll->push_back(object.address);
    }
    return roll;
}

}  // namespace

KeptObjects::KeptObjects(std::unique_ptr<AnyWorld> world)
    : world_(std::move(world)),
      graves_(*world_),
      survey_([this](Class type, const Survey::MakeCopy& make) { try_copy(*world_, type, make); }) {
}

KeptObjects::~KeptObjects() {
    let_go();
}

void KeptObjects::remove(Source& source) {
    sources_.erase(std::find(sources_.begin(), sources_.end(), &source));
    if (sources_.empty() && !is_burying_) {
        let_go();
    }
}

bool KeptObjects::take_over(KeptObjects& other) {
    if (!world_->is_same_as(*other.world_)) {
        return false;
    }
    graves_.take_over(other.graves_);
    for (const HeldObject* held : other.living_.all()) {
        living_.add(other.living_.take_out(held->object.address));
    }
    for (const HeldObject* held : living_.all()) {
        graves_.take_out(held->object.address);
    }
    return true;
}

std::shared_ptr<const SavedGame> KeptObjects::save(Source& source) {
    KeptValues values;
    while (take_stock(source, &values, Hold::all)) {
        values = {};  // a listener has heard of it, and may have changed them
    }
    return std::make_shared<const SavedGame>(std::move(values), source.roll);
}

void KeptObjects::restore(Source& source, const SavedGame& game, Loop& loop,
                          const std::function<void()>& restore_world) {
    if (loop.refusal == nullptr) {
        take_stock(source, nullptr, Hold::all);
    }
    if (source.roll != game.roll) {
        living_.begin_roll_call();
        for (const void* address : *game.roll) {
            if (auto back = living_.meet(address) ? std::nullopt : graves_.take_out(address)) {
                source.has_owners = source.has_owners || back->object.is_owner();
                living_.add(std::move(*back));
            }
        }
        send_to_graves(living_.those_not_met(*source.roll));
        source.roll = game.roll;
    }
    restore_world();

    loop.refusal =
        "fixstep: a kept value threw as it was put back, so the game is half restored. Restore "
        "again, or start a new level";
    const Moves moves = game.put_back(loop);
    loop.refusal = nullptr;
    if (!moves.is_empty() && !loop.is_closed()) {
        world_->change_user_data([&](std::uintptr_t data) { return moves.after(data); });
    }
}

void KeptObjects::prepare_world_step(Loop& loop) {
    const double length = 1 / loop.time.running_hz();
    take_stock_of_owners();
    if ((unasked_seconds_ += length) >= 1) {
        unasked_seconds_ = 0;
        for (Source* source : sources_) {
            if (!source->has_owners && !source->roll->empty()) {
                take_stock(*source, nullptr, Hold::only_the_saved);
            }
        }
    }
    if (drop(living_.strays()) || ++substeps_ % substeps_per_burial == 0) {
        bury();
    }
    if (!loop.is_closed()) {
        graves_.look_for_orphans(length);
    }
}

void KeptObjects::after_substep(Loop& /*loop*/) {
    const auto will_save = [](const Source* source) {
        return source->has_owners && source->saves_each_substep;
    };
    if (std::none_of(sources_.begin(), sources_.end(), will_save)) {
        take_stock_of_owners();
    }
}

void KeptObjects::take_stock_of_owners() {
    const auto first = std::find_if(sources_.begin(), sources_.end(),
                                    [](const Source* source) { return source->has_owners; });
    if (first != sources_.end() && living_.has_owners()) {
        take_stock(**first, nullptr, Hold::only_the_saved);
    }
}

bool KeptObjects::take_stock(Source& source, KeptValues* values, Hold hold) {
    const Finally let_go_of_them([this] { survey_.end(); });
    survey_.begin();
    living_.begin_roll_call();
    const std::vector<std::size_t> strangers = ask(source, values);
    survey_.check_plain_pointers(
        [this](const void* object) { return living_.holds(object) || graves_.holds(object); });
    auto roll = roll_of(survey_.objects, source.roll);
    source.has_owners = source.has_owners || !survey_.owned.empty();

    // An owner that this source doesn't lead to may be another's.
    std::vector<const Roll*> rolls;
    if (roll != source.roll) {
        rolls.push_back(source.roll.get());
    }
    for (const Source* other : sources_) {
        if (other != &source && other->has_owners && !living_.are_all_owners_met()) {
            ask(*other, nullptr);
            rolls.push_back(other->roll.get());
        }
    }
    std::vector<HeldObject> missing;
    for (const Roll* each : rolls) {
        const std::vector<HeldObject> more = living_.those_not_met(*each);
        missing.insert(missing.end(), more.begin(), more.end());
    }

    // The dead may point to any of the living, and would keep those alive unseen.
    if (hold == Hold::all || !missing.empty()) {
        for (const std::size_t i : strangers) {
            living_.hold(survey_.objects[i], survey_.owned);
            graves_.take_out(survey_.objects[i].address);  // it may only have been out of sight
        }
    }
    const bool has_destroyed = !missing.empty() && drop(with_their_members(missing));
    source.roll = std::move(roll);
    return has_destroyed;
}

std::vector<std::size_t> KeptObjects::ask(const Source& source, KeptValues* values) {
    const std::size_t first = survey_.objects.size();
    Keep keep(survey_, values);
    source.state(keep);
    survey_.ask_the_rest(keep);
    std::vector<std::size_t> strangers;
    for (std::size_t i = first; i < survey_.objects.size(); ++i) {
        if (!living_.meet(survey_.objects[i], survey_.owned)) {
            strangers.push_back(i);
        }
    }
    for (const void* address : survey_.unshared) {
        living_.meet(address);  // a shared object may also be named without its pointer
    }
    return strangers;
}

// Each is asked again, since it may have changed just before it was dropped.
std::vector<HeldObject> KeptObjects::with_their_members(const std::vector<HeldObject>& missing) {
    const std::size_t first = survey_.objects.size();
    for (const HeldObject& held : missing) {
        if (survey_.visit(held.object.pointer.get(), held.object.size)) {
            survey_.objects.push_back(held.object);
        }
    }
    Keep keep(survey_, nullptr);
    survey_.ask_the_rest(keep);

    std::vector<HeldObject> dead;
    for (std::size_t i = first; i < survey_.objects.size(); ++i) {
        const SharedObject& found = survey_.objects[i];
        if (!living_.was_met(found.address) && !graves_.holds(found.address)) {
            copy_findings(dead.emplace_back(), found, survey_.owned);
        }
    }
    return dead;
}

bool KeptObjects::drop(const std::vector<HeldObject>& dead) {
    send_to_graves(dead);
    std::vector<Owned> owned;
    for (const HeldObject& held : dead) {
        owned.insert(owned.end(), held.owned.begin(), held.owned.end());
    }
    if (owned.empty()) {
        return false;
    }
    std::stable_sort(owned.begin(), owned.end(), [](Owned a, Owned b) { return a.kind < b.kind; });
    std::set<Owned> left = world_->those_left({owned.begin(), owned.end()});
    for (const Owned part : owned) {
        if (left.erase(part) != 0) {
            world_->destroy(part);
        }
    }
    return true;
}

void KeptObjects::send_to_graves(const std::vector<HeldObject>& dead) {
    if (dead.empty()) {
        return;
    }
    graves_.add(dead);
    for (const HeldObject& held : dead) {
        if (living_.holds(held.object.address)) {
            living_.take_out(held.object.address);
        }
    }
}

void KeptObjects::bury() {
    const bool is_gone = world_->presence() == AnyWorld::Presence::is_gone;
    if (const auto error = bury(is_gone ? world_->presence() : AnyWorld::Presence::is_there)) {
        fail_misuse(*error);
    }
}

std::optional<std::string> KeptObjects::bury(AnyWorld::Presence presence) {
    if (is_burying_) {
        return std::nullopt;
    }
    is_burying_ = true;
    const Finally done([this] { is_burying_ = false; });
    return graves_.bury(presence);
}

// This runs as a level is torn down, so the world may be gone. But a game must drop its owners
// before its world. So while it still holds every object, and one is an owner, the world is there.
void KeptObjects::let_go() {
    using Presence = AnyWorld::Presence;
    Presence presence = world_->presence();
    if (presence == Presence::may_be && living_.has_owners() && living_.strays().empty()) {
        presence = Presence::is_there;
    }
    if (presence == Presence::is_there && world_->is_busy()) {
        presence = Presence::may_be;
    }
    const auto update = [&] {  // a destructor may end the level
        presence = world_->presence() == Presence::is_gone ? Presence::is_gone : presence;
        return presence;
    };

    for (const HeldObject* held : living_.all()) {
        if (graves_.can_run_blind(held->object, presence) && !held->object.is_owner()) {
            living_.take_out(held->object.address);
            update();
        }
    }
    bury(presence);  // a destructor can't throw, so its error is lost
    while (update() == Presence::is_there && !living_.strays().empty()) {
        drop(living_.strays());
        bury(presence);
    }
    if (presence == Presence::may_be) {
        return;  // the rest wait for the next substep, or for the stepper's end
    }
    for (const HeldObject* held : living_.all()) {
        HeldObject last = living_.take_out(held->object.address);
        if (last.is_held_only_here() && !graves_.can_run_blind(last.object, presence)) {
            Graves::abandon(last);
        }
    }
}

}  // namespace fixstep::detail
