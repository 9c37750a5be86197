#pragma once

#include <cstdint>
#include <optional>
#include <utility>

#include <fixstep/detail/fail.hpp>
#include <fixstep/history/detail/saved_world.hpp>
#include <fixstep/history/detail/timeline.hpp>
#include <fixstep/keep/detail/keeper.hpp>
#include <fixstep/stepping/controls.hpp>
#include <fixstep/stepping/detail/backstage.hpp>
#include <fixstep/stepping/detail/link.hpp>
#include <fixstep/stepping/detail/moment.hpp>
#include <fixstep/stepping/detail/phase.hpp>

namespace fixstep::detail {

/// Keeps a Timeline up with a stepper. It never moves, so its watches can point to it.
class Past {
public:
    Past(Stepper& physics, double seconds, KeepFunction state)
        : timeline(seconds), link_(Backstage::link_to(physics)), state_(std::move(state)) {
        save(Backstage::phase_of(physics));
        start_watch_ = Backstage::cues_of(physics).start.add([this] { begin_substep(); });
        end_watch_ = physics.watch([this] { end_substep(); });
    }
    Past(const Past&) = delete;
    Past& operator=(const Past&) = delete;
    ~Past() = default;

    [[nodiscard]] Stepper& stepper() const {
        if (link_.get() == nullptr) {
            fail_misuse("fixstep: this History's stepper is gone, or was replaced");
        }
        return *link_.get();
    }

    /// The present index, if the game has left the states behind. Then it is all that can be gone
    /// to.
    [[nodiscard]] std::optional<std::uint64_t> new_start() const {
        if (link_.get() == nullptr || present() != Timeline::Present::elsewhere) {
            return std::nullopt;
        }
        return stepper().totals().substeps;
    }

    /// Starts again from the present, if it has to. Between frames, the present is then held.
    void catch_up() {
        const Phase phase = Backstage::phase_of(stepper());
        const bool was_missed =
            present() == Timeline::Present::next && phase == Phase::between_frames;
        if (was_missed || present() == Timeline::Present::elsewhere) {
            save(phase);
        }
    }

    void go_to(std::uint64_t index) {
        Stepper& physics = stepper();
        const auto kept = timeline.states.extras_at(index).kept;
        restore_state(physics, timeline.states.image_at(index), kept.get(), true);
    }

    Timeline timeline;

private:
    [[nodiscard]] Timeline::Present present() const {
        return timeline.place_of(moment_of(stepper()), progress_of(&stepper()));
    }

    void begin_substep() {
        if (present() != Timeline::Present::held) {
            save(Phase::between_frames);  // this substep has put no force on a body yet
        }
        timeline.begin_substep(progress_of(&stepper()), engine::outside_forces_of(stepper()));
    }

    void end_substep() {
        if (present() == Timeline::Present::next) {
            save(Backstage::phase_of(stepper()));
        }
    }

    void save(Phase phase) {
        Stepper& physics = stepper();
        const Moment now = moment_of(physics);
        save_world_state(physics, {now.index, now.id, false, now.played}, phase,
                         timeline.states.draft());
        timeline.add(now, progress_of(&physics), keep_now(state_));
    }

    Link<Stepper> link_;
    KeepFunction state_;
    Stepper::Watch start_watch_;
    Stepper::Watch end_watch_;
};

}  // namespace fixstep::detail
