#pragma once

// What a checkpoint needs of Box2D 2.4. box2d3/detail/engine_state.hpp has the same for Box2D 3.

#include <cstdint>
#include <random>
#include <tuple>

#include <fixstep/box2d/detail/block_layout.hpp>
#include <fixstep/box2d/detail/world_image.hpp>
#include <fixstep/box2d/detail/world_internals.hpp>
#include <fixstep/box2d/stepper.hpp>
#include <fixstep/detail/fail.hpp>
#include <fixstep/history/detail/image_reader.hpp>
#include <fixstep/history/detail/image_writer.hpp>
#include <fixstep/stepping/detail/backstage.hpp>
#include <fixstep/stepping/detail/outside_forces.hpp>
#include <fixstep/stepping/detail/phase.hpp>

namespace fixstep::detail::engine {

/// A new world can have the address of an old one, and even the same chunks. So each gets a stamp.
struct WorldName {
    std::uintptr_t address = 0;
    int32 stamp = 0;

    bool operator==(WorldName other) const {
        return address == other.address && stamp == other.stamp;
    }
};

inline WorldName name_of(const Stepper& physics) {
    static const bool is_known = has_layout(block_layout);
    if (!is_known) {
        fail_misuse(
            "fixstep: this Box2D's block allocator isn't that of 2.4.0 to 2.4.2, so its worlds "
            "can't be saved; link a Box2D that is unchanged");
    }
    b2World& world = Backstage::world_of(physics);
    constexpr int32 least_stamp = 1 << 30;
    int32& stamp = insides_of(insides_of(world).stack).most_allocated;
    if (stamp < least_stamp) {
        stamp = least_stamp + static_cast<int32>(std::random_device()() % least_stamp);
    }
    return {reinterpret_cast<std::uintptr_t>(&world), stamp};
}

inline auto fields_of(Stepper& physics) {
    auto& stores = Backstage::stores_of(physics);
    return std::tuple_cat(stores.poses.fields(), stores.sweep.fields(),
                          stores.frame_forces.fields(), stores.after_forces.fields(),
                          std::tie(stores.timeline));
}

inline void save(Stepper& physics, ImageWriter& out) {
    save_world(Backstage::world_of(physics), out);
    std::apply(out, fields_of(physics));
}

inline void restore(Stepper& physics, ImageReader& in, Phase saved_in) {
    b2World& world = Backstage::world_of(physics);
    restore_world(world, in);
    std::apply(in, fields_of(physics));

    // What a force on a body means depends on the phase.
    auto& stores = Backstage::stores_of(physics);
    if (saved_in == Phase::before) {
        world.ClearForces();  // that substep starts again
    } else if (saved_in == Phase::after) {
        stores.after_forces.lift(world);
    }
    if (Backstage::phase_of(physics) == Phase::after) {
        stores.timeline.begin_frame(false);  // the rest of this frame stands for the next
        stores.frame_forces.lift(world, stores.timeline);
        stores.after_forces.apply(world);  // to be lifted with those that `after` still adds
        stores.after_forces.clear();
    }
}

/// Between frames, or as a substep is due.
inline OutsideForces outside_forces_of(Stepper& physics) {
    const auto& stores = Backstage::stores_of(physics);
    const bool are_all_lifted = Backstage::phase_of(physics) != Phase::between_frames;
    if (are_all_lifted && stores.frame_forces.is_empty()) {
        return {stores.timeline, {}};
    }
    return {stores.timeline, stores.frame_forces.list(Backstage::world_of(physics))};
}

inline void set_outside_forces(Stepper& physics, const OutsideForces& forces) {
    auto& stores = Backstage::stores_of(physics);
    stores.timeline = forces.timeline;
    stores.frame_forces.assign(Backstage::world_of(physics), forces.bodies);
}

}  // namespace fixstep::detail::engine
