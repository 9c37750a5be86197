#pragma once

#include <algorithm>
#include <functional>
#include <string>
#include <utility>

#include <fixstep/history/detail/state.hpp>
#include <fixstep/history/detail/states.hpp>

namespace fixstep::detail {

/// The work of a History. It never moves, so its watch can point to it.
class Keeper {
public:
    /// Returns a function that puts the game's struct back as it is now.
    using CopyRules = std::function<std::function<void()>()>;

    Keeper(Stepper& physics, double seconds, CopyRules copy_rules, std::size_t rules_bytes)
        : states(seconds),
          link_(physics),
          copy_rules_(std::move(copy_rules)),
          rules_bytes_(rules_bytes) {
        save();
        watch_ = physics.watch([this] { save(); });
    }

    [[nodiscard]] Stepper& stepper() const {
        Stepper* physics = link_.get();
        if (physics == nullptr) {
            fail_misuse(
                "fixstep: this History's stepper is gone, or was replaced; make a new History");
        }
        return *physics;
    }

    /// The stepper, with its present state held. A reset or a Checkpoint may have moved it.
    Stepper& between_frames(const char* call) {
        Stepper& physics = stepper();
        if (Backstage::phase_of(physics) != Backstage::Phase::between_frames) {
            fail_misuse(std::string("fixstep: ") + call +
                        " was called during a substep; call it between frames");
        }
        require_not_busy(physics, "restored");
        if (progress_of(&physics).resets != resets_ || !states.holds(physics.totals().substeps)) {
            save();
        }
        return physics;
    }

    void go_to(std::uint64_t index) {
        Stepper& physics = stepper();
        if (!states.holds(index)) {
            fail_argument("fixstep: substep " + std::to_string(index) +
                          " isn't in the history, which holds " + std::to_string(states.oldest()) +
                          " to " + std::to_string(states.newest()));
        }
        restore_state(physics, states.image_at(index));
        resets_ = progress_of(&physics).resets;
        if (const auto& put_back = states.extras_at(index).put_back) {
            put_back();
        }
    }

    // The picture shows a moment of the last substep. That moment runs backwards, and each time it
    // passes the start of the substep, the world goes back a state.
    Frame rewind(Elapsed elapsed) {
        Stepper& physics = between_frames("rewind");
        const std::uint64_t from = physics.totals().substeps;
        const double back = elapsed.seconds() * physics.time_scale();
        if (back == 0 || from == states.oldest()) {
            return {0, physics.alpha()};
        }
        const auto length_of = [&](std::uint64_t index) { return states.extras_at(index).length; };
        const auto cap = static_cast<std::uint64_t>(physics.settings().max_substeps);
        std::uint64_t index = from;
        double moment = physics.alpha() * length_of(index) - back;
        while (moment < -1e-4 * length_of(index) && index > states.oldest() && from - index < cap) {
            moment += length_of(--index);
        }
        if (index != from) {
            go_to(index);
        }
        const bool is_oldest = index == states.oldest();
        const double alpha = is_oldest ? 1 : std::clamp(moment / length_of(index), 0.0, 1.0);
        Backstage::stand_at(Backstage::time_of(physics), {alpha, is_oldest});
        return {static_cast<int>(from - index), alpha};
    }

    States states;

private:
    void save() {
        Stepper& physics = stepper();
        save_state(physics, states.draft());
        const Progress progress = progress_of(&physics);
        if (std::exchange(resets_, progress.resets) != progress.resets) {
            states.clear();  // those were another level's
        }
        const double hz =
            progress.substep_hz > 0 ? progress.substep_hz : physics.settings().substep_hz;
        states.add(physics.totals().substeps,
                   {1 / hz, copy_rules_ ? copy_rules_() : nullptr, rules_bytes_});
    }

    Backstage::Link<Stepper> link_;
    CopyRules copy_rules_;
    std::size_t rules_bytes_;
    std::uint64_t resets_ = 0;
    Watch watch_;
};

}  // namespace fixstep::detail
