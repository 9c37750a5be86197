#pragma once

#include <cstddef>
#include <tuple>
#include <vector>

#include <fixstep/box2d/pose_of.hpp>
#include <fixstep/detail/box2d2/body_internals.hpp>
#include <fixstep/detail/box2d2/motion.hpp>
#include <fixstep/detail/box2d2/next_body.hpp>
#include <fixstep/detail/geometry/blend_pose.hpp>
#include <fixstep/pose.hpp>

namespace fixstep::detail {

/// The motion of each body that the last b2World::Step moved. Stored pointers are followed only
/// from before_step to after_step, while the world is locked and no body can be destroyed.
class PoseStore {
public:
    /// It `is_again` after the first step of a substep.
    void before_step(b2World& world, bool is_again) {
        if (is_again) {
            note_starts(world);
        } else {
            starts_.clear();
        }
        count_ = 0;
        make_room(static_cast<std::size_t>(world.GetBodyCount()));
        Motion* motion = motions_.data();
        for (b2Body* body = world.GetBodyList(); body != nullptr; body = next_body(*body)) {
            set_mark(*body, Mark::stepped, true);
            if (body->GetType() != b2_staticBody) {  // sleeping ones too: they wake inside a step
                motion->body = body;
                motion->from = pose_of(*body);
                ++motion;
            }
        }
        started_ = static_cast<std::size_t>(motion - motions_.data());
    }

    /// Calls `visit` with each body that isn't static, which saves the caller a pass of its own.
    template <class Visit>
    void after_step(Visit visit) {
        const bool has_starts = !starts_.empty();
        std::size_t kept = 0;
        for (std::size_t i = 0; i < started_; ++i) {
            const Motion& motion = motions_[i];
            const Pose now = pose_of(*motion.body);
            bool moved = !same_pose(motion.from, now);
            if (has_starts) {
                moved = moved || !same_pose(starts_[i], now);
                starts_[kept] = starts_[i];
            }
            set_mark(*motion.body, Mark::moved, moved);
            visit(*motion.body);
            if (moved) {
                slot_of(*motion.body) = static_cast<int32>(kept);
                motions_[kept++] = {motion.body, motion.from, now};
            }
        }
        count_ = kept;
    }

    /// Null for a body that didn't move, or is new.
    [[nodiscard]] const Motion* find(const b2Body& body) const {
        const auto slot = static_cast<std::size_t>(slot_of(body));
        const bool is_stored =
            has_mark(body, Mark::moved) && slot < count_ && motions_[slot].body == &body;
        return is_stored ? &motions_[slot] : nullptr;
    }

    /// Where the body was as its substep began. All the steps of that are drawn as one motion.
    [[nodiscard]] const Pose& start_of(const Motion& motion) const {
        return starts_.empty() ? motion.from : starts_[index_of(motion)];
    }

    [[nodiscard]] Pose pose_during(const Motion& motion, const b2Body& body, double alpha) const {
        return pose_between(start_of(motion), motion.to, body, alpha);
    }

    /// Numbers the motions from 0 to below room().
    [[nodiscard]] std::size_t index_of(const Motion& motion) const {
        return static_cast<std::size_t>(&motion - motions_.data());
    }
    [[nodiscard]] std::size_t room() const { return motions_.size(); }

    void clear() { count_ = 0; }

    auto fields() { return std::tie(motions_, count_, starts_); }

private:
    /// In the order of the motions that before_step is about to begin.
    void note_starts(const b2World& world) {
        next_starts_.clear();
        for (const b2Body* body = world.GetBodyList(); body != nullptr; body = body->GetNext()) {
            if (body->GetType() != b2_staticBody) {
                const Motion* last = find(*body);
                const Pose now = pose_of(*body);
                next_starts_.push_back(last != nullptr ? unless_set(start_of(*last), last->to, now)
                                                       : now);
            }
        }
        starts_ = next_starts_;
    }

    /// A body takes 32 bytes. The room kept is 1 to 1.4 times the need, which lets the count waver
    /// without an allocation.
    void make_room(std::size_t bodies) {
        constexpr std::size_t spare = 16;
        if (motions_.size() < bodies || motions_.size() > bodies + bodies * 2 / 5 + 2 * spare) {
            const std::size_t room = bodies + bodies / 5 + spare;
            motions_ = std::vector<Motion>(room);
        }
    }

    std::vector<Motion> motions_;  // each body holds the slot of its own
    std::size_t started_ = 0;      // how many of them a step has begun
    std::size_t count_ = 0;        // how many it has left
    std::vector<Pose> starts_;     // of each motion's substep; empty if that had only one step
    std::vector<Pose> next_starts_;
};

}  // namespace fixstep::detail
