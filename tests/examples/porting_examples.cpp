// The code of docs/porting.md and docs/stepper.md.

#include <memory>
#include <vector>

#include <SFML/Graphics/RenderWindow.hpp>
#include <SFML/System/Clock.hpp>
#include <SFML/System/Time.hpp>

#include <fixstep/sfml/events.hpp>

#include "support/catch.hpp"
#include "support/no_window.hpp"
#include "support/sfml_events.hpp"
#include "support/worlds.hpp"

using Key = sf::Keyboard::Key;

TEST_CASE("the manual's first stage runs the old update once a substep") {
    b2World world({0, -10});
    const b2Body* player = add_box(world, {0, 0});

    fixstep::Stepper physics(world);
    sf::Clock clock;

    int passes = 0;
    const auto update = [&](float /*dt*/) {
        physics.step_world();  // was: world.Step(dt, 8, 3)
        ++passes;
    };
    while (passes < 3) {
        physics.update(clock.restart(), [&](fixstep::Substep substep) {
            update(substep.dt);  // your old update, whole
        });
    }
    CHECK(player->GetLinearVelocity().y == Approx(-10.0 * passes / 60));
}

TEST_CASE("the manual's port steps, draws, jumps once and keeps its cooldown", "[window]") {
    Crate crate;
    b2Body* player = crate.body;
    fixstep::Stepper& physics = crate.physics;
    const auto elapsed = 7.5 * substep_seconds;
    const sf::RenderWindow window;  // not open, so there is no mouse to follow
    int shots = 0;
    float drawn_y = 0;
    const auto handle_event = [&](const sf::Event& event) {
        if (events::text_of(event).find("press") == 0) {
            player->ApplyLinearImpulseToCenter({0, 6}, true);
        }
    };
    const auto shoot = [&] { ++shots; };
    const auto draw = [&] { drawn_y = player->GetPosition().y; };

    fixstep::Input input;

    fixstep::Timer cooldown(0.1);
    bool is_over = false;
    const auto update = [&](float dt) {
        cooldown.tick(dt);
        if (cooldown.done()) {  // was: clock.getElapsedTime().asSeconds() > 0.1
            shoot();
            cooldown.restart();
        }
        physics.step_world();
        is_over = player->GetPosition().y > 0.95F;
    };

    for (const sf::Event& event : {events::key(Key::Space, true)}) {
        fixstep::sfml::feed(input, event);
    }
    fixstep::sfml::sync(input, window);

    physics.update(elapsed, [&](fixstep::Substep substep) {
        input.next(physics);
        for (const sf::Event& event : fixstep::sfml::events(input)) {
            handle_event(event);  // your old event code
        }
        update(substep.dt);
    });
    {
        const auto drawn = physics.as_drawn();
        draw();  // your old drawing, as it is
    }

    CHECK(drawn_y == Approx(0.65));
    CHECK(shots == 1);

    float won_at = 0;
    const auto show_result = [&] { won_at = player->GetPosition().y; };

    const fixstep::Frame frame = physics.update(elapsed, [&](fixstep::Substep substep) {
        update(substep.dt);
        return is_over ? fixstep::Flow::stop : fixstep::Flow::proceed;
    });
    if (frame.stopped) {
        show_result();
    }

    CHECK(won_at == Approx(1));

    fixstep::sfml::feed(input, events::key(Key::Enter, true));

    input.discard_waiting();

    input.next(physics);
    CHECK(!input.pressed(Key::Enter));
}

TEST_CASE("the manual's settings keep a game of 120 fps at full speed down to 7.5 fps") {
    b2World world({0, 0});

    fixstep::Settings settings;
    settings.substep_hz = 120;
    settings.velocity_iterations = 6;
    settings.position_iterations = 2;
    fixstep::Stepper physics(world, settings);

    CHECK(physics.step(1 / 7.5).dropped == 0ns);
}

TEST_CASE("the manual's settings for a step of 1/20 s in each of 60 frames play as before") {
    MovingCrate old_game;
    MovingCrate crate;
    fixstep::Stepper& physics = crate.physics;
    fixstep::Settings settings;

    settings.substep_hz = 20;
    physics.set_settings(settings);
    physics.set_time_scale(3);  // 60 substeps in a real second

    for (int frame = 0; frame < 60; ++frame) {
        plain_step(old_game.world, 1 / 20.F);
        physics.step(1.0 / 60);
    }
    CHECK(fixstep::checksum(crate.world) == fixstep::checksum(old_game.world));
}

TEST_CASE("the manual's pause picks in metres through a camera that moves, and acts on a click",
          "[window]") {
    Crate crate;
    fixstep::Stepper& physics = crate.physics;
    fixstep::Input input;
    sf::RenderWindow window(sf::VideoMode({800, 600}), "paused");
    const fixstep::sfml::Projection view(100, fixstep::sfml::YAxis::down);
    sf::View camera({400, 300}, {800, 600});
    std::vector<float> clicks;
    const auto before = [&](fixstep::Substep) {
        input.next(physics);
        if (input.pressed(sf::Mouse::Button::Left)) {
            clicks.push_back(input.pointer().x);
        }
    };
    const bool paused = true;

    physics.set_time_scale(paused ? 0 : 1);  // when it changes
    input.discard_waiting();

    camera.move({1000, 0});
    const sf::Event event = events::click(sf::Mouse::Button::Left, {200, 100}, true);
    const bool changes_the_world = GENERATE(false, true);

    fixstep::sfml::feed(input, event, window, view, camera);
    if (changes_the_world) {
        physics.queue_substep();  // it does nothing unless the game is paused
    }

    fixstep::sfml::sync(input, window, view, camera);

    physics.step(1.0, before);
    CHECK(clicks.size() == (changes_the_world ? 1U : 0U));
    CHECK((clicks.empty() ? 12 : clicks[0]) == near(12, 0.01));
}

TEST_CASE("the manual's camera is as smooth as the body that it follows") {
    MovingCrate crate;
    fixstep::Stepper& physics = crate.physics;
    NoWindow window({800, 600}, {800, 600});
    sf::View camera({0, 0}, {800, 600});
    fixstep::Interpolated<sf::Vector2f> centre;
    physics.step(2.5 * substep_seconds, nothing, [&](fixstep::Substep) {
        camera.setCenter({crate.body->GetPosition().x, 0});
        centre.set(camera.getCenter());
    });

    sf::View smooth = camera;
    smooth.setCenter(centre.at(physics.alpha()));
    window.setView(smooth);

    CHECK(window.getView().getCenter().x == Approx(crate.drawn_x()));
}

TEST_CASE("the manual's transform moves a sprite that was placed before or after the step") {
    MovingCrate crate;
    const b2Body* body = crate.body;
    fixstep::Stepper& physics = crate.physics;

    const fixstep::sfml::Projection view(100, fixstep::sfml::YAxis::up, {0, 900});

    sf::Transformable sprite;
    fixstep::Pose placed_at;
    const auto place = [&](fixstep::Substep) {
        placed_at = fixstep::pose_of(*body);
        view.place(sprite, placed_at);
    };
    if (GENERATE(false, true)) {
        physics.step(1.5 * substep_seconds, place);
    } else {
        physics.step(1.5 * substep_seconds, nothing, place);
    }
    struct {
        sf::Vector2f at;
        void draw(const sf::Transformable& thing, const sf::Transform& shift) {
            at = shift * thing.getPosition();
        }
    } window;

    window.draw(sprite, view.transform(placed_at, physics.draw_pose(*body)));

    CHECK(window.at.x == near(5, 1e-3));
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

    physics.step_world();
    for (b2Fixture* sensor : physics.crossed_sensors(*ball->GetFixtureList())) {
        on_touch(*sensor);  // what BeginContact would have called
    }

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
    clock.restart();  // or the load counts as one long frame

    physics.run_substeps(60);

    const b2Body* body = add_box(*world, {0, 0});
    physics.step(10ms, [](fixstep::Substep s) { CHECK(s.index == 60); });
    CHECK(body->GetLinearVelocity().y == Approx(-0.1));  // the new world, at the old rate
}
