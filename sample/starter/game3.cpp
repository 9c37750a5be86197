// A whole game to start from, for Box2D 3. Run with the arrow keys, jump with Space, and take as
// many coins as you can in 30 seconds. game.cpp is the same for Box2D 2.4.

#include <array>
#include <cmath>
#include <string>
#include <vector>

#include <SFML/Graphics.hpp>

#include <fixstep/box2d.hpp>
#include <fixstep/sfml.hpp>

using Key = sf::Keyboard::Key;

struct Box {
    b2BodyId body;
    sf::RectangleShape sprite;
};

int main() {
    sf::RenderWindow window(sf::VideoMode({800, 600}), "starter");
    window.setVerticalSyncEnabled(true);
    const fixstep::sfml::Projection view(40);  // pixels to a metre; y points up

    b2WorldDef world_definition = b2DefaultWorldDef();
    world_definition.gravity = {0, -20};
    const b2WorldId world = b2CreateWorld(&world_definition);
    std::vector<Box> boxes;
    const auto add_box = [&](b2BodyType type, b2Vec2 at, sf::Vector2f size, sf::Color colour) {
        b2BodyDef definition = b2DefaultBodyDef();
        definition.type = type;
        definition.position = {at.x, at.y};
        boxes.push_back({b2CreateBody(world, &definition), sf::RectangleShape(40.0F * size)});
        const b2ShapeDef shape = b2DefaultShapeDef();
        const b2Polygon box = b2MakeBox(size.x / 2, size.y / 2);
        b2Shape_SetFriction(b2CreatePolygonShape(boxes.back().body, &shape, &box), 1);
        boxes.back().sprite.setOrigin(20.0F * size);
        boxes.back().sprite.setFillColor(colour);
        return boxes.back().body;
    };
    add_box(b2_staticBody, {0, -1}, {10, 1}, {90, 160, 90});
    add_box(b2_staticBody, {20, -1}, {10, 1}, {90, 160, 90});
    const b2BodyId platform = add_box(b2_kinematicBody, {7, -1}, {3, 0.5F}, {190, 140, 80});
    const b2BodyId player = add_box(b2_dynamicBody, {0, 0}, {1, 1}, sf::Color::White);
    b2Body_SetMassData(player, {1, {0, 0}, 0});  // 1 kg, and it doesn't turn

    const std::array<b2Vec2, 4> coin_places{{{0, 2}, {3, 0}, {10, 2}, {21, 0}}};
    sf::CircleShape coin(12);
    coin.setOrigin({12, 12});
    coin.setFillColor(sf::Color::Yellow);
    std::size_t coins = 0;

    fixstep::Input input;
    fixstep::Timer round(30.0);
    fixstep::Timer turn(3.0);
    float platform_speed = 2;

    // All of the game's logic. It runs 60 times a second, whatever the frame rate.
    const auto update = [&](fixstep::Substep substep) {
        const float steer =
            (input.down(Key::Right) ? 1.0F : 0) - (input.down(Key::Left) ? 1.0F : 0);
        const b2Vec2 velocity = b2Body_GetLinearVelocity(player);
        if (steer != 0) {
            b2Body_ApplyForceToCenter(player, {15 * (8 * steer - velocity.x), 0}, true);
        }
        b2ContactData contact;
        const bool stands = b2Body_GetContactData(player, &contact, 1) > 0;
        if (input.pressed(Key::Space) && stands) {
            b2Body_SetLinearVelocity(player, {velocity.x, 10});
        }

        platform_speed *= turn.tick(substep) ? -1.0F : 1.0F;
        b2Body_SetLinearVelocity(platform, {platform_speed, 0});

        const b2Vec2 position = fixstep::pose_of(player).position;
        coins += b2Distance(position, coin_places[coins % 4]) < 0.8F ? 1U : 0U;
        coins = round.tick(substep) ? 0 : coins;
        if (position.y < -10) {
            b2Body_SetTransform(player, {0, 3}, b2Rot_identity);
            b2Body_SetLinearVelocity(player, {0, 0});
        }
    };

    // clang-format off
    fixstep::Stepper physics(world);  // 60 substeps a second, at most 8 a frame
    sf::Clock clock;
    while (window.isOpen()) {
#if SFML_VERSION_MAJOR >= 3
        while (const auto event = window.pollEvent()) {
            fixstep::sfml::feed(input, *event);
            if (event->is<sf::Event::Closed>()) {
#else
        for (sf::Event event{}; window.pollEvent(event);) {
            fixstep::sfml::feed(input, event);
            if (event.type == sf::Event::Closed) {
#endif
                return 0;
            }
        }

        physics.step(clock.restart(), [&](fixstep::Substep substep) {  // was: b2World_Step
            input.next(physics);                                       // this substep's keys
            update(substep);                                           // forces, timers, platforms
        });
        for (Box& box : boxes) {
            view.place(box.sprite, physics.draw_pose(box.body));       // was: b2Body_GetTransform
        }
        // clang-format on

        const sf::Vector2f camera = view.to_pixels(physics.draw_pose(player).position);
        window.setView(sf::View({camera.x, -80}, {800, 600}));
        window.clear({30, 30, 60});
        for (const Box& box : boxes) {
            window.draw(box.sprite);
        }
        coin.setPosition(view.to_pixels(coin_places[coins % 4]));
        window.draw(coin);
        window.display();

        const int left = 30 - static_cast<int>(std::fmod(round.seconds(), 30));
        window.setTitle("coins: " + std::to_string(coins) + "   seconds: " + std::to_string(left));
    }
}
