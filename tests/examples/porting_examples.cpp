// Code that the manual quotes, for a game on Box2D and SFML.

#include <memory>
#include <vector>

#include <SFML/System/Clock.hpp>
#include <SFML/System/Time.hpp>

#include <fixstep/sfml/events.hpp>

#include "support/catch.hpp"
#include "support/sfml_events.hpp"
#include "support/worlds.hpp"

using Key = sf::Keyboard::Key;

TEST_CASE("the manual's port steps, draws, jumps once and keeps its cooldown") {
    b2World world({0, 0});
    b2Body* player = add_box(world, {0, 0});
    const auto elapsed = 7.5 * substep_seconds;
    int shots = 0;
    float drawn_y = 0;
    const auto handle_event = [&](const sf::Event&) {
        player->ApplyLinearImpulseToCenter({0, 6}, true);
    };
    const auto shoot = [&] { ++shots; };
    const auto draw = [&] { drawn_y = player->GetPosition().y; };

    fixstep::Stepper physics(world);
    fixstep::Input input;

    fixstep::Timer cooldown(0.1);
    const auto update = [&](float dt) {
        cooldown.tick(dt);
        if (cooldown.done()) {  // was: clock.getElapsedTime().asSeconds() > 0.1
            shoot();
            cooldown.restart();
        }
    };

    for (const sf::Event& event : {events::key(Key::Space, true)}) {
        fixstep::sfml::feed(input, event);
    }

    physics.step(elapsed, [&](fixstep::Substep substep) {
        input.next(physics);
        for (const sf::Event& event : fixstep::sfml::events(input)) {
            handle_event(event);  // your old handler, as it is
        }
        update(substep.dt);  // your old update, without its world.Step
    });
    {
        const auto drawn = physics.as_drawn();
        draw();  // your old drawing, as it is
    }

    CHECK(drawn_y == Approx(0.65));
    CHECK(shots == 1);
}

TEST_CASE("the manual's after destroys what is doomed, and follows with a camera") {
    b2World world({0, 0});
    b2Body* player = add_box(world, {0, 0});
    player->SetLinearVelocity({0, 6});
    std::vector<b2Body*> doomed{add_box(world, {9, 9})};
    const auto elapsed = 2.5 * substep_seconds;
    const auto before = nothing;
    fixstep::Stepper physics(world);
    fixstep::Interpolated<b2Vec2> camera(player->GetPosition());

    const auto after = [&](fixstep::Substep) {
        for (b2Body* body : doomed) {  // filled by the contact listener, each body once
            world.DestroyBody(body);
        }
        doomed.clear();
        camera.set(player->GetPosition());
    };
    physics.step(elapsed, before, after);
    const b2Vec2 look_at = camera.at(physics.alpha());

    CHECK(look_at.y == Approx(0.15));
    CHECK(world.GetBodyCount() == 1);
}

TEST_CASE("the manual's transform moves a sprite that was placed in the update") {
    MovingCrate crate;
    const b2Body* body = crate.body;
    fixstep::Stepper& physics = crate.physics;
    const fixstep::sfml::Projection view(100);
    sf::Transformable sprite;
    physics.step(1.5 * substep_seconds, nothing,
                 [&](fixstep::Substep) { view.place(sprite, fixstep::pose_of(*body)); });
    struct {
        sf::Vector2f at;
        void draw(const sf::Transformable& thing, const sf::Transform& shift) {
            at = shift * thing.getPosition();
        }
    } window;

    window.draw(sprite, view.transform(fixstep::pose_of(*body), physics.draw_pose(*body)));

    CHECK(window.at.x == Approx(5));
}

TEST_CASE("the manual's forces add the speeds that it says") {
    Crate crate;
    b2Body* body = crate.body;
    fixstep::Stepper& physics = crate.physics;

    for (int frame = 0; frame < 240; ++frame) {  // one second at 240 fps
        physics.apply_force(*body, {10, 0});     // thrust, in every frame
        if (frame == 5) {
            physics.apply_force(*body, {0, 120});  // a dash, in one frame
        }
        physics.step(1.0 / 240);
    }

    CHECK(body->GetLinearVelocity().x == Approx(10));
    CHECK(body->GetLinearVelocity().y == Approx(2));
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

TEST_CASE("the manual's new level is settled, and has the old settings") {
    auto world = std::make_unique<b2World>(b2Vec2(0, 0));
    fixstep::Stepper physics(*world);
    physics.set_settings({100});
    physics.step(1s);
    sf::Clock clock;
    const auto load_level = [] { return std::make_unique<b2World>(b2Vec2(0, -10)); };

    world = load_level();
    physics = fixstep::Stepper(*world, physics.settings());
    physics.run_substeps(60);  // lets things settle for a second
    clock.restart();           // or the load counts as one long frame

    const b2Body* body = add_box(*world, {0, 0});
    physics.step(10ms, [](fixstep::Substep s) { CHECK(s.index == 60); });
    CHECK(body->GetLinearVelocity().y == Approx(-0.1));  // the new world, at the old rate
}
