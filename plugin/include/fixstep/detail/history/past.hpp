#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <utility>

#include <fixstep/box2d.hpp>
#include <fixstep/detail/base/fail.hpp>
#include <fixstep/detail/history/destructors/source.hpp>
#include <fixstep/detail/history/rerun.hpp>
#include <fixstep/detail/history/saved_game.hpp>
#include <fixstep/detail/history/saved_world.hpp>
#include <fixstep/detail/history/states.hpp>
#include <fixstep/detail/history/timeline.hpp>
#include <fixstep/detail/loop/loop.hpp>
#include <fixstep/detail/loop/moment.hpp>
#include <fixstep/detail/loop/phase.hpp>
#include <fixstep/detail/loop/rider.hpp>

namespace fixstep::detail {

/// For a rerun that begins now. It does nothing once the stepper is gone.
inline Rerun::SetForces force_setter_for(const std::shared_ptr<Simulation>& physics) {
    return [weak = std::weak_ptr(physics),
            setter = std::make_shared<engine::RerunForces>(physics->engine)](const auto& forces) {
        if (const auto alive = weak.lock();
            alive && !alive->is_closed() && !alive->may_have_lost_world()) {
            setter->set(alive->engine, forces);
        }
    };
}

/// The rider that keeps a Timeline up with a stepper.
class Past final : public Rider {
public:
    Past(const std::shared_ptr<Simulation>& physics, double seconds, KeepFunction state)
        : source_(kept_objects_of(physics), std::move(state), true),
          timeline_(seconds),
          simulation_(physics) {
        save_anywhere();
    }

    [[nodiscard]] std::shared_ptr<Simulation> simulation() const {
        if (!has_stepper()) {
            fail_misuse("fixstep: this History's stepper is gone, or was replaced");
        }
        return simulation_.lock();
    }

    [[nodiscard]] const States& states() const { return timeline_.states; }

    // If the game has left the states behind, the present is all that can be gone to.

    [[nodiscard]] std::uint64_t oldest() const {
        return is(Present::elsewhere) ? present() : states().oldest();
    }
    [[nodiscard]] std::uint64_t newest() const {
        return is(Present::elsewhere) || is(Present::next) ? present() : states().newest();
    }

    [[nodiscard]] std::size_t bytes() const { return states().bytes() + source_.bytes(); }

    void set_max_bytes(std::size_t bytes) {
        timeline_.states.set_max_bytes(bytes);
        trim();
    }

    /// Starts again from the present, if it has to. Between frames, the present is then held. What
    /// oldest() said stays true.
    void catch_up() {
        const bool is_between_frames = simulation()->time.phase() == Phase::between_frames;
        if (!simulation()->is_blocked() &&
            (is(Present::elsewhere) || (is(Present::next) && is_between_frames))) {
            save_anywhere();
        }
    }

    /// A game applies its forces anew in each frame, so none come back from between frames.
    void go_to(std::uint64_t index) {
        if (is(Present::next)) {  // in `after`
            if (index == present()) {
                return;
            }
            timeline_.states.cut_after(present() - 1);
        }
        const auto game = states().extras_at(index).game;
        restore_state(simulation(), source_,
                      {timeline_.states.image_at(index), *game, true, false});
    }

    /// The first substep from `index` on that came after a change between frames. It may be the one
    /// that comes next.
    [[nodiscard]] std::optional<std::uint64_t> first_change_from(std::uint64_t index) const {
        for (; index < present(); ++index) {
            if (states().extras_at(index + 1).inputs.follows_a_change) {
                return index;
            }
        }
        const bool is_changed =
            engine::fingerprint_of(simulation()->engine) != states().extras_at(index).fingerprint;
        return is_changed ? std::optional(index) : std::nullopt;
    }

    /// It rides along until the next call, which may pass null.
    void set_rerun(std::shared_ptr<Rerun> rerun) { rerun_ = std::move(rerun); }

    void begin_substep(Loop& loop) override {
        if (!is(Present::held)) {
            save(Phase::between_frames, false);  // this substep has put no force on a body yet
            trim();
        }
        auto& stepped = simulation()->engine;
        timeline_.begin_substep(engine::outside_forces_of(stepped, Phase::before),
                                engine::fingerprint_of(stepped), loop.time.settings());
    }

    void end_substep(Loop& /*loop*/) override { timeline_.end_substep(simulation()->kind()); }

    void after_substep(Loop& loop) override {
        if (is(Present::next) && !loop.may_have_lost_world()) {
            save(loop.time.phase(), false);
            trim();
        }
    }

    void follow_reset(Loop& /*loop*/) override { timeline_.follow_reset(); }
    void follow_restore(Loop& loop) override { timeline_.follow_restore(loop.moment()); }

private:
    using Present = Timeline::Present;

    [[nodiscard]] bool has_stepper() const {
        const auto physics = simulation_.lock();
        return physics && !physics->is_closed();
    }

    [[nodiscard]] bool is(Present kind) const {
        return has_stepper() && timeline_.present() == kind;
    }
    [[nodiscard]] std::uint64_t present() const { return simulation()->moment().index; }

    void trim() { timeline_.states.trim(source_.bytes()); }

    /// For a call of the game's, which may come from a callback.
    void save_anywhere() {
        const Phase phase = simulation()->time.phase();
        save(phase, phase != Phase::between_frames);
    }

    void save(Phase phase, bool is_midway) {
        const auto physics = simulation();
        Moment now = physics->moment();
        now.is_midway = false;
        States::Extras extras;
        extras.id = now.id;
        extras.game = save_game(*physics, source_);
        extras.fingerprint = engine::fingerprint_of(physics->engine);
        extras.settings = physics->time.settings();
        save_image(*physics, source_, now, phase, timeline_.states.draft());
        now.is_midway = is_midway;
        timeline_.add(now, 1 / physics->time.running_hz(), std::move(extras));
    }

    Source source_;  // first, so that it outlives the states
    Timeline timeline_;
    std::weak_ptr<Simulation> simulation_;
    std::shared_ptr<Rerun> rerun_;  // until it has finished
};

}  // namespace fixstep::detail
