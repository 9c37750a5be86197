// The lines of docs/porting.md that are for Box2D 3.

#include <fixstep/box2d.hpp>

#include <vector>

#include "support/catch.hpp"
#include "support/worlds.hpp"

TEST_CASE("the manual's port to Box2D 3 has the old world, and hears each landing once") {
    struct Drop {
        World world{{0, -10}};
        Body ground = add_box(world, {0, -0.5F}, b2_staticBody, {20, 1});
        Body box = add_box(world, {0, 2});
        int landings = 0;
    };
    Drop old_game;
    for (int frame = 0; frame < 120; ++frame) {
        b2World_Step(old_game.world, 1.0F / 60, 8);
        old_game.landings += b2World_GetContactEvents(old_game.world).beginCount;
    }

    Drop game;
    const b2WorldId world = game.world;

    fixstep::Settings settings;
    settings.solver_steps = 8;
    fixstep::Stepper physics(world, settings);

    const int fps = GENERATE(20, 240);
    for (int frame = 0; frame < 2 * fps; ++frame) {
        physics.update(1.0 / fps, [&](fixstep::Substep) {
            physics.step_world();
            game.landings += b2World_GetContactEvents(world).beginCount;
        });
    }
    REQUIRE(old_game.landings > 0);
    CHECK(game.landings == old_game.landings);
    CHECK(fixstep::checksum(world) == fixstep::checksum(old_game.world));
}

TEST_CASE("example: sprites that follow the move events are smooth at 144 fps") {
    MovingCrate crate;
    fixstep::Stepper& physics = crate.physics;
    std::vector<b2BodyId> moved;
    fixstep::Pose sprite;
    const auto place_sprite = [&](b2BodyId /*body*/, fixstep::Pose pose) { sprite = pose; };
    for (int number = 0; number < 20; ++number) {
        const fixstep::Frame frame = physics.step(1.0 / 144);

        if (frame.substeps > 0) {
            moved.clear();
        }
        for (const auto& events : physics.events()) {
            for (int i = 0; i < events.bodies.moveCount; ++i) {
                moved.push_back(events.bodies.moveEvents[i].bodyId);
            }
        }
        for (const b2BodyId body : moved) {
            if (b2Body_IsValid(body)) {
                place_sprite(body, physics.draw_pose(body));
            }
        }

        CHECK(sprite.position.x == physics.draw_pose(*crate.body).position.x);
    }
    CHECK(sprite.position.x > 0);
}
