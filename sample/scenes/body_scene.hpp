#pragma once

#include "scenes/scene.hpp"

namespace spikes {

/// A scene whose ghost is a Box2D body.
class BodyScene : public Scene {
protected:
    explicit BodyScene(fixstep::Vec2 feet);

    void control(float dt, Steering input) override;
    [[nodiscard]] fixstep::Vec2 ghost_position() const override;

    /// From 3 to 5 m up, within 1.5 m of the middle.
    static fixstep::Vec2 drop_point(Start start, float surface);

private:
    [[nodiscard]] fixstep::Pose ghost_pose(const Viewpoint& viewpoint) const override;
    void stop_ghost() override;

    Body ghost_;
};

}  // namespace spikes
