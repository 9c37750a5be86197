#pragma once

#include <cmath>
#include <cstddef>
#include <vector>

#include <fixstep/box2d3/detail/api.hpp>
#include <fixstep/stepping/detail/blend_pose.hpp>

namespace fixstep::detail::box2d3 {

/// Where the last step took a body. Its angles aren't wrapped.
struct Motion {
    b2BodyId body{};  ///< It may have been destroyed since. Null in a slot that was never used.
    Position from{};
    Position to{};
    b2Rot rotation{};  ///< At `to`.
    float from_angle = 0;
    float to_angle = 0;
    float whole_turns = 0;  ///< Radians: `to_angle`, less the wrapped angle of `rotation`.

    [[nodiscard]] bool moved() const {
        return from.x != to.x || from.y != to.y || from_angle != to_angle;
    }

    /// The angle of the body `now`: not wrapped, unless the game has set it.
    [[nodiscard]] float angle_of(b2Rot now) const {
        return now.c == rotation.c && now.s == rotation.s ? to_angle : b2Rot_GetAngle(now);
    }
};

/// The motion of each body, by the index in its id.
///
/// A move event has only the new transform, and the game may have moved the body since the last
/// one. So every known body is read before each step. The world is searched for new bodies only
/// when its count of them disagrees.
class PoseStore {
public:
    void before_step(b2WorldId world) {
        int known = 0;
        for (Motion& motion : motions_) {
            if (motion.body.index1 != 0 && b2Body_IsValid(motion.body)) {
                start(motion);
                ++known;
            }
        }
        const int bodies = b2World_GetCounters(world).bodyCount;
        if (bodies - known != hidden_) {
            known += add_successors();
        }
        if (bodies - known != hidden_) {
            for_each_shapes_body(world, [&](b2BodyId body) {
                if (find(body) == nullptr) {
                    start(add(body));
                    ++known;
                }
            });
            hidden_ = bodies - known;
        }
    }

    void after_step(const b2BodyEvents& events, float dt) {
        for (int i = 0; i < events.moveCount; ++i) {
            const b2BodyMoveEvent& event = events.moveEvents[i];
            Motion& motion = find(event.bodyId) != nullptr ? motions_[slot_of(event.bodyId)]
                                                           : add_hidden(event.bodyId, dt);
            motion.to = event.transform.p;
            motion.rotation = event.transform.q;
            motion.to_angle = b2Rot_GetAngle(event.transform.q) + motion.whole_turns;
            if (std::abs(motion.to_angle - motion.from_angle) > 1) {
                unwrap(motion, dt);
            }
        }
    }

    /// Null for a body that is new since the last step.
    [[nodiscard]] const Motion* find(b2BodyId body) const {
        const std::size_t slot = slot_of(body);
        return slot < motions_.size() && same_id(motions_[slot].body, body) ? &motions_[slot]
                                                                            : nullptr;
    }

    [[nodiscard]] const std::vector<Motion>& all() const { return motions_; }

    /// With the angle that continues from the last step.
    [[nodiscard]] Pose pose_now(b2BodyId body) const {
        const auto now = b2Body_GetTransform(body);
        const Motion* motion = find(body);
        return {relative(now.p),
                motion != nullptr ? motion->angle_of(now.q) : b2Rot_GetAngle(now.q)};
    }

    [[nodiscard]] Pose pose_during(b2BodyId body, double alpha) const {
        const Pose now = pose_now(body);
        const Motion* motion = find(body);
        if (motion == nullptr || !motion->moved()) {
            return now;
        }
        // Turning less than this, the origin swings by under a millionth of its distance.
        const bool turns = std::abs(motion->to_angle - motion->from_angle) > 2e-3F;
        const Pose to{relative(motion->to), motion->to_angle};
        return unless_set(blend_about(turns ? local_centre(body) : Vec2(),
                                      {relative(motion->from), motion->from_angle}, to, alpha),
                          to, now);
    }

    void clear() {
        motions_.clear();
        hidden_ = 0;
    }

private:
    static std::size_t slot_of(b2BodyId body) { return static_cast<std::size_t>(body.index1 - 1); }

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
    static void unwrap(Motion& motion, float dt) {
        constexpr float turn = 2 * B2_PI;
        const float wrapped = b2Rot_GetAngle(motion.rotation);
        const float expected = motion.from_angle + dt * b2Body_GetAngularVelocity(motion.body);
        motion.whole_turns = turn * std::round((expected - wrapped) / turn);
        motion.to_angle = wrapped + motion.whole_turns;
    }

    /// A search takes half as long as a step, so first try the ids that Box2D gives out next: that
    /// of a destroyed body with the next generation, and the first unused. Returns how many it
    /// found.
    int add_successors() {
        int found = 0;
        const auto add_if_valid = [&](b2BodyId guess) {
            const bool valid = b2Body_IsValid(guess);
            if (valid) {
                start(add(guess));
                ++found;
            }
            return valid;
        };
        for (const Motion& motion : motions_) {
            if (b2BodyId next = motion.body; next.index1 != 0) {
                ++next.generation;
                add_if_valid(next);
            }
        }
        while (!motions_.empty() &&
               add_if_valid({motions_.back().body.index1 + 1, motions_.back().body.world0, 1})) {
        }
        return found;
    }

    Motion& add(b2BodyId body) {
        if (slot_of(body) >= motions_.size()) {
            motions_.resize(slot_of(body) + 1);
        }
        Motion& motion = motions_[slot_of(body)] = {};
        motion.body = body;
        return motion;
    }

    /// A body that no search found shows itself by moving. Its start is guessed from its velocity.
    Motion& add_hidden(b2BodyId body, float dt) {
        Motion& motion = add(body);
        start(motion);
        const b2Vec2 velocity = b2Body_GetLinearVelocity(body);
        motion.from.x -= dt * velocity.x;
        motion.from.y -= dt * velocity.y;
        --hidden_;
        return motion;
    }

    std::vector<Motion> motions_;
    int hidden_ = 0;  // bodies that the last search didn't find, such as those with no shape
};

}  // namespace fixstep::detail::box2d3
