// Code that the manual quotes, for a game on Box2D and SFML.

#include <memory>

#include <SFML/System/Clock.hpp>
#include <SFML/System/Time.hpp>
#include <SFML/Window/Event.hpp>

#include "support/catch.hpp"
#include "support/worlds.hpp"

namespace {

void feed(fixstep::Latch& jump, const sf::Event& event) {
#if SFML_VERSION_MAJOR >= 3
    if (const auto* key = event.getIf<sf::Event::KeyPressed>();
        key != nullptr && key->code == sf::Keyboard::Key::Space) {
        jump.press();
    }
    if (const auto* key = event.getIf<sf::Event::KeyReleased>();
        key != nullptr && key->code == sf::Keyboard::Key::Space) {
        jump.release();
    }
#else
    if (event.type == sf::Event::KeyPressed && event.key.code == sf::Keyboard::Space) {
        jump.press();
    }
    if (event.type == sf::Event::KeyReleased && event.key.code == sf::Keyboard::Space) {
        jump.release();
    }
#endif
}

sf::Event space_pressed() {
#if SFML_VERSION_MAJOR >= 3
    return sf::Event::KeyPressed{sf::Keyboard::Key::Space};
#else
    sf::Event event{};
    event.type = sf::Event::KeyPressed;
    event.key.code = sf::Keyboard::Space;
    return event;
#endif
}

}  // namespace

TEST_CASE("the manual's loop jumps once, destroys what is doomed and follows with a camera") {
    b2World world({0, 0});
    b2Body* player = add_box(world, {0, 0});
    std::vector<b2Body*> doomed{add_box(world, {9, 9})};
    const auto elapsed = 2.5 * substep_seconds;
    const bool player_died = false;

    fixstep::Stepper physics(world);
    fixstep::Latch jump;
    fixstep::Interpolated<b2Vec2> camera(player->GetPosition());

    feed(jump, space_pressed());

    const auto before = [&](fixstep::Substep) {
        if (jump.take().pressed) {
            player->ApplyLinearImpulseToCenter({0, 6}, true);
        }
    };
    const auto after = [&](fixstep::Substep) {
        for (b2Body* body : doomed) {  // filled by the contact listener, each body once
            world.DestroyBody(body);
        }
        doomed.clear();
        camera.set(player->GetPosition());
        return player_died ? fixstep::Flow::stop : fixstep::Flow::proceed;
    };
    physics.step(elapsed, before, after);
    const b2Vec2 look_at = camera.at(physics.alpha());

    CHECK(look_at.y == Approx(0.15));
    CHECK(world.GetBodyCount() == 1);
}

TEST_CASE("the manual's query collects a coin that a fast ball skips") {
    Crate crate;
    b2Body* ball = crate.body;
    fixstep::Stepper& physics = crate.physics;
    ball->SetLinearVelocity({120, 0});
    add_box(crate.world, {1, 0}, b2_staticBody, {0.1F, 1})->GetFixtureList()->SetSensor(true);
    int coins = 0;
    const auto on_touch = [&](b2Fixture&) { ++coins; };

    const auto after = [&](fixstep::Substep) {
        for (b2Fixture* sensor : physics.crossed_sensors(*ball->GetFixtureList())) {
            on_touch(*sensor);  // what BeginContact would have called
        }
    };

    physics.step(50ms, nothing, after);
    CHECK(coins == 1);
}

TEST_CASE("the manual's new level starts from substep 0") {
    auto world = std::make_unique<b2World>(b2Vec2(0, 0));
    fixstep::Stepper physics(*world);
    physics.set_settings({100});
    physics.step(1s);
    sf::Clock clock;
    const auto load_level = [] { return std::make_unique<b2World>(b2Vec2(0, -10)); };

    world = load_level();
    physics = fixstep::Stepper(*world, physics.settings());
    clock.restart();  // or the load counts as one long frame

    const b2Body* body = add_box(*world, {0, 0});
    physics.step(10ms, [](fixstep::Substep s) { CHECK(s.index == 0); });
    CHECK(body->GetLinearVelocity().y == Approx(-0.1));  // the new world, at the old rate
}
