#pragma once

#include <type_traits>

#include <fixstep/detail/callback.hpp>
#include <fixstep/detail/finally.hpp>
#include <fixstep/frame.hpp>
#include <fixstep/settings.hpp>
#include <fixstep/stepping/detail/loop.hpp>
#include <fixstep/stepping/detail/rider.hpp>
#include <fixstep/stepping/detail/timestep.hpp>

namespace fixstep::detail {

/// All that a Stepper holds: a loop, and the Engine that steps its version of Box2D.
template <class Engine>
struct SimulationOf : Loop {
    template <class World>
    SimulationOf(World& world, Settings settings) : Loop(Timestep(settings)), engine(world) {}

    /// One frame, of an Elapsed or an Exactly. There is one `after`, or none.
    template <class Amount, class Before, class... After>
    Frame run_frame(Amount amount, Before& before, After&... after) {
        static_assert(std::is_void_v<std::invoke_result_t<Before&, Substep&>>,
                      "`before` must return void; only `after` can return a fixstep::Flow");
        return run(
            amount, [&] { engine.begin_frame(time); },
            [&](Substep substep) { this->run_substep(substep, before); },
            [&](Substep substep) { return this->run_after(substep, after...); });
    }

    Engine engine;

private:
    // A callback that replaces the stepper closes the loop. The world may then be gone too.

    template <class Before>
    void run_substep(Substep substep, Before& before) {
        engine.begin_substep();
        bool has_stepped = false;
        const Finally if_thrown([&] {
            if (!has_stepped && !is_closed()) {
                engine.cancel_substep();
            }
        });
        before(substep);
        tell(&Rider::prepare_world_step);
        if (!is_closed()) {
            engine.step(substep, time.settings());
            has_stepped = true;
        }
    }

    template <class After>
    Flow run_after(Substep substep, After& after) {
        const Finally end([this] {
            if (!is_closed()) {
                engine.end_after();
            }
        });
        return call_for_flow(after, substep);
    }

    static Flow run_after(Substep /*substep*/) { return Flow::proceed; }
};

}  // namespace fixstep::detail
