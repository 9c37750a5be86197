#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <utility>

#include <fixstep/box2d.hpp>
#include <fixstep/detail/fail.hpp>
#include <fixstep/history/detail/saved_game.hpp>
#include <fixstep/history/detail/saved_world.hpp>
#include <fixstep/history/detail/timeline.hpp>
#include <fixstep/keep/detail/visits.hpp>
#include <fixstep/stepping/detail/loop.hpp>
#include <fixstep/stepping/detail/moment.hpp>
#include <fixstep/stepping/detail/phase.hpp>
#include <fixstep/stepping/detail/rider.hpp>

namespace fixstep::detail {

/// The rider that keeps a Timeline up with a stepper.
class Past final : public Rider {
public:
    Past(const std::shared_ptr<Simulation>& physics, double seconds, KeepFunction state)
        : timeline(seconds), simulation_(physics), state_(std::move(state)) {
        save_anywhere();
    }

    [[nodiscard]] std::shared_ptr<Simulation> simulation() const {
        if (!has_stepper()) {
            fail_misuse("fixstep: this History's stepper is gone, or was replaced");
        }
        return simulation_.lock();
    }

    /// The present index, if the game has left the states behind. Then it is all that can be gone
    /// to.
    [[nodiscard]] std::optional<std::uint64_t> new_start() const {
        if (!has_stepper() || timeline.present() != Present::elsewhere) {
            return std::nullopt;
        }
        return simulation()->moment().index;
    }

    /// Starts again from the present, if it has to. Between frames, the present is then held.
    void catch_up() {
        const bool was_missed = timeline.present() == Present::next &&
                                simulation()->time.phase() == Phase::between_frames;
        if (was_missed || timeline.present() == Present::elsewhere) {
            save_anywhere();
        }
    }

    void go_to(std::uint64_t index) {
        const auto game = timeline.states.extras_at(index).game;
        restore_state(*simulation(), timeline.states.image_at(index), *game, true);
    }

    void begin_substep(Loop& /*loop*/) override {
        if (timeline.present() != Present::held) {
            save(Phase::between_frames, false);  // this substep has put no force on a body yet
        }
        timeline.begin_substep(engine::outside_forces_of(simulation()->engine, Phase::before));
    }

    void end_substep(Loop& /*loop*/) override { timeline.end_substep(); }

    void after_substep(Loop& loop) override {
        if (timeline.present() == Present::next) {
            save(loop.time.phase(), false);
        }
    }

    void follow_reset(Loop& /*loop*/) override { timeline.follow_reset(); }
    void follow_restore(Loop& loop) override { timeline.follow_restore(loop.moment()); }

    Timeline timeline;

private:
    using Present = Timeline::Present;

    [[nodiscard]] bool has_stepper() const {
        const auto physics = simulation_.lock();
        return physics && !physics->is_closed();
    }

    /// For a call of the game's, which may come from a callback.
    void save_anywhere() {
        const Phase phase = simulation()->time.phase();
        save(phase, phase != Phase::between_frames);
    }

    void save(Phase phase, bool is_midway) {
        const auto physics = simulation();
        Moment now = physics->moment();
        now.is_midway = false;
        save_world_state(*physics, now, phase, timeline.states.draft());
        now.is_midway = is_midway;
        timeline.add(now, 1 / physics->time.running_hz(),
                     std::make_shared<const SavedGame>(state_, visits_));
    }

    std::weak_ptr<Simulation> simulation_;
    KeepFunction state_;
    Visits visits_;
};

}  // namespace fixstep::detail
