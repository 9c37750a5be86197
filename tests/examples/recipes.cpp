// The code of docs/questions.md.

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <optional>
#include <vector>

#include <SFML/System/Vector2.hpp>

#include <fixstep/sfml.hpp>

#include "support/catch.hpp"
#include "support/no_window.hpp"
#include "support/sfml_events.hpp"
#include "support/worlds.hpp"

using fixstep::Substep;

TEST_CASE("recipe: a camera on whole pixels") {
    MovingCrate crate;
    crate.physics.step(1.3 * substep_seconds);
    const fixstep::Stepper& physics = crate.physics;
    const b2Body* player = crate.body;
    const fixstep::sfml::Projection view(90);
    sf::Transformable sprite;
    sf::View camera;

    const sf::Vector2f exact = view.to_pixels(physics.draw_pose(*player).position);
    const sf::Vector2f pixel(std::round(exact.x), std::round(exact.y));
    sprite.setPosition(pixel);
    camera.setCenter(pixel);

    CHECK(camera.getCenter().x == 3);
}

TEST_CASE("recipe: a platform on a path") {
    Crate crate;
    b2Body* platform = add_box(crate.world, {0, 9}, b2_kinematicBody);
    const auto point_on_path = [](double time) { return b2Vec2(static_cast<float>(6 * time), 9); };
    fixstep::Timer lap(10.0);
    crate.physics.step(2.5 * substep_seconds, [&](Substep substep) {
        lap.tick(substep);
        const b2Vec2 next = point_on_path(lap.seconds());
        platform->SetLinearVelocity((1 / substep.dt) * (next - platform->GetPosition()));
    });
    CHECK(crate.physics.draw_pose(*platform).position.x == Approx(0.15));
}

TEST_CASE("recipe: a pause") {
    Crate crate;
    fixstep::Stepper& physics = crate.physics;
    fixstep::Input input;
    input.press(0);
    for (const bool paused : {true, false}) {
        physics.set_time_scale(paused ? 0 : 1);  // when it changes
        input.discard_waiting();
    }
    CHECK(physics.step(20ms, [&](Substep) { input.next(physics); }).substeps == 1);
    CHECK(!input.pressed(0));
}

TEST_CASE("recipe: hit-stop") {
    MovingCrate crate;
    fixstep::Stepper& physics = crate.physics;
    const auto was_hit = [&] { return physics.totals().substeps == 2; };
    const double elapsed = 0.06;
    double frozen = 0;

    const auto update = [&](fixstep::Substep) {
        physics.step_world();
        if (!was_hit()) {
            return fixstep::Flow::proceed;
        }
        frozen = 0.1;  // real seconds
        return fixstep::Flow::stop;
    };

    std::vector<int> substeps;
    for (int frame = 0; frame < 4; ++frame) {
        // Each frame:
        physics.set_time_scale(frozen > 0 ? 0 : 1);
        frozen -= elapsed;
        physics.update(elapsed, update);

        substeps.push_back(static_cast<int>(physics.totals().substeps));
        if (frame < 3) {
            CHECK(crate.drawn_x() == Approx(0.2));
        }
    }
    CHECK(substeps == std::vector<int>{2, 2, 2, 5});
}

TEST_CASE("recipe: screen wrap and firing") {
    Crate crate;
    b2Body* ship = crate.body;
    ship->SetLinearVelocity({6, 0});
    const float width = 0.15F;
    b2Body* shot = nullptr;
    const auto fire = [&] { (shot = add_box(crate.world, {0, 9}))->SetLinearVelocity({60, 0}); };
    fixstep::Input input;
    constexpr int trigger = 0;
    crate.physics.step(2 * substep_seconds);
    input.press(trigger);
    input.next(crate.physics);

    const auto before = [&](fixstep::Substep) {
        if (ship->GetPosition().x > width) {
            ship->SetTransform(ship->GetPosition() - b2Vec2(width, 0), ship->GetAngle());
        }
        if (input.pressed(trigger)) {
            fire();
        }
    };

    crate.physics.step(1.5 * substep_seconds, before);
    CHECK(crate.drawn_x() == Approx(0.1));
    CHECK(crate.physics.draw_pose(*shot).position.x == Approx(0.5));
}

TEST_CASE("recipe: a bullet is drawn all the way to its wall") {
    const bool in_before = GENERATE(false, true);
    b2World world({0, 0});
    add_box(world, {2.4F, 0}, b2_staticBody);
    b2Body* bullet = add_ball(world, {0, 0}, 0.05F);
    bullet->SetLinearVelocity({60, 0});
    const auto has_hit = [](const b2Body* body) { return body->GetLinearVelocity().x < 1; };

    const auto before = [&](fixstep::Substep) {
        if (bullet != nullptr && has_hit(bullet)) {
            world.DestroyBody(bullet);
            bullet = nullptr;
        }
    };

    fixstep::Stepper physics(world);
    float furthest = 0;
    for (int frame = 0; frame < 30 && bullet != nullptr; ++frame) {
        furthest = physics.draw_pose(*bullet).position.x;
        in_before ? physics.step(1.0 / 240, before) : physics.step(1.0 / 240, nothing, before);
    }
    CHECK((furthest > 1.5F) == in_before);
}

TEST_CASE("recipe: an aiming line") {
    b2World world({0, -10});
    b2Body* real = add_ball(world, {0, 0}, 0.1F);
    const b2Vec2 aim{5, 5};
    real->SetLinearVelocity(aim);
    fixstep::Stepper physics(world);
    const auto add_shot = [](b2World& to) { return add_ball(to, {0, 0}, 0.1F); };

    b2World trial(world.GetGravity());
    b2Body* shot = add_shot(trial);
    shot->SetLinearVelocity(aim);
    std::vector<b2Vec2> line;
    fixstep::Stepper(trial, physics.settings()).run_substeps(60, [&](fixstep::Substep) {
        line.push_back(shot->GetPosition());
    });

    physics.run_substeps(59);
    CHECK((line.back() == real->GetPosition()));
}

TEST_CASE("recipe: a world that is made late") {
    std::optional<fixstep::Stepper> physics;  // a member, empty at first

    Crate crate;
    b2World* world = &crate.world;

    physics.emplace(*world);  // once the world is there

    CHECK(physics->step(50ms).substeps == 3);
}

TEST_CASE("recipe: a menu that takes the keyboard") {
    const bool feeds_releases = GENERATE(false, true);
    Crate crate;
    fixstep::Input input;
    fixstep::sfml::feed(input, events::key(sf::Keyboard::Key::D, true));
    const sf::Event event = events::key(sf::Keyboard::Key::D, false);
    const bool menu_wants_it = true;
    const bool is_release_or_lost_focus = feeds_releases;
    enum class Knob { gravity };
    const float slider = 3;

    if (!menu_wants_it || is_release_or_lost_focus) {
        fixstep::sfml::feed(input, event);
    }
    input.set_axis(Knob::gravity, slider);  // read it in substeps, with input.axis

    crate.physics.run_substeps(2, [&](Substep) { input.next(crate.physics); });
    CHECK(input.held(sf::Keyboard::Key::D) == !feeds_releases);
    CHECK(input.axis(Knob::gravity) == 3);
}

TEST_CASE("recipe: a character that is moved by SetTransform") {
    Crate crate;
    fixstep::Stepper& physics = crate.physics;
    b2Body* hero = crate.body;
    const double elapsed = 2.5 * substep_seconds;
    fixstep::Interpolated<fixstep::Pose> pose(fixstep::pose_of(*hero));

    physics.update(elapsed, [&](Substep) {
        hero->SetTransform(hero->GetPosition() + b2Vec2(1, 0), 0);
        physics.step_world();
        pose.set(fixstep::pose_of(*hero));  // at the end of the update
    });
    const fixstep::Pose drawn = pose.at(physics.alpha());

    CHECK(crate.drawn_x() == 2);
    CHECK(drawn.position.x == Approx(1.5));
}

TEST_CASE("recipe: a trail with no gaps") {
    Crate crate;
    fixstep::Stepper& physics = crate.physics;
    b2Body* rocket = crate.body;
    rocket->SetLinearVelocity({60, 0});
    std::vector<float> puffs;
    const auto add_puff = [&](b2Vec2 place) { puffs.push_back(place.x); };
    b2Vec2 last_puff(0, 0);
    for (int frame = 0; frame < 3; ++frame) {
        physics.step(substep_seconds);

        const b2Vec2 way = b2Vec2(physics.draw_pose(*rocket).position) - last_puff;
        const float spacing = 0.25F;  // metres
        for (int left = static_cast<int>(way.Length() / spacing); left > 0; --left) {
            last_puff += spacing / way.Length() * way;
            add_puff(last_puff);
        }
    }
    REQUIRE(puffs.size() >= 7);
    for (std::size_t i = 1; i < puffs.size(); ++i) {
        CHECK(puffs[i] - puffs[i - 1] == Approx(0.25));
    }
}

TEST_CASE("recipe: an angle that loops") {
    fixstep::Interpolated<float> plain(355);
    plain.set(5);
    REQUIRE(plain.at(0.5) == Approx(180));

    fixstep::Interpolated<float> angle(355);
    for (int substep = 0; substep < 2; ++substep) {
        if (angle.current() >= 360) {
            angle.jump(angle.current() - 360);
        }
        angle.set(angle.current() + 10);
    }
    CHECK(angle.at(0.5) == Approx(10));
}

TEST_CASE("recipe: keys that are mashed while a level loads") {
    const bool polls_first = GENERATE(false, true);
    Crate crate;
    fixstep::Input input;
    int waiting_taps = 0;  // in the window's own queue
    const auto load_level = [&] { waiting_taps = 2; };
    const auto poll_events = [&] {
        for (; waiting_taps > 0; --waiting_taps) {
            fixstep::sfml::feed(input, events::key(sf::Keyboard::Key::Space, true));
            fixstep::sfml::feed(input, events::key(sf::Keyboard::Key::Space, false));
        }
    };
    if (polls_first) {
        load_level();
        poll_events();  // your event loop, with its feed
        input.discard_waiting();
    } else {
        load_level();
        input.discard_waiting();
    }
    poll_events();
    int jumps = 0;
    crate.physics.run_substeps(5, [&](Substep) {
        input.next(crate.physics);
        jumps += input.pressed(sf::Keyboard::Key::Space) ? 1 : 0;
    });
    CHECK(jumps == (polls_first ? 0 : 2));
}

TEST_CASE("recipe: two worlds") {
    const bool has_two_inputs = GENERATE(false, true);
    std::array<Crate, 2> worlds;
    fixstep::Input first_input;
    fixstep::Input second_input;
    fixstep::Input& second = has_two_inputs ? second_input : first_input;
    int presses = 0;
    for (int frame = 0; frame < 40; ++frame) {
        const sf::Event event = events::key(sf::Keyboard::Key::Space, frame % 2 == 0);

        fixstep::sfml::feed(first_input, event);
        fixstep::sfml::feed(second_input, event);

        worlds[0].physics.step(substep_seconds,
                               [&](Substep) { first_input.next(worlds[0].physics); });
        worlds[1].physics.step(substep_seconds, [&](Substep) {
            second.next(worlds[1].physics);
            presses += second.pressed(sf::Keyboard::Key::Space) ? 1 : 0;
        });
    }
    CHECK(presses == (has_two_inputs ? 20 : 0));
}

TEST_CASE("recipe: two fingers") {
    Crate crate;
    fixstep::Input input;

    const auto on_touch = [&](int finger, sf::Vector2f place, bool is_down) {
        input.set_axis(2 * finger, place.x);
        input.set_axis(2 * finger + 1, place.y);
        if (is_down) {
            input.press(finger);
        } else {
            input.release(finger);
        }
    };

    on_touch(0, {10, 20}, true);
    on_touch(1, {30, 40}, true);
    on_touch(1, {30, 40}, false);
    crate.physics.run_substeps(1, [&](Substep) { input.next(crate.physics); });
    CHECK(input.held(0));
    CHECK(input.pressed(1));
    CHECK(input.axis(1) == 20);
    CHECK(input.axis(2) == 30);
}

TEST_CASE("recipe: a mouse that is put back in the middle of the window") {
    const int look = 0;
    Crate crate;
    fixstep::Input input;
    const sf::Vector2i middle(400, 300);
    float turned = 0;
    for (int frame = 0; frame < 20; ++frame) {
        const sf::Vector2i mouse(410, 300);

        input.add_to_axis(look, static_cast<float>(mouse.x - middle.x));

        crate.physics.step(1.0 / 20, [&](fixstep::Substep) {
            input.next(crate.physics);
            turned += input.axis(look);
        });
    }
    CHECK(turned == 200);
}

TEST_CASE("recipe: painting with the mouse") {
    Crate crate;
    fixstep::Input input;
    b2Vec2 last_point(0, 0);
    float painted = 0;
    const auto paint_line = [&](b2Vec2 from, b2Vec2 to) { painted += (to - from).Length(); };
    const int brush = 0;
    const auto before = [&](fixstep::Substep) {
        input.next(crate.physics);

        const b2Vec2 point = input.pointer();
        if (input.down(brush) || input.released(brush)) {
            paint_line(input.pressed(brush) ? point : last_point, point);
        }
        last_point = point;
    };
    input.move_pointer({2, 0});
    input.press(brush);
    crate.physics.step(0.05, before);
    input.move_pointer({12, 0});
    input.release(brush);
    crate.physics.step(0.05, before);
    CHECK(painted == near(10, 1e-4));
}

TEST_CASE("recipe: a ball that turns short of the wall") {
    const auto nearest_to_wall = [](double hz) {
        World world({0, 0});
        add_box(world, {1.73F, 0}, b2_staticBody, {1, 10});
        Body ball = add_ball(world, {0, 0}, 0.1F);
        set_bounce(ball, 1);
        ball->SetLinearVelocity({20, 0});
        fixstep::Stepper physics(world, {hz});
        float furthest = 0;
        for (int frame = 0; frame < 100; ++frame) {
            physics.step(1.0 / 1000);
            furthest = std::max(furthest, physics.draw_pose(*ball).position.x);
        }
        return 1.13F - furthest;
    };
    CHECK(nearest_to_wall(60) > 0.1F);
    CHECK(nearest_to_wall(240) < 0.06F);
}

TEST_CASE("recipe: a predicted rider on a lift") {
    World world({0, 0});
    Body lift = add_box(world, {0, 0}, b2_kinematicBody);
    Body rider = add_box(world, {0, 1.02F});
    lift->SetLinearVelocity({6, 0});
    rider->SetLinearVelocity({6, 0});
    fixstep::Stepper physics(world);
    physics.step(2.5 * substep_seconds);
    const float rider_x = physics.predicted_pose(*rider).position.x;
    CHECK(rider_x - physics.draw_pose(*lift).position.x == near(0.1, 1e-4));
    CHECK(rider_x - physics.predicted_pose(*lift).position.x == near(0, 1e-4));
}

TEST_CASE("recipe: a body that is dragged in a pause is drawn there, and nothing falls") {
    World world({0, -10});
    b2Body* crate = add_box(world, {0, 0});
    fixstep::Stepper physics(world);
    physics.step(1.5 * substep_seconds);
    physics.set_time_scale(0);
    const b2Vec2 mouse(3, 4);

    crate->SetTransform(mouse, crate->GetAngle());

    physics.step(1.0);
    CHECK(physics.draw_pose(*crate).position.x == 3);
    CHECK(physics.draw_pose(*crate).position.y == 4);
}

TEST_CASE("recipe: a jump by a force shrinks at 240 Hz, and one by an impulse doesn't") {
    const auto speed_of_jump = [](double hz, bool by_impulse) {
        Crate crate;
        crate.physics.set_settings({hz});
        crate.physics.run_substeps(1, [&](Substep) {
            if (by_impulse) {
                crate.body->ApplyLinearImpulseToCenter({0, 300.0F / 60}, true);
            } else {
                crate.body->ApplyForceToCenter({0, 300}, true);
            }
        });
        return crate.body->GetLinearVelocity().y;
    };
    CHECK(speed_of_jump(60, false) == Approx(5));
    CHECK(speed_of_jump(240, false) == Approx(1.25));
    CHECK(speed_of_jump(240, true) == Approx(5));
}
