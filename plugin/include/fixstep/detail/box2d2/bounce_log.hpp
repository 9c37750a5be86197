#pragma once

#include <algorithm>
#include <cstdint>
#include <functional>
#include <tuple>
#include <utility>
#include <vector>

#include <fixstep/detail/box2d2/body_internals.hpp>
#include <fixstep/pose.hpp>

namespace fixstep::detail {

/// Where Box2D's continuous collision bent a body's path.
struct Bounce {
    const b2Body* body = nullptr;
    std::uint32_t order = 0;
    float time = 0;  ///< From 0 to 1.
    Pose centre;     ///< Of the centre of mass.
};

/// The bounces of the last step. Stored pointers are only ever compared.
class BounceLog {
public:
    using Range = std::pair<const Bounce*, const Bounce*>;

    void clear() {
        bounces_.clear();
        bounces_.reserve(24);  // so that a steady frame's odd bounce allocates nothing
    }

    void add(const b2Body& body) {
        const b2Sweep& sweep = sweep_of(body);
        if (body.GetType() == b2_dynamicBody) {
            bounces_.push_back({&body,
                                static_cast<std::uint32_t>(bounces_.size()),
                                sweep.alpha0,
                                {{sweep.c0.x, sweep.c0.y}, sweep.a0}});
        }
    }

    /// Call after the last add().
    void sort() {
        std::sort(bounces_.begin(), bounces_.end(), [](const Bounce& a, const Bounce& b) {
            return a.body == b.body ? a.order < b.order : by_body(a, b);
        });
    }

    /// In the order that they happened.
    [[nodiscard]] Range of(const b2Body& body) const {
        return std::equal_range(bounces_.data(), bounces_.data() + bounces_.size(),
                                Bounce{&body, 0, 0, {}}, by_body);
    }

    auto fields() { return std::tie(bounces_); }

private:
    static bool by_body(const Bounce& a, const Bounce& b) { return std::less<>()(a.body, b.body); }

    std::vector<Bounce> bounces_;
};

}  // namespace fixstep::detail
