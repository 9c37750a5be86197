#pragma once

// What a checkpoint needs of Box2D 3. It uses Box2D's own snapshot, which leaves out userData.

#include <cstddef>
#include <cstdint>
#include <tuple>
#include <vector>

#include <fixstep/box2d3/stepper.hpp>
#include <fixstep/detail/fail.hpp>
#include <fixstep/history/detail/image.hpp>
#include <fixstep/stepping/detail/backstage.hpp>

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

template <class Id>
struct UserData {
    Id id;
    void* data;
};

inline void save(Stepper& physics, ImageWriter& out) {
    const b2WorldId world = Backstage::world_of(physics);
    Image::Part& snapshot = out.next_part();
    const auto room = snapshot.words.size() * sizeof(std::uint32_t);
    const int size =
        get_snapshot(world, room > 0 ? snapshot.resize(room) : nullptr, static_cast<int>(room));
    if (size <= 0) {
        fail_misuse("fixstep: a checkpoint was saved from inside Box2D's step; save it in `after`");
    }
    unsigned char* bytes = snapshot.resize(static_cast<std::size_t>(size));
    if (snapshot.size > room) {
        get_snapshot(world, bytes, size);
    }

    auto& stores = Backstage::stores_of(physics);
    std::tuple<std::vector<UserData<b2BodyId>>, std::vector<UserData<b2ShapeId>>,
               std::vector<UserData<b2JointId>>>
        all;
    const auto keep = [&](auto id, void* data) {
        if (data != nullptr) {
            std::get<std::vector<UserData<decltype(id)>>>(all).push_back({id, data});
        }
    };
    stores.poses.for_each_body(world, [&](b2BodyId body) {
        keep(body, b2Body_GetUserData(body));
        box2d3::for_each_id(body, b2Body_GetShapeCount(body), b2Body_GetShapes,
                            [&](b2ShapeId id) { keep(id, b2Shape_GetUserData(id)); });
        box2d3::for_each_id(body, b2Body_GetJointCount(body), b2Body_GetJoints,
                            [&](b2JointId id) { keep(id, b2Joint_GetUserData(id)); });
    });
    std::apply(out, std::tuple_cat(stores.poses.fields(), stores.forces.fields()));
    std::apply(out, all);
}

template <class Id>
void restore_user_data(ImageReader& in, void (*set)(Id, void*)) {
    std::vector<UserData<Id>> all;
    in(all);
    for (const UserData<Id>& each : all) {
        set(each.id, each.data);
    }
}

inline void restore(Stepper& physics, ImageReader& in, Phase saved_in) {
    const b2WorldId world = Backstage::world_of(physics);
    const Image::Part& snapshot = in.next_part();
    if (!restore_snapshot(world, snapshot.data(), static_cast<int>(snapshot.size))) {
        fail_misuse("fixstep: Box2D refused to restore; don't call it from inside Box2D's step");
    }
    auto& stores = Backstage::stores_of(physics);
    std::apply(in, std::tuple_cat(stores.poses.fields(), stores.forces.fields()));
    stores.sweep.begin_step();
    restore_user_data(in, b2Body_SetUserData);
    restore_user_data(in, b2Shape_SetUserData);
    restore_user_data(in, b2Joint_SetUserData);

    if (saved_in == Phase::before) {
        stores.forces.take_back();  // that substep starts again
    }
    if (Backstage::phase_of(physics) == Phase::after) {
        stores.forces.begin_frame(false);  // the rest of this frame stands for the next
    }
}

}  // namespace fixstep::detail::engine
