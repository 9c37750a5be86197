#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include <fixstep/box2d/detail/body_internals.hpp>
#include <fixstep/box2d/detail/motion.hpp>

namespace fixstep::detail {

/// The motion of each body that the last b2World::Step moved. Stored pointers are followed only
/// from before_step to after_step, while the world is locked and no body can be destroyed.
class PoseStore {
public:
    void before_step(b2World& world) {
        clear();
        make_room(static_cast<std::size_t>(world.GetBodyCount()));
        for (b2Body* body = world.GetBodyList(); body != nullptr; body = body->GetNext()) {
            if (body->GetType() != b2_staticBody) {  // sleeping ones too: they wake inside a step
                motions_.push_back({body, pose_of(*body), {}});
            }
        }
    }

    void after_step() {
        std::size_t kept = 0;
        for (const Motion& motion : motions_) {
            const Pose now = pose_of(*motion.body);
            const bool moved = !same_pose(motion.from, now);
            set_mark(*motion.body, Mark::moved, moved);
            if (moved) {
                motions_[kept++] = {motion.body, motion.from, now};
            }
        }
        motions_.resize(kept);

        index_.assign(kept * slots_per_body, no_motion);
        for (std::size_t i = 0; i < kept; ++i) {
            std::size_t slot = first_slot(motions_[i].body);
            while (index_[slot] != no_motion) {
                slot = next_slot(slot);
            }
            index_[slot] = static_cast<std::uint32_t>(i);
        }
    }

    /// Null for a body that didn't move, or is new.
    [[nodiscard]] const Motion* find(const b2Body& body) const {
        if (!has_mark(body, Mark::moved) || index_.empty()) {
            return nullptr;
        }
        for (auto slot = first_slot(&body); index_[slot] != no_motion; slot = next_slot(slot)) {
            if (const Motion& motion = motions_[index_[slot]]; motion.body == &body) {
                return &motion;
            }
        }
        return nullptr;
    }

    void clear() {
        motions_.clear();
        index_.clear();
    }

private:
    static constexpr std::uint32_t no_motion = UINT32_MAX;
    static constexpr std::size_t slots_per_body = 3;

    /// A body takes 44 bytes. The room kept is 1 to 1.4 times the need, which stays under 64
    /// bytes a body and lets the count waver without an allocation.
    void make_room(std::size_t bodies) {
        constexpr std::size_t spare = 16;
        const std::size_t room = motions_.capacity();
        if (room < bodies || room > bodies + bodies * 2 / 5 + 2 * spare) {
            *this = {};
            motions_.reserve(bodies + bodies / 5 + spare);
            index_.reserve(motions_.capacity() * slots_per_body);
        }
    }

    /// Fibonacci hashing, scaled to the size of the index with no division.
    [[nodiscard]] std::size_t first_slot(const b2Body* body) const {
        const std::uint64_t address = reinterpret_cast<std::uintptr_t>(body);
        const std::uint64_t hash = (address * 0x9E3779B97F4A7C15U) >> 32U;
        return static_cast<std::size_t>((hash * index_.size()) >> 32U);
    }

    [[nodiscard]] std::size_t next_slot(std::size_t slot) const {
        return slot + 1 == index_.size() ? 0 : slot + 1;
    }

    std::vector<Motion> motions_;
    std::vector<std::uint32_t> index_;  // open addressing, from a body's address into motions_
};

}  // namespace fixstep::detail
