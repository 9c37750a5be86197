// A whole game to start from, for Box2D 2.4. Run with the arrow keys, jump with Space, and take as
// many coins as you can in 30 seconds. game3.cpp is the same for Box2D 3.

#include <array>
#include <cmath>
#include <string>
#include <vector>

#include <SFML/Graphics.hpp>

#include <fixstep/box2d.hpp>
#include <fixstep/sfml.hpp>

using Key = sf::Keyboard::Key;

struct Box {
    b2Body* body;
    sf::RectangleShape sprite;
};

int main() {
    sf::RenderWindow window(sf::VideoMode({800, 600}), "starter");
    window.setVerticalSyncEnabled(true);
    const fixstep::sfml::Projection view(40);  // pixels to a metre; y points up

    b2World world({0, -20});
    std::vector<Box> boxes;
    const auto add_box = [&](b2BodyType type, b2Vec2 at, sf::Vector2f size, sf::Color colour) {
        b2BodyDef definition;
        definition.type = type;
        definition.position = at;
        definition.fixedRotation = true;
        b2PolygonShape shape;
        shape.SetAsBox(size.x / 2, size.y / 2);
        boxes.push_back({world.CreateBody(&definition), sf::RectangleShape(40.0F * size)});
        boxes.back().body->CreateFixture(&shape, 1)->SetFriction(1);
        boxes.back().sprite.setOrigin(20.0F * size);
        boxes.back().sprite.setFillColor(colour);
        return boxes.back().body;
    };
    add_box(b2_staticBody, {0, -1}, {10, 1}, {90, 160, 90});
    add_box(b2_staticBody, {20, -1}, {10, 1}, {90, 160, 90});
    b2Body* platform = add_box(b2_kinematicBody, {7, -1}, {3, 0.5F}, {190, 140, 80});
    b2Body* player = add_box(b2_dynamicBody, {0, 0}, {1, 1}, sf::Color::White);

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
        if (steer != 0) {
            player->ApplyForceToCenter({15 * (8 * steer - player->GetLinearVelocity().x), 0}, true);
        }
        bool stands = false;
        for (b2ContactEdge* edge = player->GetContactList(); edge != nullptr; edge = edge->next) {
            stands = stands || edge->contact->IsTouching();
        }
        if (input.pressed(Key::Space) && stands) {
            player->SetLinearVelocity({player->GetLinearVelocity().x, 10});
        }

        platform_speed *= turn.tick(substep) ? -1.0F : 1.0F;
        platform->SetLinearVelocity({platform_speed, 0});

        coins += b2Distance(player->GetPosition(), coin_places[coins % 4]) < 0.8F ? 1U : 0U;
        coins = round.tick(substep) ? 0 : coins;
        if (player->GetPosition().y < -10) {
            player->SetTransform({0, 3}, 0);
            player->SetLinearVelocity({0, 0});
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

        physics.step(clock.restart(), [&](fixstep::Substep substep) {  // was: world.Step(dt, 8, 3)
            input.next(physics);                                       // this substep's keys
            update(substep);                                           // forces, timers, platforms
        });
        for (Box& box : boxes) {
            view.place(box.sprite, physics.draw_pose(*box.body));      // was: body->GetPosition()
        }
        // clang-format on

        const sf::Vector2f camera = view.to_pixels(physics.draw_pose(*player).position);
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
