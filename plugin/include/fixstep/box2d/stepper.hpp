#pragma once

#include <chrono>
#include <stdexcept>
#include <type_traits>
#include <utility>
#include <vector>

#include <fixstep/accumulator.hpp>
#include <fixstep/box2d/detail/force_store.hpp>
#include <fixstep/box2d/detail/pose_store.hpp>
#include <fixstep/box2d/detail/sensor_sweep.hpp>
#include <fixstep/pose.hpp>

namespace fixstep {

/// Runs a b2World in equal substeps, and says where to draw its bodies.
///
/// The game keeps its world, its contact listener and every userData. The world must outlive each
/// call of step(), and have one Stepper at a time; the destructor never touches it. For a new
/// world, assign a new Stepper between frames.
///
/// A callback may create, destroy, move and push bodies, and use every member but step().
class Stepper {
public:
    /// Throws std::invalid_argument for a setting out of range.
    explicit Stepper(b2World& world, Settings settings = {})
        : world_(&world), accumulator_(settings) {}

    Stepper(const Stepper&) = delete;
    Stepper& operator=(const Stepper&) = delete;
    Stepper(Stepper&&) = default;
    Stepper& operator=(Stepper&&) = default;
    ~Stepper() = default;

    /// Call once a frame, in place of b2World::Step. Forces applied since the last call act on
    /// every substep of this frame or, if it has none, of the next frame that has one.
    /// Throws std::logic_error inside another step() or on a locked world.
    Frame step(Elapsed elapsed) {
        return step(elapsed, [](Substep) {});
    }

    /// `before(Substep)` runs ahead of each b2World::Step. Its forces act for that substep.
    template <class Before>
    Frame step(Elapsed elapsed, Before&& before) {
        return run(elapsed, before, [](Substep) { return Flow::proceed; });
    }

    /// `after(Substep)` runs behind each b2World::Step, and returns void or Flow. Its forces act
    /// for the next substep. If a callback throws, finished substeps stand.
    template <class Before, class After>
    Frame step(Elapsed elapsed, Before&& before, After&& after) {
        return run(elapsed, before, [&](Substep substep) { return run_after(after, substep); });
    }

    /// The body between its last two substeps, so up to one substep behind. A new body, and a
    /// position or an angle that the game has set since, are given as they are.
    [[nodiscard]] Pose draw_pose(const b2Body& body) const {
        const detail::Motion* motion = poses_.find(body);
        return motion != nullptr ? detail::pose_during(*motion, body, alpha())
                                 : detail::pose_of(body);
    }

    /// For `after`: the sensors that `fixture` passed right through in this substep, in the order
    /// that it met them. Box2D's contact listener reports all others, and none of these.
    [[nodiscard]] std::vector<b2Fixture*> crossed_sensors(const b2Fixture& fixture) const {
        return detail::crossed_sensors(fixture, poses_);
    }

    /// For a new level: as Accumulator::reset, and forgets poses and forces too.
    void reset() {
        accumulator_.reset();
        poses_.clear();
        frame_forces_.clear();
        after_forces_.clear();
    }

    // These are as in Accumulator.
    [[nodiscard]] double alpha() const { return accumulator_.alpha(); }
    [[nodiscard]] std::chrono::nanoseconds waiting() const { return accumulator_.waiting(); }
    [[nodiscard]] Totals totals() const { return accumulator_.totals(); }
    void set_time_scale(double scale) { accumulator_.set_time_scale(scale); }
    [[nodiscard]] double time_scale() const { return accumulator_.time_scale(); }
    void queue_substep() { accumulator_.queue_substep(); }
    void set_settings(Settings settings) { accumulator_.set_settings(settings); }
    [[nodiscard]] Settings settings() const { return accumulator_.settings(); }
    void set_clock(Clock clock) { accumulator_.set_clock(std::move(clock)); }

private:
    template <class Before, class After>
    Frame run(Elapsed elapsed, Before& before, After after) {
        static_assert(std::is_void_v<std::invoke_result_t<Before&, Substep&>>,
                      "`before` must return void; only `after` can return a fixstep::Flow");
        accumulator_.require_between_frames();
        if (world_->IsLocked()) {
            throw std::logic_error(
                "fixstep: step was called on a locked world: from a Box2D listener, or after one "
                "threw");
        }

        // Forces held from frames with no substep compete with this frame's. Spent ones don't,
        // nor do those from a pause.
        const bool paused = time_scale() == 0;
        if (frame_forces_spent_ || paused) {
            frame_forces_.clear();
        }
        frame_forces_.lift(*world_);
        frame_forces_spent_ = paused;

        return accumulator_.run(
            elapsed, [&](Substep substep) { run_substep(before, substep); }, after);
    }

    template <class Before>
    void run_substep(Before& before, Substep substep) {
        after_forces_.apply(*world_);
        frame_forces_.apply(*world_);
        try {
            before(substep);
        } catch (...) {
            world_->ClearForces();  // the next frame starts this substep again
            throw;
        }

        step_world(substep.dt);
        after_forces_.clear();
        frame_forces_spent_ = true;
    }

    /// Forces are cleared in the pass that stores poses, so Box2D's own pass is off meanwhile.
    void step_world(float dt) {
        const bool auto_clear = world_->GetAutoClearForces();
        poses_.before_step(*world_);
        world_->SetAutoClearForces(false);
        try {
            world_->Step(dt, settings().velocity_iterations, settings().position_iterations);
        } catch (...) {
            world_->SetAutoClearForces(auto_clear);
            throw;
        }
        world_->SetAutoClearForces(auto_clear);
        poses_.after_step([](b2Body& body) { detail::clear_force(body); });
    }

    /// Lifts what `after` applies, or the next frame would take it for one of its own forces.
    template <class After>
    Flow run_after(After& after, Substep substep) {
        try {
            const Flow flow = detail::call_for_flow(after, substep);
            after_forces_.lift(*world_);
            return flow;
        } catch (...) {
            after_forces_.lift(*world_);
            throw;
        }
    }

    b2World* world_;
    Accumulator accumulator_;
    detail::PoseStore poses_;
    detail::ForceStore frame_forces_{detail::Mark::frame_force};  // applied outside step()
    detail::ForceStore after_forces_{detail::Mark::after_force};  // applied in `after`
    bool frame_forces_spent_ = false;
};

}  // namespace fixstep
