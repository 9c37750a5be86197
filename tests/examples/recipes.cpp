// The code of docs/questions.md.

#include <cmath>
#include <optional>

#include <fixstep/sfml.hpp>

#include "support/catch.hpp"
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

TEST_CASE("recipe: fast-forward") {
    Crate crate;
    fixstep::Stepper& physics = crate.physics;
    physics.set_time_scale(20);
    REQUIRE(physics.step(substep_seconds).substeps == 8);

    fixstep::Settings settings = physics.settings();
    settings.max_substeps = 8 * 20;
    physics.set_settings(settings);
    physics.set_time_scale(20);

    CHECK(physics.step(substep_seconds).substeps == 20);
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
    const auto before = nothing;
    const double elapsed = 0.06;
    double frozen = 0;

    const auto after = [&](fixstep::Substep) {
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
        physics.step(elapsed, before, after);

        substeps.push_back(static_cast<int>(physics.totals().substeps));
        CHECK((frame == 3 || crate.drawn_x() == Approx(0.2)));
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
