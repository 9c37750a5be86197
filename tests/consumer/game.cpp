// The smallest game, for trying every way in. It ends by itself, once the crate has landed.

#include <SFML/Graphics.hpp>

#include <fixstep/box2d.hpp>
#include <fixstep/sfml.hpp>

namespace {

b2Body* add_box(b2World& world, b2BodyType type, float y) {
    b2BodyDef definition;
    definition.type = type;
    definition.position = {0, y};
    b2PolygonShape shape;
    shape.SetAsBox(0.5F, 0.5F);
    b2Body* body = world.CreateBody(&definition);
    body->CreateFixture(&shape, 1);
    return body;
}

}  // namespace

int main() {
    b2World world({0, -10});
    add_box(world, b2_staticBody, -0.5F);
    b2Body* player = add_box(world, b2_dynamicBody, 1);

    sf::RenderWindow window(sf::VideoMode({800, 600}), "fixstep");
    sf::RectangleShape sprite({32, 32});
    sprite.setOrigin({16, 16});
    sf::Clock clock;
    float game_time = 0;
    const auto update = [&](float dt) {
        game_time += dt;
        if (game_time > 0.6F) {
            window.close();
        }
    };

    // clang-format off
    fixstep::Stepper physics(world);                 // 60 substeps a second
    const fixstep::sfml::Projection view(32, fixstep::sfml::YAxis::up, {400, 500});

    while (window.isOpen()) {
        physics.step(clock.restart(), [&](fixstep::Substep s) {  // was: world.Step(dt, 8, 3)
            update(s.dt);                                        // forces, timers, platforms
        });
        view.place(sprite, physics.draw_pose(*player));          // was: player->GetPosition()
        window.clear();
        window.draw(sprite);
        window.display();
    }
    // clang-format on

    const bool landed = sprite.getPosition().y > 483 && sprite.getPosition().y < 485;
    return landed ? 0 : 1;
}
