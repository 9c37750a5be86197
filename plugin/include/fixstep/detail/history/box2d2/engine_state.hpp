#pragma once

// What a checkpoint needs of Box2D 2. box2d3/engine_state.hpp has the same for Box2D 3.

#include <cstdint>
#include <random>
#include <tuple>

#include <fixstep/detail/base/fail.hpp>
#include <fixstep/detail/box2d2/body_internals.hpp>
#include <fixstep/detail/box2d2/engine.hpp>
#include <fixstep/detail/box2d2/next_body.hpp>
#include <fixstep/detail/forces/outside_forces.hpp>
#include <fixstep/detail/history/box2d2/block_layout.hpp>
#include <fixstep/detail/history/box2d2/parts.hpp>
#include <fixstep/detail/history/box2d2/world_image.hpp>
#include <fixstep/detail/history/box2d2/world_internals.hpp>
#include <fixstep/detail/history/image_reader.hpp>
#include <fixstep/detail/history/image_writer.hpp>
#include <fixstep/detail/history/part.hpp>
#include <fixstep/detail/loop/phase.hpp>

namespace fixstep::detail::engine {

/// A new world can have the address of an old one, and even the same chunks. So each gets a stamp.
struct WorldName {
    std::uintptr_t address = 0;
    int32 stamp = 0;

    bool operator==(WorldName other) const {
        return address == other.address && stamp == other.stamp;
    }
};

inline WorldName name_of(const Engine& engine) {
    static const bool is_known = has_layout(block_layout);
    if (!is_known) {
        fail_misuse(
            "fixstep: this Box2D's block allocator isn't that of 2.3.0 to 2.4.2, so its worlds "
            "can't be saved; link a Box2D that is unchanged");
    }
    b2World& world = engine.world;
    constexpr int32 least_stamp = 1 << 30;
    int32& stamp = insides_of(insides_of(world).stack).most_allocated;
    if (stamp < least_stamp) {
        stamp = least_stamp + static_cast<int32>(std::random_device()() % least_stamp);
    }
    return {reinterpret_cast<std::uintptr_t>(&world), stamp};
}

inline auto fields_of(Engine& engine) {
    return std::tuple_cat(engine.poses.fields(), engine.sweep.fields(),
                          engine.frame_forces.fields(), engine.after_forces.fields(),
                          std::tie(engine.timeline));
}

inline void save(Engine& engine, ImageWriter& out) {
    save_world(engine.world, out);
    std::apply(out, fields_of(engine));
}

/// The forces that a game had applied for its next frame come back only `with_frame_forces`.
inline void restore(Engine& engine, ImageReader& in, Phase saved_in, Phase now,
                    bool with_frame_forces) {
    b2World& world = engine.world;
    restore_world(world, in);
    std::apply(in, fields_of(engine));

    // What a force on a body means depends on the phase. In `before`, that substep starts again.
    if (saved_in == Phase::after) {
        engine.after_forces.lift(world);
    } else if (saved_in == Phase::before || !with_frame_forces) {
        world.ClearForces();
    }
    if (now == Phase::after) {
        engine.timeline.begin_frame(false);  // the rest of this frame stands for the next
        engine.frame_forces.lift(world, engine.timeline);
        engine.after_forces.apply(world);  // to be lifted with those that `after` still adds
        engine.after_forces.clear();
    }
}

/// Box2D 2 tells its listener at once, and keeps none.
inline void forget_events(Engine& /*engine*/) {}

inline std::uint64_t fingerprint_of(Engine& engine) {
    std::uint64_t sum = 0;
    for_each_part(engine.world, [&](const Part& part) { sum += part.fingerprint; });
    return sum;
}

inline bool has_outside_forces(const Engine& engine) {
    return !engine.frame_forces.is_empty();
}

/// Between frames, or as a substep is due.
inline OutsideForces outside_forces_of(const Engine& engine, Phase now) {
    const bool are_all_lifted = now != Phase::between_frames;
    if (are_all_lifted && engine.frame_forces.is_empty()) {
        return {engine.timeline, {}};
    }
    return {engine.timeline, engine.frame_forces.list(engine.world), engine.world.GetBodyCount()};
}

/// Hands out a rerun's forces. Make it as the rerun begins, so that it knows the old bodies.
class RerunForces {
public:
    explicit RerunForces(Engine& engine) {
        for (b2Body* body = engine.world.GetBodyList(); body != nullptr; body = next_body(*body)) {
            set_mark(*body, Mark::known_to_rerun, true);
        }
    }

    static void set(Engine& engine, const OutsideForces& forces) {
        engine.timeline = forces.timeline;
        engine.frame_forces.assign(engine.world, forces);
    }
};

}  // namespace fixstep::detail::engine
