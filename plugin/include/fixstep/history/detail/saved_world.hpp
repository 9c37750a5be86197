#pragma once

// Saves and restores a world with its stepper, on either engine.

#include <cstdint>
#include <string>

#include <fixstep/box2d/detail/version.hpp>
#include <fixstep/detail/fail.hpp>
#include <fixstep/history/detail/image.hpp>
#include <fixstep/history/detail/image_reader.hpp>
#include <fixstep/history/detail/image_writer.hpp>
#include <fixstep/settings.hpp>
#include <fixstep/stepping/detail/backstage.hpp>
#include <fixstep/stepping/detail/phase.hpp>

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
    std::uint64_t index;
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

/// Changes nothing if it throws.
inline void save_state(Stepper& physics, Image& image) {
    require_not_busy(physics, "saved");
    const StateHeading heading{engine::name_of(physics), physics.totals().substeps,
                               physics.settings(), Backstage::phase_of(physics)};
    ImageWriter out(image);
    out(heading);
    engine::save(physics, out);
}

/// Changes nothing if it throws.
inline void restore_state(Stepper& physics, const Image& image) {
    require_not_busy(physics, "restored");
    if (Backstage::phase_of(physics) == Phase::before) {
        fail_misuse(
            "fixstep: a state was restored in `before`, when its substep has begun; do it in "
            "`after`, or between frames");
    }
    ImageReader in(image);
    StateHeading heading{};
    in(heading);
    if (!(heading.world == engine::name_of(physics))) {
        fail_misuse(
            "fixstep: this state was saved from another world; it can go back only into that very "
            "world, and not into a new one in its place");
    }
    engine::restore(physics, in, heading.phase);
    Backstage::go_back(Backstage::time_of(physics), heading.index, heading.settings);
}

}  // namespace fixstep::detail
