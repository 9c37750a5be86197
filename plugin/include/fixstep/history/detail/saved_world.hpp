#pragma once

// Saves and restores a world with its stepper, on either engine.

#include <string>

#include <fixstep/accumulator.hpp>
#include <fixstep/box2d/detail/version.hpp>
#include <fixstep/detail/fail.hpp>
#include <fixstep/history/detail/image.hpp>
#include <fixstep/history/detail/image_reader.hpp>
#include <fixstep/history/detail/image_writer.hpp>
#include <fixstep/history/detail/restore_game.hpp>
#include <fixstep/keep/detail/kept_values.hpp>
#include <fixstep/settings.hpp>
#include <fixstep/stepping/controls.hpp>
#include <fixstep/stepping/detail/backstage.hpp>
#include <fixstep/stepping/detail/moment.hpp>
#include <fixstep/stepping/detail/phase.hpp>
#include <fixstep/stepping/detail/progress.hpp>

// clang-format off
#if FIXSTEP_BOX2D_VERSION == 24
#include <fixstep/box2d/detail/engine_state.hpp>
#elif FIXSTEP_BOX2D_VERSION == 31
#include "fixstep cannot go back exactly on Box2D 3.1, which has no snapshots. For history.hpp, use Box2D 3.2 or 2.4"
#else
#include <fixstep/box2d3/detail/engine_state.hpp>
#endif
// clang-format on

namespace fixstep::detail {

/// The first part of every image.
struct StateHeading {
    engine::WorldName world;
    Moment moment;
    Progress progress;
    Settings settings;
    Phase phase;
};

inline void require_not_busy(const Stepper& physics, const char* what) {
    if (Backstage::is_busy(physics)) {
        fail_misuse(
            std::string("fixstep: a state was ") + what +
            " from inside Box2D's step, or inside as_drawn; do it in `after`, or between frames");
    }
}

inline void require_restorable(const Stepper& physics) {
    require_not_busy(physics, "restored");
    if (Backstage::phase_of(physics) == Phase::before) {
        fail_misuse(
            "fixstep: a state was restored in `before`, when its substep has begun; do it in "
            "`after`, or between frames");
    }
}

inline Moment moment_of(Stepper& physics) {
    return Backstage::moment_of(Backstage::time_of(physics));
}

/// `phase` says what the forces on the bodies belong to. If it throws, `image` holds anything.
inline void save_world_state(Stepper& physics, Moment moment, Phase phase, Image& image) {
    require_not_busy(physics, "saved");
    ImageWriter out(image);
    out(StateHeading{engine::name_of(physics), moment, progress_of(&physics), physics.settings(),
                     phase});
    engine::save(physics, out);
}

/// The world first, and then the game's values, which may be null. A moment's id means something
/// only to the stepper that gave it. What it refuses changes nothing.
inline void restore_state(Stepper& physics, const Image& image, const KeptValues* kept,
                          bool is_same_stepper) {
    require_restorable(physics);
    ImageReader in(image);
    StateHeading heading{};
    in(heading);
    if (!(heading.world == engine::name_of(physics))) {
        fail_misuse(
            "fixstep: this state was saved from another world; it can go back only into that very "
            "world, and not into a new one in its place");
    }
    if (!is_same_stepper) {
        heading.moment.id = 0;
    }
    engine::restore(physics, in, heading.phase);
    Accumulator& time = Backstage::time_of(physics);
    Backstage::go_back(time, heading.moment, heading.settings);
    if (kept != nullptr) {
        restore_game(*kept, heading.progress, time);
    }
    Backstage::cues_of(physics).restore.call_all();
}

}  // namespace fixstep::detail
