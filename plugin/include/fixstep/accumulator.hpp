#pragma once

#include <memory>

#include <fixstep/detail/base/callback.hpp>
#include <fixstep/detail/loop/loop.hpp>
#include <fixstep/elapsed.hpp>
#include <fixstep/frame.hpp>
#include <fixstep/settings.hpp>
#include <fixstep/time_controls.hpp>

namespace fixstep {

/// Frame times in, equal substeps out, for any simulation. For Box2D, use Stepper.
///
/// A callback may use every member but advance() and run_substeps(). alpha(), set_time_scale() and
/// the other controls are in time_controls.hpp.
///
///     fixstep::Accumulator time;
///     time.advance(elapsed, [&](fixstep::Substep s) { update(s.dt); });  // each frame
class Accumulator : public detail::TimeControls {
public:
    /// Throws std::invalid_argument for a setting out of range.
    explicit Accumulator(Settings settings = {});

    Accumulator(const Accumulator& other);
    Accumulator& operator=(const Accumulator& other);
    ~Accumulator() = default;

    /// Calls `on_substep(Substep)`, which returns void or Flow, for each substep that is due.
    /// If it throws, finished substeps stand and the frame's other time waits for the next frame.
    /// Throws std::logic_error when called from its own callback.
    template <class OnSubstep>
    Frame advance(Elapsed elapsed, OnSubstep&& on_substep) {
        return run(elapsed, on_substep);
    }

    /// Runs exactly `count` substeps now, even while paused, unless one returns Flow::stop. There
    /// is no cap, and the waiting time stays as it is. Throws std::invalid_argument if negative.
    template <class OnSubstep>
    Frame run_substeps(int count, OnSubstep&& on_substep) {
        return run(detail::Exactly(count), on_substep);
    }
    Frame run_substeps(int count) {
        return run_substeps(count, [](Substep) {});
    }

    /// For a new level: forgets the waiting time, and starts the index and the totals from 0.
    /// Keeps the settings and the time scale.
    void reset() { loop_of(*this)->reset(); }

private:
    template <class Amount, class OnSubstep>
    Frame run(Amount amount, OnSubstep& on_substep) {
        const std::shared_ptr<detail::Loop> loop = loop_of(*this);  // a callback may replace it
        const auto work = [&](Substep substep) {
            const Flow flow = detail::call_for_flow(on_substep, substep);
            return loop->is_closed() ? Flow::stop : flow;
        };
        return loop->run(
            amount, [] {}, work);
    }
};

}  // namespace fixstep
