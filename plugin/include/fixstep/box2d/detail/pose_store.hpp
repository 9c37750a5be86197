#pragma once

#include <cassert>
#include <cstddef>
#include <cstdint>
#include <tuple>
#include <vector>

#include <fixstep/box2d/detail/body_internals.hpp>
#include <fixstep/box2d/detail/motion.hpp>
#include <fixstep/box2d/pose_of.hpp>

namespace fixstep::detail {

/// The motion of each body that the last b2World::Step moved. Stored pointers are followed only
/// from before_step to after_step, while the world is locked and no body can be destroyed.
class PoseStore {
public:
    void before_step(b2World& world) {
        buckets_.clear();
        make_room(static_cast<std::size_t>(world.GetBodyCount()));
        Motion* motion = motions_.data();
        for (b2Body* body = world.GetBodyList(); body != nullptr; body = body->GetNext()) {
            set_mark(*body, Mark::stepped, true);
            if (body->GetType() != b2_staticBody) {  // sleeping ones too: they wake inside a step
                motion->body = body;
                motion->from = pose_of(*body);
                ++motion;
            }
        }
        count_ = static_cast<std::size_t>(motion - motions_.data());
    }

    /// Calls `visit` with each body that isn't static, which saves the caller a pass of its own.
    template <class Visit>
    void after_step(Visit visit) {
        std::size_t kept = 0;
        for (std::size_t i = 0; i < count_; ++i) {
            const Motion& motion = motions_[i];
            const Pose now = pose_of(*motion.body);
            const bool moved = !same_pose(motion.from, now);
            set_mark(*motion.body, Mark::moved, moved);
            visit(*motion.body);
            if (moved) {
                motions_[kept++] = {motion.body, motion.from, now};
            }
        }

        std::size_t buckets = 1;
        while (buckets < kept) {
            buckets *= 2;
        }
        buckets_.assign(buckets, none);
        for (std::size_t i = 0; i < kept; ++i) {
            std::uint32_t& first = buckets_[bucket_of(motions_[i].body)];
            next_[i] = first;
            first = static_cast<std::uint32_t>(i);
        }
    }

    /// Null for a body that didn't move, or is new.
    [[nodiscard]] const Motion* find(const b2Body& body) const {
        if (!has_mark(body, Mark::moved) || buckets_.empty()) {
            return nullptr;
        }
        for (std::uint32_t i = buckets_[bucket_of(&body)]; i != none; i = next_[i]) {
            if (motions_[i].body == &body) {
                return &motions_[i];
            }
        }
        return nullptr;
    }

    /// Numbers the motions from 0 to below room().
    [[nodiscard]] std::size_t index_of(const Motion& motion) const {
        return static_cast<std::size_t>(&motion - motions_.data());
    }
    [[nodiscard]] std::size_t room() const { return motions_.size(); }

    void clear() { buckets_.clear(); }

    auto fields() { return std::tie(motions_, buckets_, next_); }

private:
    static constexpr std::uint32_t none = UINT32_MAX;

    /// A body takes 44 bytes. The room kept is 1 to 1.4 times the need, which stays under 64
    /// bytes a body and lets the count waver without an allocation.
    void make_room(std::size_t bodies) {
        constexpr std::size_t spare = 16;
        if (motions_.size() < bodies || motions_.size() > bodies + bodies * 2 / 5 + 2 * spare) {
            const std::size_t room = bodies + bodies / 5 + spare;
            *this = {};
            motions_.resize(room);
            next_.resize(room);
            buckets_.reserve(2 * room);
        }
    }

    /// Box2D allocates bodies side by side. This keeps them so, which a cache likes.
    [[nodiscard]] std::size_t bucket_of(const b2Body* body) const {
        assert(!buckets_.empty());
        return reinterpret_cast<std::uintptr_t>(body) / sizeof(b2Body) & (buckets_.size() - 1);
    }

    std::vector<Motion> motions_;
    std::size_t count_ = 0;  // of motions_, during a step

    // A chained hash table in two flat arrays, from a body's address into motions_.
    std::vector<std::uint32_t> buckets_;
    std::vector<std::uint32_t> next_;
};

}  // namespace fixstep::detail
