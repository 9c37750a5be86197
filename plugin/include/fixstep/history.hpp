#pragma once

// Going back in time, on Box2D 2.4 and 3.2.

// First, so that on Box2D 3.1 its message is the only one.
#include <fixstep/history/checkpoint.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <string>
#include <utility>

#include <fixstep/accumulator.hpp>
#include <fixstep/box2d.hpp>
#include <fixstep/detail/fail.hpp>
#include <fixstep/detail/range.hpp>
#include <fixstep/elapsed.hpp>
#include <fixstep/frame.hpp>
#include <fixstep/history/detail/saved_world.hpp>
#include <fixstep/history/detail/states.hpp>
#include <fixstep/stepping/controls.hpp>
#include <fixstep/stepping/detail/backstage.hpp>
#include <fixstep/stepping/detail/link.hpp>
#include <fixstep/stepping/detail/phase.hpp>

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
    History(Stepper& physics, Elapsed length)
        : History(
              physics, length, [] { return [] {}; }, 0) {}

    /// `rules` is a struct of the game's own, which is copied with each state and assigned back
    /// with it. It must outlive the history.
    template <class Rules>
    History(Stepper& physics, Elapsed length, Rules& rules)
        : History(
              physics, length, [&rules] { return [&rules, copy = rules] { rules = copy; }; },
              sizeof rules) {}

    /// In place of step(): time runs backwards, at the time scale and under the cap, until the
    /// oldest state. The result's `substeps` is how many it went back.
    Frame rewind(Elapsed elapsed) {
        // The picture shows a moment of the last substep. That moment runs backwards, and each time
        // it passes the start of the substep, the world goes back a state.
        Stepper& physics = between_frames("rewind");
        const std::uint64_t from = physics.totals().substeps;
        const double back = elapsed.seconds() * physics.time_scale();
        if (back == 0 || from == oldest()) {
            return {0, physics.alpha()};
        }
        const auto length_of = [&](std::uint64_t index) {
            return kept_->states.extras_at(index).length;
        };
        const auto cap = static_cast<std::uint64_t>(physics.settings().max_substeps);
        std::uint64_t index = from;
        double moment = physics.alpha() * length_of(index) - back;
        while (moment < -1e-4 * length_of(index) && index > oldest() && from - index < cap) {
            moment += length_of(--index);
        }
        if (index != from) {
            go_to(index);
        }
        const bool is_oldest = index == oldest();
        const double alpha = is_oldest ? 1 : std::clamp(moment / length_of(index), 0.0, 1.0);
        detail::Backstage::stand_at(detail::Backstage::time_of(physics), {alpha, is_oldest});
        return {static_cast<int>(from - index), alpha};
    }

    /// Back or forward. Later states stay until the next substep runs. Throws
    /// std::invalid_argument for an index that isn't held.
    void go_to(std::uint64_t index) {
        Stepper& physics = kept_->stepper();
        if (!kept_->states.holds(index)) {
            detail::fail_argument("fixstep: substep " + std::to_string(index) +
                                  " isn't in the history, which holds " + std::to_string(oldest()) +
                                  " to " + std::to_string(newest()));
        }
        detail::restore_state(physics, kept_->states.image_at(index));
        kept_->resets = progress_of(&physics).resets;
        kept_->states.extras_at(index).put_back();
    }

    /// A rollback, between frames: goes back, and runs the substeps from there to the present
    /// again. It takes step()'s `before`, and its `after` if there is one.
    template <class Before, class... After>
    Frame rerun_from(std::uint64_t index, Before&& before, After&&... after) {
        Stepper& physics = between_frames("rerun_from");
        const std::uint64_t present = physics.totals().substeps;
        detail::Range{static_cast<double>(oldest()), static_cast<double>(present), ""}.require(
            "the substep to rerun from", static_cast<double>(index));
        Accumulator& time = detail::Backstage::time_of(physics);
        const auto picture = detail::Backstage::picture_of(time);
        go_to(index);
        Frame frame = physics.run_substeps(static_cast<int>(present - index), before, after...);
        if (!frame.stopped) {
            detail::Backstage::show(time, picture);
            frame.alpha = physics.alpha();
        }
        return frame;
    }

    [[nodiscard]] std::uint64_t oldest() const { return kept_->states.oldest(); }
    [[nodiscard]] std::uint64_t newest() const { return kept_->states.newest(); }

    /// The memory that it takes, without what the game's struct allocates.
    [[nodiscard]] std::size_t bytes() const { return kept_->states.bytes(); }

    /// At this cap the oldest states go. It is 256 MB at first. One state always stays.
    void set_max_bytes(std::size_t bytes) { kept_->states.set_max_bytes(bytes); }

private:
    using CopyRules = std::function<std::function<void()>()>;  // returns what puts the copy back

    /// It never moves, so its watch can point to it.
    struct Kept {
        detail::States states;
        detail::Link<Stepper> link;
        CopyRules copy_rules;
        std::size_t rules_bytes;
        std::uint64_t resets = 0;  // of the stepper, when the states were saved
        Stepper::Watch watch{};

        [[nodiscard]] Stepper& stepper() const {
            if (link.get() == nullptr) {
                detail::fail_misuse("fixstep: this History's stepper is gone, or was replaced");
            }
            return *link.get();
        }

        void save() {
            detail::save_state(stepper(), states.draft());
            const detail::Progress progress = progress_of(&stepper());
            if (std::exchange(resets, progress.resets) != progress.resets) {
                states.clear();  // those were another level's
            }
            states.add(stepper().totals().substeps,
                       {1 / progress.substep_hz, copy_rules(), rules_bytes});
        }
    };

    History(Stepper& physics, Elapsed length, CopyRules copy_rules, std::size_t rules_bytes) {
        const double seconds = detail::is_endless(length) ? detail::unbounded : length.seconds();
        detail::Range{1e-9, detail::unbounded, "seconds"}.require("the history's length", seconds);
        kept_ = std::make_unique<Kept>(Kept{detail::States(seconds),
                                            detail::Backstage::link_to(physics),
                                            std::move(copy_rules), rules_bytes});
        kept_->save();
        kept_->watch = physics.watch([kept = kept_.get()] { kept->save(); });
    }

    /// The stepper, with its present state held. A reset or a Checkpoint may have moved it.
    Stepper& between_frames(const std::string& call) {
        Stepper& physics = kept_->stepper();
        if (detail::Backstage::phase_of(physics) != detail::Phase::between_frames) {
            detail::fail_misuse("fixstep: " + call +
                                " was called during a substep; call it between frames");
        }
        if (progress_of(&physics).resets != kept_->resets ||
            !kept_->states.holds(physics.totals().substeps)) {
            kept_->save();
        }
        return physics;
    }

    std::unique_ptr<Kept> kept_;
};

}  // namespace fixstep
