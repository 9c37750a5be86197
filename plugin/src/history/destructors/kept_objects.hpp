#pragma once

#include <cstddef>
#include <functional>
#include <map>
#include <memory>
#include <vector>

#include <fixstep/detail/history/destructors/any_world.hpp>
#include <fixstep/detail/history/destructors/source.hpp>
#include <fixstep/detail/history/image.hpp>
#include <fixstep/detail/history/saved_game.hpp>
#include <fixstep/detail/keep/control_block.hpp>
#include <fixstep/detail/keep/keep_walk.hpp>
#include <fixstep/detail/keep/kept_values.hpp>
#include <fixstep/detail/loop/loop.hpp>
#include <fixstep/detail/loop/rider.hpp>

#include "drop.hpp"
#include "dropped_objects.hpp"
#include "living_objects.hpp"
#include "old_worlds.hpp"

namespace fixstep::detail {

/// Holds each of a game's kept objects from the end of its first substep until its destructor runs,
/// and does in time what that destructor would have done to the world. A loop has one, which all
/// its Histories and Checkpoints share.
class KeptObjects final : public Rider {
public:
    explicit KeptObjects(std::unique_ptr<AnyWorld> world);
    ~KeptObjects() override;

    void add(const Source& source) { sources_.push_back(&source); }

    /// Its states must be gone. With the last source, all objects are let go.
    void remove(const Source& source);

    /// From an earlier stepper. False if that was of another world.
    bool take_over(KeptObjects& other);

    // Source explains these.
    [[nodiscard]] std::shared_ptr<const SavedGame> save(const Source& source);
    void note_world(const Image& state);
    void restore(const SavedGame& game, const Image& state, Loop& loop,
                 const std::function<void()>& restore_world);
    [[nodiscard]] std::size_t bytes() const { return old_worlds_.bytes() + present_.bytes(); }

    void begin_substep(Loop& loop) override;
    void prepare_world_step(Loop& loop) override;
    void after_substep(Loop& loop) override;
    void follow_restore(Loop& loop) override;

private:
    /// Asks the sources, holds the objects that are new, and drops those that the game has let go.
    /// It fills in the `values` that `saver` names, if they are given.
    void find_the_living(const Source* saver = nullptr, KeptValues* values = nullptr);
    void ask_sources(const Source* saver, KeptValues* values);
    void ask_the_rest(KeptValues* values);
    void check_plain_pointers();
    void empty_weak_pointers();
    void destroy_parts(const Leftovers& leftovers);

    /// Notes what each living object owns. True if one will need the world as it is now.
    bool note_objects();
    void note_objects_and_world();

    /// One that dies before its first substep has ended needn't die late.
    void let_go_of_new_ones();

    void require_none_unnamed(double seconds_passed);

    /// Throws std::logic_error if one changes more than it owns.
    void run_destructors();

    /// For when no source is left.
    void let_go();

    std::unique_ptr<AnyWorld> world_;
    std::vector<const Source*> sources_;
    OldWorlds old_worlds_;
    Image present_;  // room for LateDestructors
    DroppedObjects dropped_;
    LivingObjects living_{dropped_};
    KeepWalk walk_;
    KeepWalk walk_of_one_;

    /// The living that no source leads to, and for how many seconds.
    std::vector<ControlBlock> unnamed_;
    std::map<ControlBlock, double> unnamed_seconds_;

    bool has_weak_pointers_ = false;
    bool needs_noted_world_ = false;
    bool owes_walk_ = false;  // of a substep that may have destroyed its world
    bool is_running_destructors_ = false;
    int substeps_since_destructors_ = 0;
};

}  // namespace fixstep::detail
