#pragma once

// Saves and restores a world with its stepper, on either engine.

#include <memory>
#include <string>

#include <fixstep/detail/base/fail.hpp>
#include <fixstep/detail/box2d/version.hpp>
#include <fixstep/detail/history/destructors/source.hpp>
#include <fixstep/detail/history/image.hpp>
#include <fixstep/detail/history/image_reader.hpp>
#include <fixstep/detail/history/image_writer.hpp>
#include <fixstep/detail/history/saved_game.hpp>
#include <fixstep/detail/loop/moment.hpp>
#include <fixstep/detail/loop/phase.hpp>
#include <fixstep/detail/loop/take_physics.hpp>
#include <fixstep/settings.hpp>

// clang-format off
#if defined(b2_particleStride)
#include "fixstep cannot go back on LiquidFun, whose particles and allocators it cannot save. For history.hpp, use Box2D 2.4 or 3.2"
#elif FIXSTEP_BOX2D_VERSION < 30
#include <fixstep/detail/history/box2d2/engine_state.hpp>
#include <fixstep/detail/history/box2d2/stepped_world.hpp>
#elif FIXSTEP_BOX2D_VERSION == 31
#include "fixstep cannot go back exactly on Box2D 3.1, which has no snapshots. For history.hpp, use Box2D 3.2 or 2.4"
#else
#include <fixstep/detail/history/box2d3/engine_state.hpp>
#include <fixstep/detail/history/box2d3/stepped_world.hpp>
#endif
// clang-format on

namespace fixstep::detail {

/// The first part of every image.
struct StateHeading {
    engine::WorldName world;
    Moment moment;
    Settings settings;
    Phase phase;
};

inline void require_not_busy(const Simulation& physics, const char* what) {
    if (physics.engine.is_busy()) {
        fail_misuse(
            std::string("fixstep: a state was ") + what +
            " from inside Box2D's step, or inside as_drawn; do it in your update, in `after`, or "
            "between frames");
    }
}

inline void require_restorable(const Simulation& physics) {
    require_not_busy(physics, "restored");
    if (physics.time.phase() == Phase::before && !physics.is_in_update()) {
        fail_misuse(
            "fixstep: a state was restored in `before`, when its substep has begun; do it in "
            "`after`, or between frames");
    }
}

inline std::shared_ptr<KeptObjects> kept_objects_of(const std::shared_ptr<Simulation>& physics) {
    return kept_objects_of(*physics, std::make_unique<engine::SteppedWorld>(physics));
}

/// The first half of a save. It may change the world.
inline std::shared_ptr<const SavedGame> save_game(Simulation& physics, Source& source) {
    require_not_busy(physics, "saved");
    physics.require_unblocked();
    engine::name_of(physics.engine);  // it throws for a world that can't be saved
    physics.regain_world();
    return source.save();
}

/// The second half. `phase` says what the forces on the bodies belong to. If it throws, `image`
/// holds anything.
inline void save_image(Simulation& physics, Source& source, Moment moment, Phase phase,
                       Image& image) {
    ImageWriter out(image);
    out(StateHeading{engine::name_of(physics.engine), moment, physics.time.settings(), phase});
    engine::save(physics.engine, out);
    source.note_world(image);
}

/// A state, and how it is to come back.
struct StateToRestore {
    const Image& image;
    const SavedGame& game;
    bool is_same_stepper;  ///< A moment's id means something only to the stepper that gave it.
    bool with_frame_forces;
};

/// What it refuses changes nothing.
inline void restore_state(const std::shared_ptr<Simulation>& simulation, Source& source,
                          const StateToRestore& state) {
    Simulation& physics = *simulation;
    require_restorable(physics);
    ImageReader in(state.image);
    StateHeading heading{};
    in(heading);
    if (!(heading.world == engine::name_of(physics.engine))) {
        fail_misuse(
            "fixstep: this state was saved from another world; it can go back only into that very "
            "world, and not into a new one in its place");
    }
    if (!state.is_same_stepper) {
        heading.moment.id = 0;
    }
    const auto restore_world = [&] {
        const Phase now = physics.time.phase();
        if (now == Phase::after && engine::has_outside_forces(physics.engine)) {
            physics.time.put_off_the_rest();  // they were meant for the world that is left
        }
        engine::restore(physics.engine, in, heading.phase, now, state.with_frame_forces);
        Settings settings = physics.time.settings();
        take_physics(settings, heading.settings);
        physics.time.set_settings(settings);
        return heading.moment;
    };
    physics.regain_world();
    source.move_to(kept_objects_of(simulation));
    source.restore(state.game, state.image, physics, [&] { physics.restore(restore_world); });
}

}  // namespace fixstep::detail
