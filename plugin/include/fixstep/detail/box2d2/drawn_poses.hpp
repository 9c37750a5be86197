#pragma once

#include <vector>

#include <fixstep/box2d/pose_of.hpp>
#include <fixstep/detail/box2d2/body_internals.hpp>
#include <fixstep/detail/box2d2/motion.hpp>
#include <fixstep/detail/box2d2/pose_store.hpp>
#include <fixstep/detail/geometry/blend_pose.hpp>
#include <fixstep/pose.hpp>

namespace fixstep::detail {

/// Writes the drawn poses into the bodies for a while, and then puts the true ones back.
class DrawnPoses {
public:
    [[nodiscard]] bool are_in() const { return world_ != nullptr; }

    void put_in(b2World& world, const PoseStore& poses, double alpha) {
        saved_.resize(poses.room());
        world_ = &world;
        for (b2Body* body = world.GetBodyList(); body != nullptr; body = body->GetNext()) {
            if (const Motion* motion = poses.find(*body)) {
                b2Sweep& sweep = sweep_of(*body);
                b2Transform& transform = transform_of(*body);
                const Pose drawn = poses.pose_during(*motion, *body, alpha);
                saved_[poses.index_of(*motion)] = {transform, sweep.c, sweep.c0, sweep.a, drawn};
                transform.p = drawn.position;
                if (drawn.angle != sweep.a) {
                    transform.q.Set(drawn.angle);
                    sweep.a = drawn.angle;
                }
                sweep.c = b2Mul(transform, sweep.localCenter);
            }
        }
    }

    /// Walks the world's list, since the game may have destroyed any body meanwhile.
    void take_out(const PoseStore& poses) {
        b2Body* body = are_in() ? world_->GetBodyList() : nullptr;
        for (; body != nullptr; body = body->GetNext()) {
            if (const Motion* motion = poses.find(*body)) {
                restore(*body, saved_[poses.index_of(*motion)]);
            }
        }
        world_ = nullptr;
    }

    /// What pose_of would give outside the scope.
    [[nodiscard]] Pose true_pose(const b2Body& body, const PoseStore& poses) const {
        const Motion* motion = are_in() ? poses.find(body) : nullptr;
        return motion != nullptr ? true_pose(body, saved_[poses.index_of(*motion)]) : pose_of(body);
    }

private:
    struct Saved {
        b2Transform transform;
        b2Vec2 centre;
        b2Vec2 earlier_centre;
        float angle;
        Pose drawn;
    };

    static Pose true_pose(const b2Body& body, const Saved& saved) {
        return unless_set({{saved.transform.p.x, saved.transform.p.y}, saved.angle}, saved.drawn,
                          pose_of(body));
    }

    static void restore(b2Body& body, const Saved& saved) {
        b2Sweep& sweep = sweep_of(body);
        // Whatever moves a body, or its centre of mass, also sets c0.
        if (sweep.c0 == saved.earlier_centre && same_pose(pose_of(body), saved.drawn)) {
            transform_of(body) = saved.transform;
            sweep.c = saved.centre;
            sweep.a = saved.angle;
        } else {
            const Pose pose = true_pose(body, saved);
            body.SetTransform(pose.position, pose.angle);
        }
    }

    b2World* world_ = nullptr;
    std::vector<Saved> saved_;  // by the index of a body's motion
};

/// What as_drawn() returns. Only the outermost one does anything.
class DrawnScope {
public:
    DrawnScope(DrawnPoses& drawn, b2World& world, const PoseStore& poses, double alpha)
        : drawn_(drawn.are_in() ? nullptr : &drawn), poses_(&poses) {
        if (drawn_ != nullptr) {
            drawn.put_in(world, poses, alpha);
        }
    }

    DrawnScope(const DrawnScope&) = delete;
    DrawnScope& operator=(const DrawnScope&) = delete;

    ~DrawnScope() {
        if (drawn_ != nullptr) {
            drawn_->take_out(*poses_);
        }
    }

private:
    DrawnPoses* drawn_;
    const PoseStore* poses_;
};

}  // namespace fixstep::detail
