#pragma once

// What a checkpoint needs of Box2D 3. It uses Box2D's own snapshot.

#include <cstddef>
#include <tuple>

#include <fixstep/box2d3/detail/user_data.hpp>
#include <fixstep/box2d3/stepper.hpp>
#include <fixstep/detail/fail.hpp>
#include <fixstep/history/detail/image.hpp>
#include <fixstep/history/detail/image_reader.hpp>
#include <fixstep/history/detail/image_writer.hpp>
#include <fixstep/stepping/detail/backstage.hpp>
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

inline WorldName name_of(const Stepper& physics) {
    if (!b2World_IsValid(Backstage::world_of(physics))) {
        fail_misuse("fixstep: a world that is destroyed can't be saved or restored");
    }
    return {Backstage::world_of(physics)};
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

inline auto fields_of(Stepper& physics) {
    auto& stores = Backstage::stores_of(physics);
    return std::tuple_cat(stores.poses.fields(), stores.forces.fields());
}

inline void save(Stepper& physics, ImageWriter& out) {
    const b2WorldId world = Backstage::world_of(physics);
    save_snapshot(world, out.next_part());
    std::apply(out, fields_of(physics));

    box2d3::UserData user_data;
    Backstage::stores_of(physics).poses.for_each_body(world,
                                                      [&](b2BodyId body) { user_data.add(body); });
    std::apply(out, user_data.fields());
}

inline void restore(Stepper& physics, ImageReader& in, Phase saved_in) {
    const b2WorldId world = Backstage::world_of(physics);
    const Image::Part& snapshot = in.next_part();
    if (!restore_snapshot(world, snapshot.data(), static_cast<int>(snapshot.size))) {
        fail_misuse("fixstep: Box2D refused to restore; don't call it from inside Box2D's step");
    }
    std::apply(in, fields_of(physics));

    box2d3::UserData user_data;
    std::apply(in, user_data.fields());
    user_data.put_back();

    auto& stores = Backstage::stores_of(physics);
    stores.sweep.begin_step();
    if (saved_in == Phase::before) {
        stores.forces.take_back();  // that substep starts again
    }
    if (Backstage::phase_of(physics) == Phase::after) {
        stores.forces.begin_frame(false);  // the rest of this frame stands for the next
    }
}

inline OutsideForces outside_forces_of(Stepper& physics) {
    return Backstage::stores_of(physics).forces.outside_forces();
}

inline void set_outside_forces(Stepper& physics, const OutsideForces& forces) {
    Backstage::stores_of(physics).forces.set_outside_forces(forces);
}

}  // namespace fixstep::detail::engine
