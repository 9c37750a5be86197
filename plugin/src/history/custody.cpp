#include <fixstep/history/detail/custody.hpp>

#include <algorithm>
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
#include <fixstep/history/detail/plot.hpp>
#include <fixstep/history/detail/saved_game.hpp>
#include <fixstep/keep/detail/owned.hpp>
#include <fixstep/keep/detail/survey.hpp>

namespace fixstep::detail {

Custody::Custody(std::unique_ptr<AnyWorld> world) : world_(std::move(world)), graves_(*world_) {}

bool Custody::take_over(Custody& other) {
    if (!world_->is_same_as(*other.world_)) {
        return false;
    }
    graves_.take_over(other.graves_);
    for (const void* address : other.living_.addresses()) {
        living_.add(other.living_.take_out(address));
    }
    for (const void* address : living_.addresses()) {
        graves_.take_out(address);
    }
    return true;
}

void Custody::hold(const SharedObject& found, const std::vector<Owned>& owned) {
    living_.hold(found, owned);
    graves_.take_out(found.address);  // it may only have been out of sight
}

bool Custody::go_back(const Roll& now, const Roll& then) {
    bool is_an_owner_back = false;
    living_.begin_roll_call();
    for (const void* address : then) {
        if (auto back = living_.meet(address) ? std::nullopt : graves_.take_out(address)) {
            is_an_owner_back = is_an_owner_back || back->object.is_owner();
            living_.add(std::move(*back));
        }
    }
    send_to_graves(living_.those_not_met(now));
    return is_an_owner_back;
}

bool Custody::drop(const std::vector<HeldObject>& dead) {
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

void Custody::send_to_graves(const std::vector<HeldObject>& dead) {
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

void Custody::bury() {
    const bool is_gone = world_->presence() == AnyWorld::Presence::is_gone;
    if (const auto error = bury(is_gone ? world_->presence() : AnyWorld::Presence::is_there)) {
        fail_misuse(*error);
    }
}

std::optional<std::string> Custody::bury(AnyWorld::Presence presence) {
    if (is_burying_) {
        return std::nullopt;
    }
    is_burying_ = true;
    const Finally done([this] { is_burying_ = false; });
    return graves_.bury(presence);
}

// This runs as a level is torn down, so the world may be gone. But a game must drop its owners
// before its world. So while it still holds every object, and one is an owner, the world is there.
void Custody::let_go() {
    if (is_burying_) {
        return;
    }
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

    for (const void* address : living_.addresses()) {
        const SharedObject& object = living_.at(address).object;
        if (graves_.can_run_blind(object, presence) && !object.is_owner()) {
            living_.take_out(address);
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
    for (const void* address : living_.addresses()) {
        HeldObject last = living_.take_out(address);
        if (last.is_held_only_here() && !graves_.can_run_blind(last.object, presence)) {
            Graves::abandon(last);
        }
    }
}

}  // namespace fixstep::detail
