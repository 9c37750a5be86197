#pragma once

#include <chrono>

#include <fixstep/detail/base/cxx17.hpp>

namespace fixstep {

/// How an Accumulator or a Stepper cuts time. Both throw std::invalid_argument for a value out of
/// range.
///
///     fixstep::Settings settings;
///     settings.substep_hz = 120;
///     fixstep::Stepper physics(world, settings);
struct Settings {
    /// Substeps a second, from 1 to 10,000. Box2D is tuned for 60.
    double substep_hz = 60;

    /// Most substeps in one frame, or 0 for automatic. That allows the substeps of 2/15 s of real
    /// time, and at least 8. So below 7.5 frames a second the game slows down, instead of freezing
    /// while it catches up. After the eighth, none starts once they have taken 2/15 s.
    int max_substeps = 0;

    /// Passed to Box2D 2's b2World::Step, from 1 to 1,000. Box2D's manual suggests 8 and 3.
    int velocity_iterations = 8;
    int position_iterations = 3;

    /// Time past the cap that later frames catch up on. None by default, because catching up
    /// looks like fast-forward; a game that must keep up with music or a server wants some.
    std::chrono::nanoseconds max_backlog{0};

    /// Real time after which a frame starts no further substep; 0 for no limit. Off by default,
    /// because under vsync it costs game speed.
    std::chrono::nanoseconds time_budget{0};

    /// Takes timer noise out of frame times that follow a display's refresh, so that a game on a
    /// 60 Hz display has one substep in each frame. It acts only once it has seen noise. Alpha then
    /// strays up to 0.03 outside 0 to 1.
    bool smoothing = true;

    /// Box2D 3's `subStepCount`, from 1 to 1,000: how often its solver runs inside each substep.
    /// Its manual suggests 4. Box2D 2 has the two iteration counts instead.
    int solver_steps = 4;
};

}  // namespace fixstep
