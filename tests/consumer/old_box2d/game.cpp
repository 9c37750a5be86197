// It leaves the choice of Box2D's header to fixstep. A body falls for a second, and goes back.

#include <fixstep/history.hpp>

int main() {
    b2World world({0, -10});
    b2BodyDef definition;
    definition.type = b2_dynamicBody;
    const b2Body* body = world.CreateBody(&definition);
    fixstep::Stepper physics(world);
    const fixstep::Checkpoint start(physics);

    physics.run_substeps(60);
    const bool has_fallen = body->GetPosition().y < -5;
    start.restore(physics);
    return has_fallen && body->GetPosition().y == 0 && b2_version.minor == 3 ? 0 : 1;
}
