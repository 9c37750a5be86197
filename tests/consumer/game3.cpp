// The README's loop on Box2D 3. It ends by itself, once the crate has landed.

#include <fixstep/box2d.hpp>

namespace {

b2BodyId add_box(b2WorldId world, b2BodyType type, float y) {
    b2BodyDef definition = b2DefaultBodyDef();
    definition.type = type;
    definition.position.y = y;
    const b2BodyId body = b2CreateBody(world, &definition);
    b2ShapeDef shape = b2DefaultShapeDef();
    shape.enableContactEvents = true;
    const b2Polygon box = b2MakeSquare(0.5F);
    b2CreatePolygonShape(body, &shape, &box);
    return body;
}

}  // namespace

int main() {
    const b2WorldDef definition = b2DefaultWorldDef();
    const b2WorldId world = b2CreateWorld(&definition);
    add_box(world, b2_staticBody, -0.5F);
    const b2BodyId player = add_box(world, b2_dynamicBody, 1);
    const b2Vec2 wind{0.1F, 0};
    const double elapsed = 1.0 / 144;
    int landings = 0;
    float height = 0;
    const auto use = [&](const b2ContactEvents& contacts) { landings += contacts.beginCount; };
    const auto draw = [&](const fixstep::Pose& pose) { height = pose.position.y; };

    // clang-format off
    fixstep::Stepper physics(world);                 // a b2WorldId
    for (int frame = 0; frame < 144; ++frame) {
        physics.apply_force(player, wind);           // was: b2Body_ApplyForceToCenter
        physics.step(elapsed);                       // was: b2World_Step(world, dt, 4)
        for (const auto& events : physics.events()) {
            use(events.contacts);                    // was: b2World_GetContactEvents
        }
        draw(physics.draw_pose(player));             // was: b2Body_GetTransform
    }
    // clang-format on
    return landings == 1 && height > 0.49F && height < 0.51F ? 0 : 1;
}
