#pragma once

// Going back in time, on Box2D 2.4 and 3.2.

#include <cstddef>
#include <cstdint>
#include <memory>
#include <utility>

// First, so that on Box2D 3.1 its message is the only one.
#include <fixstep/history/checkpoint.hpp>

#include <fixstep/box2d.hpp>
#include <fixstep/detail/range.hpp>
#include <fixstep/history/detail/keeper.hpp>

namespace fixstep {

/// The last so many seconds of a world. It saves itself now, and after every substep. A state's
/// index is that of the substep which was about to begin.
///
/// It follows a stepper that is moved. Once that is gone or replaced, going back throws
/// std::logic_error. So does all that Checkpoint refuses.
///
///     fixstep::History history(physics, 10s);
///     if (rewinding) history.rewind(elapsed); else physics.step(elapsed, before);  // each frame
class History {
public:
    /// Throws std::invalid_argument unless `length` is above 0. It may be infinite.
    History(Stepper& physics, Elapsed length) : History(physics, length, {}, 0) {}

    /// `rules` is a struct of the game's own, which is copied with each state and assigned back
    /// with it. It must outlive the history.
    template <class Rules>
    History(Stepper& physics, Elapsed length, Rules& rules)
        : History(
              physics, length, [&rules] { return [&rules, copy = rules] { rules = copy; }; },
              sizeof rules) {}

    /// In place of step(): time runs backwards, at the time scale and under the cap, until the
    /// oldest state. The result's `substeps` is how many it went back.
    Frame rewind(Elapsed elapsed) { return keeper_->rewind(elapsed); }

    /// Back or forward. Later states stay until the next substep runs. Throws
    /// std::invalid_argument for an index that isn't held.
    void go_to(std::uint64_t index) { keeper_->go_to(index); }

    /// A rollback, between frames: goes back, and runs the substeps from there to the present
    /// again. It takes step()'s `before`, and its `after` if there is one.
    template <class Before, class... After>
    Frame rerun_from(std::uint64_t index, Before&& before, After&&... after) {
        Stepper& physics = keeper_->between_frames("rerun_from");
        const std::uint64_t present = physics.totals().substeps;
        detail::Range{static_cast<double>(oldest()), static_cast<double>(present), ""}.require(
            "the substep to rerun from", static_cast<double>(index));
        Accumulator& time = detail::Backstage::time_of(physics);
        const auto drawing = detail::Backstage::drawing_of(time);
        go_to(index);
        Frame frame = physics.run_substeps(static_cast<int>(present - index), before, after...);
        if (!frame.stopped) {
            detail::Backstage::set_drawing(time, drawing);  // or the picture would jump
            frame.alpha = drawing.alpha;
        }
        return frame;
    }

    [[nodiscard]] std::uint64_t oldest() const { return keeper_->states.oldest(); }
    [[nodiscard]] std::uint64_t newest() const { return keeper_->states.newest(); }

    /// The memory that it takes, without what the game's struct allocates.
    [[nodiscard]] std::size_t bytes() const { return keeper_->states.bytes(); }

    /// At this cap the oldest states go. It is 256 MB at first. One state always stays.
    void set_max_bytes(std::size_t bytes) { keeper_->states.set_max_bytes(bytes); }

private:
    History(Stepper& physics, Elapsed length, detail::Keeper::CopyRules copy_rules,
            std::size_t rules_bytes) {
        const double seconds = is_endless(length) ? detail::unbounded : length.seconds();
        detail::Range{1e-9, detail::unbounded, "seconds"}.require("the history's length", seconds);
        keeper_ =
            std::make_unique<detail::Keeper>(physics, seconds, std::move(copy_rules), rules_bytes);
    }

    std::unique_ptr<detail::Keeper> keeper_;
};

}  // namespace fixstep
