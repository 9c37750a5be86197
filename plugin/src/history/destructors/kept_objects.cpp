#include "kept_objects.hpp"

#include <algorithm>
#include <cstdint>
#include <functional>
#include <iterator>
#include <map>
#include <memory>
#include <set>
#include <utility>
#include <vector>

#include <fixstep/detail/base/fail.hpp>
#include <fixstep/detail/base/finally.hpp>
#include <fixstep/detail/history/destructors/any_world.hpp>
#include <fixstep/detail/history/destructors/source.hpp>
#include <fixstep/detail/history/image.hpp>
#include <fixstep/detail/history/saved_game.hpp>
#include <fixstep/detail/keep/class_of.hpp>
#include <fixstep/detail/keep/control_block.hpp>
#include <fixstep/detail/keep/extents.hpp>
#include <fixstep/detail/keep/keep_walk.hpp>
#include <fixstep/detail/keep/kept_values.hpp>
#include <fixstep/detail/keep/owned.hpp>
#include <fixstep/detail/loop/loop.hpp>
#include <fixstep/keep.hpp>

#include "drop.hpp"
#include "dropped_objects.hpp"
#include "kept_object.hpp"
#include "late_destructors.hpp"
#include "pointees.hpp"
#include "try_copy.hpp"

namespace fixstep::detail {
namespace {

// To run late destructors, the present is saved and restored. Several can share that. They wait
// longer for a substep in which the restore loses none of Box2D 3's own events.
constexpr int usual_wait_in_substeps = 8;
constexpr int longest_wait_in_substeps = 120;

bool is_any_object(const KeptObject& /*object*/) {
    return true;
}

}  // namespace

KeptObjects::KeptObjects(std::unique_ptr<AnyWorld> world)
    : world_(std::move(world)),
      walk_([this](Class type, const KeepWalk::MakeCopy& make) { try_copy(*world_, type, make); }),
      walk_of_one_(nullptr) {}

KeptObjects::~KeptObjects() {  // NOLINT(bugprone-exception-escape): only with no memory
    let_go();
    for (KeptObject* each : living_.select(is_any_object)) {
        KeptObject last = living_.take_out(*each);
        if (last.is_held_only_here() && last.object.has_destructor) {
            last.abandon();
        }
    }
}

void KeptObjects::remove(const Source& source) {
    sources_.erase(std::find(sources_.begin(), sources_.end(), &source));
    if (sources_.empty()) {
        let_go();
    }
}

bool KeptObjects::take_over(KeptObjects& other) {
    if (!world_->is_same_as(*other.world_)) {
        return false;
    }
    dropped_.take_over(other.dropped_, [this](ControlBlock key) { return living_.find(key); });
    living_.take_over(other.living_);
    return true;
}

std::shared_ptr<const SavedGame> KeptObjects::save(const Source& source) {
    KeptValues values;
    find_the_living(&source, &values);
    note_objects();
    return living_.save(std::move(values));
}

void KeptObjects::note_world(const Image& state) {
    if (needs_noted_world_) {
        old_worlds_.note(*world_, state);
    }
}

void KeptObjects::restore(const SavedGame& game, const Image& state, Loop& loop,
                          const std::function<void()>& restore_world) {
    if (!loop.is_blocked()) {
        find_the_living();
    }
    std::vector<KeptObject*> unborn = living_.meet(game.objects());
    if (!unborn.empty()) {
        find_pointees(unborn, living_, dropped_, walk_of_one_);
        living_.forget_meeting();  // what they owned then says nothing of the present
        drop(unborn, living_, dropped_, *world_, old_worlds_);
        living_.meet(game.objects());
    }
    restore_world();
    note_objects();
    note_world(state);

    loop.block(
        "fixstep: a kept value threw as it was put back, so the game is half restored. Restore "
        "again, or start a new level");
    const Moves moves = game.put_back(loop);
    loop.unblock();
    if (!moves.is_empty() && !loop.is_closed()) {
        world_->change_user_data([&](std::uintptr_t data) { return moves.after(data); });
        old_worlds_.forget_noted();
    }
    run_destructors();
}

void KeptObjects::begin_substep(Loop& loop) {
    if (std::exchange(owes_walk_, false)) {
        after_substep(loop);
    }
}

void KeptObjects::prepare_world_step(Loop& loop) {
    if (sources_.empty()) {
        let_go();
        return;
    }
    const int wait = ++substeps_since_destructors_;
    if (wait >= longest_wait_in_substeps ||
        (wait >= usual_wait_in_substeps && !world_->has_waiting_events())) {
        run_destructors();
    }
    if (living_.have_owners_or_weak_pointers() && !loop.is_closed()) {
        find_the_living();
        const auto has_news = [](const KeptObject* each) {
            return each->is_noted && each->owned != each->noted_owned;
        };
        if (std::any_of(living_.met().begin(), living_.met().end(), has_news)) {
            note_objects_and_world();
        } else {
            let_go_of_new_ones();
        }
    }
    if (!loop.is_closed()) {
        const double length = 1 / loop.time.running_hz();
        require_none_unnamed(length);
        dropped_.require_no_orphan(*world_, length);
    }
}

void KeptObjects::after_substep(Loop& loop) {
    const auto will_save = [](const Source* source) { return source->saves_each_substep(); };
    if (sources_.empty() || std::any_of(sources_.begin(), sources_.end(), will_save)) {
        return;
    }
    owes_walk_ = loop.may_have_lost_world();
    if (!owes_walk_) {
        find_the_living();
        note_objects_and_world();
    }
}

void KeptObjects::follow_restore(Loop& /*loop*/) {
    dropped_.follow_restore();
    old_worlds_.forget_noted();
    unnamed_.clear();
    unnamed_seconds_.clear();
}

void KeptObjects::find_the_living(const Source* saver, KeptValues* values) {
    const Finally let_go_of_them([this] { walk_.end(); });
    unnamed_.clear();
    while (true) {
        ask_sources(saver, values);
        std::vector<KeptObject*> missing = living_.meet(walk_);
        if (missing.empty()) {
            break;
        }
        walk_.end();
        find_pointees(missing, living_, dropped_, walk_of_one_);
        for (const KeptObject* each : take_unnamed(missing, dropped_)) {
            unnamed_.push_back(each->object.key());
        }
        destroy_parts(drop(missing, living_, dropped_, *world_, old_worlds_));
        // A listener has heard of that, and may have changed anything. So they are asked again.
    }
    empty_weak_pointers();
    check_plain_pointers();
}

void KeptObjects::ask_sources(const Source* saver, KeptValues* values) {
    walk_.begin();
    if (saver != nullptr) {
        values->clear();
        Keep keep(walk_, values);
        saver->state()(keep);
    }
    for (const ControlBlock key : unnamed_) {
        if (const KeptObject* const unnamed = living_.find(key)) {
            walk_.list(unnamed->object);
        }
    }
    ask_the_rest(values);
    for (const Source* source : sources_) {
        if (source != saver) {
            Keep keep(walk_, nullptr);
            source->state()(keep);
            ask_the_rest(nullptr);
        }
    }
}

void KeptObjects::ask_the_rest(KeptValues* values) {
    Keep keep(walk_, values);
    while (walk_.ask_next(keep)) {
    }
}

void KeptObjects::check_plain_pointers() {
    std::set<const void*> dropped;
    walk_.check_plain_pointers([&](const void* address) {
        if (dropped.empty()) {
            dropped = dropped_.addresses();
        }
        return dropped.count(address) != 0;
    });
}

void KeptObjects::empty_weak_pointers() {
    has_weak_pointers_ = !walk_.weak_pointers.empty();
    for (const KeepWalk::WeakPointer& weak : walk_.weak_pointers) {
        if (dropped_.find(control_block_at(weak.address)) != nullptr) {
            weak.reset(weak.address);
        }
    }
}

void KeptObjects::destroy_parts(const Leftovers& leftovers) {
    for (const Owned part : leftovers.parts) {
        world_->destroy(part);
    }
    if (!leftovers.without_a_world.empty() && !sources_.empty()) {
        fail_misuse("fixstep: a " + leftovers.without_a_world.front().name() +
                    " got a new part, was dropped, and lost that part, all between two steps. So "
                    "no saved world is fit for its late destructor. Destroy that part yourself "
                    "before you drop the object, and set its pointer or its id to null");
    }
}

bool KeptObjects::note_objects() {
    old_worlds_.forget_noted();
    needs_noted_world_ = false;
    bool has_parts = false;
    for (KeptObject* each : living_.met()) {
        each->noted_owned = each->owned;
        each->is_noted = true;
        needs_noted_world_ |= each->object.has_destructor;
        has_parts |= !each->owned.empty();
    }
    if (has_parts) {
        world_->mark_parts();
    }
    return needs_noted_world_;
}

void KeptObjects::note_objects_and_world() {
    if (note_objects()) {
        old_worlds_.note(*world_);
    }
}

void KeptObjects::let_go_of_new_ones() {
    const auto is_new = [this](const KeptObject* each) {
        return !each->is_noted && each->games_pointers() == each->object.pointer.use_count() - 1 &&
               dropped_.pointers_to(each->object.key()) == 0;
    };
    std::vector<KeptObject*> new_ones;
    std::copy_if(living_.met().begin(), living_.met().end(), std::back_inserter(new_ones), is_new);
    for (const KeptObject* each : new_ones) {
        living_.take_out(*each);
    }
}

// Such an object stays, as it would without fixstep. But its pointer may be in a dropped object,
// where find_pointees can't see it. Then it should have gone, and nobody can tell.
void KeptObjects::require_none_unnamed(double seconds_passed) {
    std::map<ControlBlock, double> seconds;
    for (const ControlBlock key : unnamed_) {
        seconds[key] = unnamed_seconds_[key] + seconds_passed;
    }
    unnamed_seconds_.swap(seconds);
    const auto may_hold_it = [](const DroppedObject& each) { return each.object.has_destructor; };
    for (const auto& [key, so_long] : unnamed_seconds_) {
        const KeptObject* const unnamed = living_.find(key);
        if (so_long >= 1 && unnamed != nullptr && (!unnamed->owned.empty() || has_weak_pointers_) &&
            dropped_.is_any(may_hold_it)) {
            unnamed_seconds_.clear();
            fail_misuse(
                "fixstep: no keep function has led to a " + unnamed->object.type.name() +
                " for a second, but a shared_ptr still holds it. fixstep can't tell whether "
                "that is in a dropped object. Name that pointer in a keep function");
        }
    }
}

void KeptObjects::run_destructors() {
    substeps_since_destructors_ = 0;
    const auto is_due = [](const DroppedObject& each) {
        return each.is_held_only_here() && each.can_be_destroyed();
    };
    if (is_running_destructors_ || !world_->is_there() || !dropped_.is_any(is_due)) {
        return;
    }
    is_running_destructors_ = true;
    const Finally done([this] { is_running_destructors_ = false; });

    KeptValues values;
    {
        const Finally let_go_of_them([this] { walk_.end(); });
        walk_.begin();
        Keep keep(walk_, &values);
        for (const Source* source : sources_) {
            source->state()(keep);
        }
        ask_the_rest(&values);
    }
    const auto have_values_changed = [&, sources = sources_, before = values.fingerprint()] {
        return sources == sources_ && values.fingerprint() != before;  // or the values may be gone
    };
    const auto error =
        LateDestructors(dropped_, *world_, old_worlds_, present_).run(have_values_changed);
    if (error && !sources_.empty()) {
        fail_misuse(*error);
    }
}

// This runs as a level is torn down. So no keep function is asked, and no error is thrown.
void KeptObjects::let_go() {
    if (is_running_destructors_ || !world_->is_there() || world_->is_busy()) {
        return;  // until the next substep
    }
    const auto let_go_of = [this](const std::vector<KeptObject*>& objects) {
        for (const KeptObject* each : objects) {
            living_.take_out(*each);
        }
    };
    let_go_of(living_.select(
        [](const KeptObject& each) { return each.owned.empty() && !each.is_held_only_here(); }));
    const auto is_unheld = [](const KeptObject& each) { return each.is_held_only_here(); };
    for (run_destructors(); world_->is_there(); run_destructors()) {
        const std::vector<KeptObject*> unheld = living_.select(is_unheld);
        if (unheld.empty()) {
            let_go_of(living_.select(is_any_object));
            return;
        }
        living_.forget_meeting();
        destroy_parts(drop(unheld, living_, dropped_, *world_, old_worlds_));
    }
}

}  // namespace fixstep::detail
