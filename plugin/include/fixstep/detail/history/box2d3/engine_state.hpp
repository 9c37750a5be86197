#pragma once

// What a checkpoint needs of Box2D 3. It uses Box2D's own snapshot.

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <tuple>
#include <vector>

#include <fixstep/detail/base/fail.hpp>
#include <fixstep/detail/box2d3/api.hpp>
#include <fixstep/detail/box2d3/body_index.hpp>
#include <fixstep/detail/box2d3/engine.hpp>
#include <fixstep/detail/forces/outside_forces.hpp>
#include <fixstep/detail/history/box2d3/parts.hpp>
#include <fixstep/detail/history/box2d3/user_data.hpp>
#include <fixstep/detail/history/image.hpp>
#include <fixstep/detail/history/image_reader.hpp>
#include <fixstep/detail/history/image_writer.hpp>
#include <fixstep/detail/history/part.hpp>
#include <fixstep/detail/history/small_blocks.hpp>
#include <fixstep/detail/loop/phase.hpp>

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
    fill_cache_of_small_blocks();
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
    return std::tuple_cat(engine.poses.fields(), engine.forces.fields(),
                          engine.events.touches.fields());
}

/// The world alone. `for_each_body(visit)` visits its bodies.
template <class ForEachBody>
void save_world(b2WorldId world, ForEachBody for_each_body, ImageWriter& out) {
    save_snapshot(world, out.next_part());
    box2d3::UserData user_data;
    for_each_body([&](b2BodyId body) { user_data.add(body); });
    std::apply(out, user_data.fields());
}

inline void restore_world(b2WorldId world, ImageReader& in) {
    const Image::Part& snapshot = in.next_part();
    if (!restore_snapshot(world, snapshot.data(), static_cast<int>(snapshot.size))) {
        fail_misuse("fixstep: Box2D refused to restore; don't call it from inside Box2D's step");
    }
    box2d3::UserData user_data;
    std::apply(in, user_data.fields());
    user_data.put_back();
}

inline void save(box2d3::Engine& engine, ImageWriter& out) {
    const auto for_each_body = [&](auto visit) { engine.poses.for_each_body(engine.world, visit); };
    save_world(engine.world, for_each_body, out);
    std::apply(out, fields_of(engine));
}

/// The forces that a game had applied for its next frame come back only `with_frame_forces`.
inline void restore(box2d3::Engine& engine, ImageReader& in, Phase saved_in, Phase now,
                    bool with_frame_forces) {
    restore_world(engine.world, in);
    std::apply(in, fields_of(engine));
    engine.events.touches.follow_restore(engine.world);
    engine.sweep.begin_step();
    if (saved_in == Phase::before) {
        engine.forces.take_back();  // that substep starts again
    }
    if (!with_frame_forces) {
        engine.forces.drop_newest();
    }
    if (now == Phase::after) {
        engine.forces.begin_frame(false);  // the rest of this frame stands for the next
    }
}

inline void forget_events(box2d3::Engine& engine) {
    engine.events.begin_frame(0);
}

inline std::uint64_t fingerprint_of(box2d3::Engine& engine) {
    const auto for_each_body = [&](auto visit) { engine.poses.for_each_body(engine.world, visit); };
    std::uint64_t sum = 0;
    for_each_part(engine.world, for_each_body, [&](const Part& part) { sum += part.fingerprint; });
    return sum;
}

inline bool has_outside_forces(const box2d3::Engine& engine) {
    return engine.forces.has_outside_forces();
}

inline OutsideForces outside_forces_of(const box2d3::Engine& engine, Phase /*now*/) {
    OutsideForces forces = engine.forces.outside_forces();
    forces.bodies_in_world = b2World_GetCounters(engine.world).bodyCount;
    return forces;
}

/// Hands out a rerun's forces. Make it as the rerun begins, so that it knows the old bodies.
class RerunForces {
public:
    explicit RerunForces(box2d3::Engine& engine) {
        engine.poses.for_each_body(engine.world, [&](b2BodyId body) { place_of(body) = body; });
    }

    void set(box2d3::Engine& engine, const OutsideForces& forces) {
        const int bodies = b2World_GetCounters(engine.world).bodyCount;
        engine.forces.set_outside_forces(forces, [&](b2BodyId body, const auto& pushed) {
            if (forces.fits_new_body(pushed, b2Body_GetMass(body), bodies)) {
                place_of(body) = body;
            }
            return box2d3::same_id(place_of(body), body);
        });
    }

private:
    b2BodyId& place_of(b2BodyId body) {
        known_.resize((std::max)(known_.size(), box2d3::slot_of(body) + 1));
        return known_[box2d3::slot_of(body)];
    }

    std::vector<b2BodyId> known_;  // by slot
};

}  // namespace fixstep::detail::engine
