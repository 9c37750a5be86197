#pragma once

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <tuple>
#include <utility>
#include <vector>

#include <fixstep/detail/box2d3/api.hpp>
#include <fixstep/detail/box2d3/body_index.hpp>
#include <fixstep/detail/box2d3/motion.hpp>
#include <fixstep/detail/geometry/blend_pose.hpp>
#include <fixstep/pose.hpp>

namespace fixstep::detail::box2d3 {

/// Each of Box2D's solver steps turns a body by the arc tangent of the `turn` that its velocity
/// gives. That matters only with `allowFastRotation`.
inline float turn_in_step(float turn, int solver_steps) {
    const auto steps = static_cast<float>(solver_steps);
    return std::abs(turn) < B2_PI / 4 ? turn : steps * std::atan(turn / steps);
}

/// The motion of each body, by the index in its id.
///
/// A move event has only the new transform, and the game may have moved the body since the last
/// one. So every body is read before each step.
class PoseStore {
public:
    /// It `is_again` after the first step of a substep.
    void before_step(b2WorldId world, bool is_again) {
        if (!is_again) {
            joined_.clear();
        } else if (joined_.empty()) {
            joined_ = motions_;
        }
        jumps_.clear();
        const auto start_known = [&](b2BodyId body) {
            Motion& motion = motions_[slot_of(body)];
            const Position left = motion.to;
            start(motion);
            if (left.x != motion.from.x || left.y != motion.from.y) {
                jumps_.push_back({slot_of(body), left});
            }
        };
        bodies_.update(world, start_known, [&](b2BodyId body) { start(add(body)); });
    }

    void after_step(const b2BodyEvents& events, float dt, int solver_steps) {
        for (int i = 0; i < events.moveCount; ++i) {
            const b2BodyMoveEvent& event = events.moveEvents[i];
            if (find(event.bodyId) == nullptr) {
                continue;
            }
            Motion& motion = motions_[slot_of(event.bodyId)];
            motion.to = event.transform.p;
            motion.rotation = event.transform.q;
            motion.to_angle = b2Rot_GetAngle(event.transform.q) + motion.whole_turns;
            if (std::abs(motion.to_angle - motion.from_angle) > 0.05F) {
                unwrap(motion,
                       turn_in_step(dt * b2Body_GetAngularVelocity(motion.body), solver_steps));
            }
        }
        if (!joined_.empty()) {
            join_newest_step();
        }
    }

    /// Null for a body that is new since the last step.
    [[nodiscard]] const Motion* find(b2BodyId body) const { return find_in(motions_, body); }

    /// Where the step before left the body. That is `motion.from`, unless the game has moved it.
    [[nodiscard]] Position left_at(const Motion& motion) const {
        const std::size_t slot = slot_of(motion.body);
        const auto jump = std::partition_point(jumps_.begin(), jumps_.end(),
                                               [&](const Jump& each) { return each.slot < slot; });
        return jump != jumps_.end() && jump->slot == slot ? jump->from : motion.from;
    }

    [[nodiscard]] const std::vector<Motion>& all() const { return motions_; }

    /// With the angle that continues from the last step.
    [[nodiscard]] static Pose pose_now(b2BodyId body, const Motion* motion) {
        const auto now = b2Body_GetTransform(body);
        return {relative(now.p),
                motion != nullptr ? motion->angle_of(now.q) : b2Rot_GetAngle(now.q)};
    }

    [[nodiscard]] Pose pose_during(b2BodyId body, double alpha) const {
        const Motion* motion = find_in(joined_.empty() ? motions_ : joined_, body);
        const Pose now = pose_now(body, motion);
        if (motion == nullptr || !motion->moved()) {
            return now;
        }
        // Turning less than this, the origin swings by under a millionth of its distance.
        const bool turns = std::abs(motion->to_angle - motion->from_angle) > 2e-3F;
        const Pose to{relative(motion->to), motion->to_angle};
        return unless_set(blend_about(turns ? local_centre(body) : Vec2(),
                                      {relative(motion->from), motion->from_angle}, to, alpha,
                                      turns ? graze() : 0),
                          to, now);
    }

    void clear() {
        motions_.clear();
        joined_.clear();
        bodies_ = {};
    }

    /// Also those that are new since the last step, which stay new to this store.
    template <class Visit>
    void for_each_body(b2WorldId world, Visit visit) const {
        BodyIndex(bodies_).update(world, visit, visit);
    }

    auto fields() { return std::tuple_cat(bodies_.fields(), std::tie(motions_, joined_, jumps_)); }

private:
    struct Jump {
        std::size_t slot;
        Position from;
    };

    static const Motion* find_in(const std::vector<Motion>& motions, b2BodyId body) {
        const std::size_t slot = slot_of(body);
        return slot < motions.size() && same_id(motions[slot].body, body) ? &motions[slot]
                                                                          : nullptr;
    }

    /// All the steps of a substep are drawn as one motion, but for what the game has set between.
    void join_newest_step() {
        joined_.resize(motions_.size());
        for (std::size_t slot = 0; slot < motions_.size(); ++slot) {
            const Motion first = std::exchange(joined_[slot], motions_[slot]);
            Motion& motion = joined_[slot];
            if (same_id(first.body, motion.body)) {
                motion.from.x = motion.from.x == first.to.x ? first.from.x : motion.from.x;
                motion.from.y = motion.from.y == first.to.y ? first.from.y : motion.from.y;
                motion.from_angle =
                    motion.from_angle == first.to_angle ? first.from_angle : motion.from_angle;
            }
        }
    }

    static void start(Motion& motion) {
        const auto now = b2Body_GetTransform(motion.body);
        if (now.q.c != motion.rotation.c || now.q.s != motion.rotation.s) {
            motion.rotation = now.q;
            motion.to_angle = b2Rot_GetAngle(now.q);
            motion.whole_turns = 0;
        }
        motion.from = motion.to = now.p;
        motion.from_angle = motion.to_angle;
    }

    /// The angular velocity tells which way around the body went.
    static void unwrap(Motion& motion, float expected_turn) {
        constexpr float turn = 2 * B2_PI;
        const float wrapped = b2Rot_GetAngle(motion.rotation);
        const float expected = motion.from_angle + expected_turn;
        motion.whole_turns = turn * std::round((expected - wrapped) / turn);
        motion.to_angle = wrapped + motion.whole_turns;
    }

    Motion& add(b2BodyId body) {
        if (slot_of(body) >= motions_.size()) {
            motions_.resize(slot_of(body) + 1);
        }
        Motion& motion = motions_[slot_of(body)] = {};
        motion.body = body;
        return motion;
    }

    BodyIndex bodies_;
    std::vector<Motion> motions_;
    std::vector<Motion> joined_;  // of the whole substep, if it has had more than one step
    std::vector<Jump> jumps_;     // that the game made before the last step, by slot
};

}  // namespace fixstep::detail::box2d3
