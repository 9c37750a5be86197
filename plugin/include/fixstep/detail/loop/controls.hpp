#pragma once

#include <functional>
#include <memory>
#include <utility>

#include <fixstep/detail/loop/loop.hpp>
#include <fixstep/elapsed.hpp>
#include <fixstep/frame.hpp>
#include <fixstep/time_controls.hpp>

namespace fixstep::detail {

/// The calls that run a Stepper, which are the same for every Box2D.
template <class Simulation>
class Controls : public TimeControls {
public:
    /// Call once a frame. `update(Substep)` is the game's whole update, and returns void or Flow.
    /// It runs once for each substep that is due, and everything in it is as in a plain loop.
    template <class Update>
    Frame update(Elapsed elapsed, Update&& update) {
        const auto physics = simulation_of(*this);  // the update may replace this stepper
        return physics->run_frame(
            elapsed, [&](Substep substep) { return physics->run_update(substep, update); });
    }

    /// Call it in that update, in place of Box2D's step. Its numbers come from the settings.
    /// Between frames it is a substep of its own. Throws std::logic_error in a callback of step(),
    /// in a watch and in a listener.
    void step_world() { simulation_of(*this)->step_world(); }

    /// In place of update(), for a world with no logic. The forces of this frame act on each of its
    /// substeps, but a sudden, strong one acts once. If it has none, they wait for the next frame
    /// that has one. Throws std::logic_error inside another step().
    Frame step(Elapsed elapsed) {
        return step(elapsed, [](Substep) {});
    }

    /// `before(Substep)` runs before each step of the world. Its forces act for that substep.
    template <class Before>
    Frame step(Elapsed elapsed, Before&& before) {
        return run_callbacks(elapsed, before);
    }

    /// `after(Substep)` runs after each step of the world, and returns void or Flow. Its forces
    /// act for the next substep. If a callback throws, finished substeps stand.
    template <class Before, class After>
    Frame step(Elapsed elapsed, Before&& before, After&& after) {
        return run_callbacks(elapsed, before, after);
    }

    /// Runs exactly `count` substeps now, as one frame: to settle a level, on a server, or in a
    /// test. It works while paused, has no cap, and leaves the waiting time as it is.
    Frame run_substeps(int count) {
        return run_substeps(count, [](Substep) {});
    }

    template <class Before>
    Frame run_substeps(int count, Before&& before) {
        return run_callbacks(Exactly(count), before);
    }

    template <class Before, class After>
    Frame run_substeps(int count, Before&& before, After&& after) {
        return run_callbacks(Exactly(count), before, after);
    }

    /// Assign `{}` to end it early. It can be copied, and the watch lives as long as any copy.
    using Watch = std::shared_ptr<const void>;

    /// While the result lives, `look()` runs after each substep, when the game's code has returned.
    /// One that is made in a callback starts with the next substep. One that outlives its stepper,
    /// or whose stepper is replaced, does nothing.
    ///
    ///     const auto watch = physics.watch([&] { record(fixstep::checksum(world)); });
    [[nodiscard]] Watch watch(std::function<void()> look) {
        return simulation().watch(std::move(look));
    }

    /// For a new level: as Accumulator::reset, and forgets poses and forces too.
    void reset() {
        simulation().reset();
        engine().forget();
    }

protected:
    explicit Controls(std::shared_ptr<Simulation> made) : TimeControls(std::move(made)) {}

    [[nodiscard]] Simulation& simulation() const {
        return static_cast<Simulation&>(*loop_of(*this));
    }
    [[nodiscard]] auto& engine() const { return simulation().engine; }

    /// The seconds by which the next substep will probably step the world.
    [[nodiscard]] float next_step_length() const {
        return static_cast<float>(simulation().steps_in_last_substep() / settings().substep_hz);
    }

    /// How far along that step the present is. A body that has just bounced would be inside its
    /// wall below 0, where smoothing can take alpha.
    [[nodiscard]] float share_of_next_step() const {
        return alpha() > 0 ? static_cast<float>(alpha()) : 0;
    }

private:
    template <class Amount, class... Callbacks>
    Frame run_callbacks(Amount amount, Callbacks&... callbacks) {
        const auto physics = simulation_of(*this);  // a callback may replace this stepper
        return physics->run_frame(
            amount, [&](Substep substep) { return physics->run_callbacks(substep, callbacks...); });
    }

    friend std::shared_ptr<Simulation> simulation_of(const Controls& self) {
        return std::static_pointer_cast<Simulation>(loop_of(self));
    }
};

}  // namespace fixstep::detail
