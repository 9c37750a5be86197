#include <fixstep/history/detail/kept_objects.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <utility>
#include <vector>

#include <fixstep/detail/finally.hpp>
#include <fixstep/history/detail/any_world.hpp>
#include <fixstep/history/detail/custody.hpp>
#include <fixstep/history/detail/living_objects.hpp>
#include <fixstep/history/detail/plot.hpp>
#include <fixstep/history/detail/saved_game.hpp>
#include <fixstep/keep.hpp>
#include <fixstep/keep/detail/class_of.hpp>
#include <fixstep/keep/detail/extents.hpp>
#include <fixstep/keep/detail/kept_values.hpp>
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
    : custody_(std::move(world)), survey_([this](Class type, const Survey::MakeCopy& make) {
          try_copy(custody_.world(), type, make);
      }) {}

KeptObjects::~KeptObjects() {
    custody_.let_go();
}

void KeptObjects::add(Source& source) {
    sources_.push_back(&source);
    source.all_held_at.reset();  // it may come from an earlier stepper
}

void KeptObjects::remove(Source& source) {
    sources_.erase(std::find(sources_.begin(), sources_.end(), &source));
    if (sources_.empty()) {
        custody_.let_go();
    }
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
        source.has_owners |= custody_.go_back(*source.roll, *game.roll);
        source.roll = game.roll;
        source.all_held_at.reset();
    }
    restore_world();

    loop.refusal =
        "fixstep: a kept value threw as it was put back, so the game is half restored. Restore "
        "again, or start a new level";
    const Moves moves = game.put_back(loop);
    loop.refusal = nullptr;
    if (!moves.is_empty() && !loop.is_closed()) {
        custody_.world().change_user_data([&](std::uintptr_t data) { return moves.after(data); });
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
    if (custody_.drop(custody_.living().strays()) || ++substeps_ % substeps_per_burial == 0) {
        bury();
    }
    if (!loop.is_closed()) {
        refuse_orphans(length);
    }
}

// One that left a source may only have moved to another, which hasn't been saved since.
void KeptObjects::refuse_orphans(double seconds_passed) {
    const std::vector<const void*> orphans = custody_.graves().find_orphans(seconds_passed);
    if (orphans.empty()) {
        return;
    }
    for (Source* source : sources_) {
        take_stock(*source, nullptr, Hold::all);
    }
    for (const void* orphan : orphans) {
        custody_.graves().require_back_in_play(orphan);
    }
}

void KeptObjects::after_substep(Loop& loop) {
    const auto will_save = [](const Source* source) {
        return source->has_owners && source->saves_each_substep;
    };
    if (!loop.may_have_lost_world() && std::none_of(sources_.begin(), sources_.end(), will_save)) {
        take_stock_of_owners();
    }
}

void KeptObjects::take_stock_of_owners() {
    const auto first = std::find_if(sources_.begin(), sources_.end(),
                                    [](const Source* source) { return source->has_owners; });
    if (first != sources_.end() && custody_.living().has_owners()) {
        take_stock(**first, nullptr, Hold::only_the_saved);
    }
}

bool KeptObjects::take_stock(Source& source, KeptValues* values, Hold hold) {
    const Finally let_go_of_them([this] { survey_.end(); });
    survey_.begin();
    ask(source, values);
    LivingObjects& living = custody_.living();
    survey_.check_plain_pointers([&](const void* object) {
        return living.holds(object) || custody_.graves().holds(object);
    });
    auto roll = roll_of(survey_.objects, source.roll);
    source.has_owners = source.has_owners || !survey_.owned.empty();

    // In most substeps nobody is born or dies. Only an owner can then have news.
    const bool are_the_same = roll == source.roll && source.all_held_at == living.losses();
    if (are_the_same && !source.has_owners && !living.has_owners()) {
        return false;
    }
    return call_roll(source, std::move(roll), hold);
}

bool KeptObjects::call_roll(Source& source, std::shared_ptr<const Roll> roll, Hold hold) {
    LivingObjects& living = custody_.living();
    living.begin_roll_call();
    const std::vector<std::size_t> strangers = living.meet(survey_, 0);

    // An owner that this source doesn't lead to may be another's.
    std::vector<const Roll*> rolls;
    if (roll != source.roll) {
        rolls.push_back(source.roll.get());
    }
    for (const Source* other : sources_) {
        if (other != &source && other->has_owners && !living.are_all_owners_met()) {
            const std::size_t first = survey_.objects.size();
            ask(*other, nullptr);
            living.meet(survey_, first);
            rolls.push_back(other->roll.get());
        }
    }
    std::vector<HeldObject> missing;
    for (const Roll* each : rolls) {
        const std::vector<HeldObject> more = living.those_not_met(*each);
        missing.insert(missing.end(), more.begin(), more.end());
    }

    // The dead may point to any of the living, and would keep those alive unseen.
    std::optional<std::uint64_t> all_held_at;
    if (hold == Hold::all || !missing.empty()) {
        for (const std::size_t i : strangers) {
            custody_.hold(survey_.objects[i], survey_.owned);
        }
        all_held_at = living.losses();
    }
    const bool has_destroyed = !missing.empty() && custody_.drop(with_their_members(missing));
    source.roll = std::move(roll);
    source.all_held_at = all_held_at;
    return has_destroyed;
}

void KeptObjects::ask(const Source& source, KeptValues* values) {
    Keep keep(survey_, values);
    source.state(keep);
    survey_.ask_the_rest(keep);
}

// Each is asked again, since it may have changed just before it was dropped.
std::vector<HeldObject> KeptObjects::with_their_members(const std::vector<HeldObject>& missing) {
    const std::size_t first = survey_.objects.size();
    for (const HeldObject& held : missing) {
        survey_.list(held.object);
    }
    Keep keep(survey_, nullptr);
    survey_.ask_the_rest(keep);

    std::vector<HeldObject> dead;
    for (std::size_t i = first; i < survey_.objects.size(); ++i) {
        const SharedObject& found = survey_.objects[i];
        if (!custody_.living().was_met(found.address) && !custody_.graves().holds(found.address)) {
            copy_findings(dead.emplace_back(), found, survey_.owned);
        }
    }
    return dead;
}

}  // namespace fixstep::detail
