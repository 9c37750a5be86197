#include "scenes/body_scene.hpp"

namespace spikes {

BodyScene::BodyScene(fixstep::Vec2 feet)
    : ghost_(add_box(Look::ghost, {feet.x, feet.y + ghost_size.y / 2}, ghost_size, 1)) {
    ghost_.keep_upright();
    ghost_.remove_friction();  // control() sets its speed
}

fixstep::Vec2 BodyScene::drop_point(Start start, float surface) {
    return {3 * start.across - 1.5F, surface + 3 + 2 * start.height};
}

void BodyScene::control(float /*dt*/, Steering input) {
    const float rise = input.jump && ghost_.is_standing() ? jump_speed : ghost_.rise();
    ghost_.set_velocity({input.move * walk_speed, rise});
}

fixstep::Vec2 BodyScene::ghost_position() const {
    return fixstep::pose_of(ghost_.get()).position;
}

fixstep::Pose BodyScene::ghost_pose(const Viewpoint& viewpoint) const {
    return viewpoint.pose_of(ghost_);
}

void BodyScene::stop_ghost() {
    ghost_.disable();
}

}  // namespace spikes
