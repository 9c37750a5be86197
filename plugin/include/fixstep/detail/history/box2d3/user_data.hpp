#pragma once

#include <cstdint>
#include <tuple>
#include <vector>

#include <fixstep/detail/box2d3/api.hpp>

namespace fixstep::detail::box2d3 {

/// Every userData of a world that isn't null. Box2D's own snapshot leaves them out.
class UserData {
public:
    /// Adds those of a body, its shapes and its joints.
    void add(b2BodyId body) {
        add_to(bodies_, body, b2Body_GetUserData(body));
        for_each_id(body, b2Body_GetShapeCount(body), b2Body_GetShapes,
                    [&](b2ShapeId shape) { add_to(shapes_, shape, b2Shape_GetUserData(shape)); });
        for_each_id(body, b2Body_GetJointCount(body), b2Body_GetJoints,
                    [&](b2JointId joint) { add_to(joints_, joint, b2Joint_GetUserData(joint)); });
    }

    void put_back() const {
        for (const auto& [body, data] : bodies_) {
            b2Body_SetUserData(body, data);
        }
        for (const auto& [shape, data] : shapes_) {
            b2Shape_SetUserData(shape, data);
        }
        for (const auto& [joint, data] : joints_) {
            b2Joint_SetUserData(joint, data);
        }
    }

    /// Sets each to `change(old)`, here and not in the world.
    template <class Change>
    void change_each(const Change& change) {
        const auto change_all = [&](auto& entries) {
            for (auto& entry : entries) {
                const std::uintptr_t changed = change(reinterpret_cast<std::uintptr_t>(entry.data));
                entry.data = reinterpret_cast<void*>(changed);  // NOLINT(performance-no-int-to-ptr)
            }
        };
        change_all(bodies_);
        change_all(shapes_);
        change_all(joints_);
    }

    auto fields() { return std::tie(bodies_, shapes_, joints_); }

private:
    template <class Id>
    struct Entry {
        Id id;
        void* data;
    };

    template <class Id>
    static void add_to(std::vector<Entry<Id>>& entries, Id id, void* data) {
        if (data != nullptr) {
            entries.push_back({id, data});
        }
    }

    std::vector<Entry<b2BodyId>> bodies_;
    std::vector<Entry<b2ShapeId>> shapes_;
    std::vector<Entry<b2JointId>> joints_;
};

}  // namespace fixstep::detail::box2d3
