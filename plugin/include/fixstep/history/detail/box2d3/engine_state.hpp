#pragma once

// What a checkpoint needs of Box2D 3. It uses Box2D's own snapshot.

#include <cstddef>
#include <tuple>

#include <fixstep/box2d3/detail/engine.hpp>
#include <fixstep/detail/fail.hpp>
#include <fixstep/history/detail/box2d3/user_data.hpp>
#include <fixstep/history/detail/image.hpp>
#include <fixstep/history/detail/image_reader.hpp>
#include <fixstep/history/detail/image_writer.hpp>
#include <fixstep/stepping/detail/outside_forces.hpp>
#include <fixstep/stepping/detail/phase.hpp>

namespace fixstep::detail::engine {

#ifdef B2_VERSION_MAJOR
inline auto& get_snapshot = b2World_GetSnapshot;
inline auto& restore_snapshot = b2World_RestoreFromSnapshot;
#else
inline auto& get_snapshot = b2World_Snapshot;
inline auto& restore_snapshot = b2World_Restore;
#endif

/// Box2D would accept another world's snapshot.
struct WorldName {
    b2WorldId id{};

    bool operator==(WorldName other) const {
        return id.index1 == other.id.index1 && id.generation == other.id.generation;
    }
};

inline WorldName name_of(const box2d3::Engine& engine) {
    if (!b2World_IsValid(engine.world)) {
        fail_misuse("fixstep: a world that is destroyed can't be saved or restored");
    }
    return {engine.world};
}

/// Box2D writes nothing if the room is too small, but it says how much it needs.
inline void save_snapshot(b2WorldId world, Image::Part& part) {
    const auto room = static_cast<int>(part.room());
    unsigned char* const all_of_it = room > 0 ? part.resize(part.room()) : nullptr;
    const int needed = get_snapshot(world, all_of_it, room);
    if (needed <= 0) {
        fail_misuse("fixstep: a checkpoint was saved from inside Box2D's step; save it in `after`");
    }
    unsigned char* const bytes = part.resize(static_cast<std::size_t>(needed));
    if (needed > room) {
        get_snapshot(world, bytes, needed);
    }
}

inline auto fields_of(box2d3::Engine& engine) {
    return std::tuple_cat(engine.poses.fields(), engine.forces.fields());
}

inline void save(box2d3::Engine& engine, ImageWriter& out) {
    const b2WorldId world = engine.world;
    save_snapshot(world, out.next_part());
    std::apply(out, fields_of(engine));

    box2d3::UserData user_data;
    engine.poses.for_each_body(world, [&](b2BodyId body) { user_data.add(body); });
    std::apply(out, user_data.fields());
}

inline void restore(box2d3::Engine& engine, ImageReader& in, Phase saved_in, Phase now) {
    const b2WorldId world = engine.world;
    const Image::Part& snapshot = in.next_part();
    if (!restore_snapshot(world, snapshot.data(), static_cast<int>(snapshot.size))) {
        fail_misuse("fixstep: Box2D refused to restore; don't call it from inside Box2D's step");
    }
    std::apply(in, fields_of(engine));

    box2d3::UserData user_data;
    std::apply(in, user_data.fields());
    user_data.put_back();

    engine.sweep.begin_step();
    if (saved_in == Phase::before) {
        engine.forces.take_back();  // that substep starts again
    }
    if (now == Phase::after) {
        engine.forces.begin_frame(false);  // the rest of this frame stands for the next
    }
}

inline OutsideForces outside_forces_of(const box2d3::Engine& engine, Phase /*now*/) {
    return engine.forces.outside_forces();
}

inline void set_outside_forces(box2d3::Engine& engine, const OutsideForces& forces) {
    engine.forces.set_outside_forces(forces);
}

}  // namespace fixstep::detail::engine
