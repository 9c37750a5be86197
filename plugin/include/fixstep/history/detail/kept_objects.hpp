#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <vector>

#include <fixstep/history/detail/any_world.hpp>
#include <fixstep/history/detail/custody.hpp>
#include <fixstep/history/detail/plot.hpp>
#include <fixstep/history/detail/saved_game.hpp>
#include <fixstep/keep/detail/kept_values.hpp>
#include <fixstep/keep/detail/survey.hpp>
#include <fixstep/stepping/detail/loop.hpp>
#include <fixstep/stepping/detail/rider.hpp>

namespace fixstep::detail {

/// Finds out which of a game's saved objects are in play, and tells its Custody. An object is
/// dropped when no `keep` function leads to it any more. A loop has one, which all its Histories
/// and Checkpoints share.
class KeptObjects final : public Rider {
public:
    /// What one History or Checkpoint names.
    struct Source {
        KeepFunction state;
        bool saves_each_substep = false;
        std::shared_ptr<const Roll> roll = std::make_shared<const Roll>();  ///< When last asked.
        bool has_owners = false;

        /// The count of losses among the living, when all on the roll were held.
        std::optional<std::uint64_t> all_held_at{};
    };

    explicit KeptObjects(std::unique_ptr<AnyWorld> world);
    ~KeptObjects() override;

    void add(Source& source);

    /// Its states must be gone. With the last source, all objects are let go, as far as is safe.
    void remove(Source& source);

    /// From an earlier stepper. False if that was of another world.
    bool take_over(KeptObjects& other) { return custody_.take_over(other.custody_); }

    /// It may change the world, so save that afterwards.
    [[nodiscard]] std::shared_ptr<const SavedGame> save(Source& source);

    void restore(Source& source, const SavedGame& game, Loop& loop,
                 const std::function<void()>& restore_world);

    /// Runs the destructors that are due. Throws std::logic_error if one needs `owns`.
    void bury() { custody_.bury(); }

    [[nodiscard]] std::size_t bytes() const { return custody_.bytes(); }

    void prepare_world_step(Loop& loop) override;
    void after_substep(Loop& loop) override;
    void follow_restore(Loop& /*loop*/) override { custody_.graves().follow_restore(); }

private:
    enum class Hold { all, only_the_saved };

    /// Throws std::logic_error if the world still points to an object that was dropped.
    void refuse_orphans(double seconds_passed);

    /// Asks the source, and deals with those that were dropped. True if it destroyed anything.
    bool take_stock(Source& source, KeptValues* values, Hold hold);
    void take_stock_of_owners();

    /// The second half of that. The survey has found those on `roll`.
    bool call_roll(Source& source, std::shared_ptr<const Roll> roll, Hold hold);

    void ask(const Source& source, KeptValues* values);
    [[nodiscard]] std::vector<HeldObject> with_their_members(
        const std::vector<HeldObject>& missing);

    Custody custody_;
    Survey survey_;
    std::vector<Source*> sources_;
    double unasked_seconds_ = 0;  // since the sources with no owners were asked
    unsigned substeps_ = 0;
};

}  // namespace fixstep::detail
