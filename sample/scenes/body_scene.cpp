#include "scenes/body_scene.hpp"

namespace spikes {

BodyScene::BodyScene(b2Vec2 feet)
    : ghost_(&add_box(Look::ghost, {feet.x, feet.y + ghost_size.y / 2}, ghost_size, 1)) {
    ghost_->SetFixedRotation(true);
    ghost_->GetFixtureList()->SetFriction(0);  // control() sets its speed
}

b2Vec2 BodyScene::drop_point(Start start, float surface) {
    return {3 * start.across - 1.5F, surface + 3 + 2 * start.height};
}

void BodyScene::control(float /*dt*/, Steering input) {
    const float rise = input.jump && is_standing() ? jump_speed : ghost_->GetLinearVelocity().y;
    ghost_->SetLinearVelocity({input.move * walk_speed, rise});
}

bool BodyScene::is_standing() const {
    for (const b2ContactEdge* edge = ghost_->GetContactList(); edge != nullptr; edge = edge->next) {
        const b2Contact& contact = *edge->contact;
        if (contact.GetManifold()->pointCount == 0) {
            continue;
        }
        b2WorldManifold manifold{};
        contact.GetWorldManifold(&manifold);
        const bool ghost_is_b = contact.GetFixtureB()->GetBody() == ghost_;
        if ((ghost_is_b ? manifold.normal.y : -manifold.normal.y) > 0.5F) {
            return true;
        }
    }
    return false;
}

fixstep::Vec2 BodyScene::ghost_position() const {
    return {ghost_->GetPosition().x, ghost_->GetPosition().y};
}

fixstep::Pose BodyScene::ghost_pose(const Viewpoint& viewpoint) const {
    return viewpoint.pose_of(*ghost_);
}

void BodyScene::stop_ghost() {
    ghost_->SetEnabled(false);
}

}  // namespace spikes
