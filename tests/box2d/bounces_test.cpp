// Sensors in what only Box2D 2.4 has: bounces inside a step, chains as one fixture, and joints.

#include <vector>

#include "support/catch.hpp"
#include "support/range.hpp"

using namespace fixstep;

TEST_CASE("a sensor just ahead of a bounce is reported, and one behind the wall is not") {
    Range range(-1, 120);
    range.ball->GetFixtureList()->SetRestitution(1);
    add_box(range.world, {0.2F, 0}, b2_staticBody, {0.1F, 4});
    Body ahead = range.add_sensor({-0.2F, 0});
    range.add_sensor({0.6F, 0});
    range.fly(3);
    REQUIRE(range.ball->GetLinearVelocity().x < 0);
    REQUIRE(range.heard.count == 0);
    CHECK(range.crossed == std::vector<Body>{ahead});
}

TEST_CASE("a chain crossed at a corner counts once") {
    Range range(-1, 120);
    shape_of(add_open_chain(range.world, {{0, -1}, {0, 0}, {0, 1}}, {0, -2}, {0, 2}))
        ->SetSensor(true);
    range.fly(2);
    CHECK(range.crossed.size() == 1);
}

TEST_CASE("a chain that the listener reports by one link is not reported by another") {
    Range range(-1, 120);
    shape_of(add_open_chain(range.world, {{0, -1}, {0, 1}, {1, 1}, {1, -1}}, {0, -2}, {1, -2}))
        ->SetSensor(true);
    range.fly(3);  // the first substep passes one link, and ends on the other
    CHECK(range.heard.count == 1);
    CHECK(range.crossed.empty());
}

TEST_CASE("a neighbour's impact doesn't change the path of a bullet") {
    Range range(0, 0);
    range.world.DestroyBody(range.ball);
    add_box(range.world, {0, -0.5F}, b2_staticBody, {20, 1});
    const auto add_circle = [&](b2Vec2 position, float radius, b2BodyType type) {
        b2CircleShape shape;
        shape.m_radius = radius;
        b2Fixture* fixture = add_body(range.world, position, shape, type)->GetFixtureList();
        fixture->SetSensor(type == b2_staticBody);
        fixture->SetRestitution(1);
        return fixture;
    };
    range.ball = add_circle({0, 0.55F}, 0.05F, b2_dynamicBody)->GetBody();
    range.ball->SetBullet(true);
    range.ball->SetLinearVelocity({60, -60});
    add_circle({1.4F, 0.14F}, 0.05F, b2_dynamicBody)->GetBody()->SetLinearVelocity({0, -6});
    b2Fixture* at_the_bounce = add_circle({0.5F, 0.1F}, 0.08F, b2_staticBody);
    add_circle({0.5F, 0.5F}, 0.08F, b2_staticBody);
    range.fly(1);
    CHECK(range.crossed == std::vector<Body>{at_the_bounce->GetBody()});
}

TEST_CASE("a sensor made after the step, or joined to the body, is not crossed") {
    Range range(-1, 120);
    b2FrictionJointDef joint;  // with no friction, so it holds nothing back
    joint.Initialize(range.ball, range.add_sensor({0.5F, 0}), {-1, 0});
    range.world.CreateJoint(&joint);
    Stepper physics(range.world);
    physics.step(substep_seconds);
    REQUIRE(range.ball->GetPosition().x > 0.9F);
    range.add_sensor({0, 0});
    CHECK(physics.crossings(*range.ball->GetFixtureList()).empty());
}
