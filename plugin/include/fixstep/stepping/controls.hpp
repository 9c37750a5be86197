#pragma once

#include <chrono>
#include <cstddef>
#include <functional>
#include <memory>
#include <type_traits>
#include <utility>

#include <fixstep/accumulator.hpp>
#include <fixstep/clock.hpp>
#include <fixstep/elapsed.hpp>
#include <fixstep/frame.hpp>
#include <fixstep/settings.hpp>
#include <fixstep/stepping/detail/cues.hpp>
#include <fixstep/stepping/detail/handle.hpp>
#include <fixstep/stepping/detail/phase.hpp>
#include <fixstep/stepping/detail/progress.hpp>
#include <fixstep/stepping/detail/watchers.hpp>

namespace fixstep::detail {

/// The calls that every Stepper has for time, and its one private way into the Accumulator.
///
/// A Stepper supplies the engine's part: begin_frame(), run_substep(before, substep),
/// run_after(after, substep) and forget().
template <class Stepper>
class Controls : private Handle {
public:
    /// Call once a frame, in place of Box2D's step. The forces of this frame act on each of its
    /// substeps. If it has none, they wait for the next frame that has one.
    /// Throws std::logic_error inside another step().
    Frame step(Elapsed elapsed) {
        return step(elapsed, [](Substep) {});
    }

    /// `before(Substep)` runs before each step of the world. Its forces act for that substep.
    template <class Before>
    Frame step(Elapsed elapsed, Before&& before) {
        return run(elapsed, before, [](Substep) { return Flow::proceed; });
    }

    /// `after(Substep)` runs after each step of the world, and returns void or Flow. Its forces
    /// act for the next substep. If a callback throws, finished substeps stand.
    template <class Before, class After>
    Frame step(Elapsed elapsed, Before&& before, After&& after) {
        return run(elapsed, before,
                   [&](Substep substep) { return stepper().run_after(after, substep); });
    }

    /// Runs exactly `count` substeps now, as one frame: to settle a level, on a server, or in a
    /// test. It works while paused, has no cap, and leaves the waiting time as it is.
    Frame run_substeps(int count) {
        return run_substeps(count, [](Substep) {});
    }

    template <class Before>
    Frame run_substeps(int count, Before&& before) {
        return run(Accumulator::Exactly(count), before, [](Substep) { return Flow::proceed; });
    }

    template <class Before, class After>
    Frame run_substeps(int count, Before&& before, After&& after) {
        return run(Accumulator::Exactly(count), before,
                   [&](Substep substep) { return stepper().run_after(after, substep); });
    }

    /// Assign `{}` to end it early. It can be copied, and the watch lives as long as any copy.
    using Watch = std::shared_ptr<const void>;

    /// While the result lives, `look()` runs after each substep and its `after`. One that is made
    /// in a callback starts with the next substep. One that outlives its stepper, or whose stepper
    /// is replaced, does nothing.
    ///
    ///     const auto watch = physics.watch([&] { record(fixstep::checksum(world)); });
    [[nodiscard]] Watch watch(std::function<void()> look) { return watchers_.add(std::move(look)); }

    /// For a new level: as Accumulator::reset, and forgets poses and forces too.
    void reset() {
        accumulator_.reset();
        stepper().forget();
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

protected:
    explicit Controls(Settings settings) : accumulator_(settings) {}

    /// Seconds.
    [[nodiscard]] float substep_length() const {
        return static_cast<float>(1 / settings().substep_hz);
    }

    [[nodiscard]] bool in_step() const { return accumulator_.phase() != Phase::between_frames; }

private:
    friend Progress progress_of(const Controls* self) { return progress_of(&self->accumulator_); }
    friend bool take_from_replay(Controls* self, const Settings& settings) {
        return take_from_replay(&self->accumulator_, settings);
    }

    friend struct Backstage;

    Stepper& stepper() { return static_cast<Stepper&>(*this); }

    template <class Amount, class Before, class After>
    Frame run(Amount amount, Before& before, After after) {
        static_assert(std::is_void_v<std::invoke_result_t<Before&, Substep&>>,
                      "`before` must return void; only `after` can return a fixstep::Flow");
        accumulator_.require_between_frames();
        watchers_.call();  // for a substep whose `after` threw
        stepper().begin_frame();
        const auto work = [&](Substep substep) {
            cues_.prepare.call_all();
            cues_.start.call_all();
            const std::size_t watching = watchers_.count();
            stepper().run_substep(before, substep);
            watchers_.owe(watching);
        };
        return accumulator_.run(amount, work, [&](Substep substep) {
            const Flow flow = after(substep);
            watchers_.call();
            return flow;
        });
    }

    Accumulator accumulator_;
    Watchers watchers_;
    Cues cues_;
};

}  // namespace fixstep::detail
