#include <array>

#include "support/catch.hpp"
#include "support/worlds.hpp"

using namespace fixstep;

namespace {

/// A 0.2 m ball flying along x, and a count of what Box2D's listener and the query each report.
struct Range : b2ContactListener {
    b2World world{{0, 0}};
    b2Body* ball = nullptr;
    int heard = 0;
    std::vector<b2Fixture*> crossed;

    Range(float start, float speed) {
        b2CircleShape shape;
        shape.m_radius = 0.1F;
        ball = add_body(world, {start, 0}, shape, b2_dynamicBody);
        ball->SetLinearVelocity({speed, 0});
        world.SetContactListener(this);
    }

    /// 0.1 m thick.
    b2Fixture* add_sensor(b2Vec2 position, b2BodyType type = b2_staticBody) {
        b2Fixture* fixture = add_box(world, position, type, {0.1F, 2})->GetFixtureList();
        fixture->SetSensor(true);
        return fixture;
    }

    void BeginContact(b2Contact* contact) override {
        heard += contact->GetFixtureA()->IsSensor() || contact->GetFixtureB()->IsSensor() ? 1 : 0;
    }

    void fly(int substeps) {
        Stepper physics(world);
        for (int i = 0; i < substeps; ++i) {
            physics.step(substep_seconds, nothing, [&](Substep) {
                for (b2Fixture* sensor : physics.crossed_sensors(*ball->GetFixtureList())) {
                    crossed.push_back(sensor);
                }
            });
        }
    }

    [[nodiscard]] int reports() const { return heard + static_cast<int>(crossed.size()); }
};

}  // namespace

TEST_CASE("a fast ball is reported crossing a thin sensor exactly once, where Box2D misses it") {
    const float speed = GENERATE(20.0F, 60.0F, 120.0F);
    int missed_by_box2d = 0;
    for (int i = 0; i < 200; ++i) {
        const float start = -3 - speed / 60 * static_cast<float>(i) / 200;
        Range plain(start, speed);
        plain.add_sensor({0, 0});
        for (int substep = 0; substep < 20; ++substep) {
            plain_step(plain.world);
        }
        missed_by_box2d += plain.heard == 0 ? 1 : 0;

        Range range(start, speed);
        range.add_sensor({0, 0});
        range.fly(20);
        CAPTURE(speed, start);
        REQUIRE(range.reports() == 1);
        REQUIRE(checksum(range.world) == checksum(plain.world));
    }
    CHECK(missed_by_box2d > 0);
}

TEST_CASE("sensors come in the order that they were met") {
    Range range(0, 120);
    b2Fixture* second = range.add_sensor({1, 0});
    b2Fixture* third = range.add_sensor({1.5F, 0});
    b2Fixture* first = range.add_sensor({0.5F, 0});
    range.fly(1);
    CHECK(range.crossed == std::vector<b2Fixture*>{first, second, third});
}

TEST_CASE("a near miss, a filtered sensor and a teleport are not crossings") {
    Range range(-1, 120);
    SECTION("a near miss") {
        range.add_sensor({0, 1.13F});
    }
    SECTION("a filtered sensor") {
        b2Filter filter;
        filter.maskBits = 0;
        range.add_sensor({0, 0})->SetFilterData(filter);
    }
    SECTION("a teleport") {
        range.add_sensor({5, 0});
        range.fly(1);
        range.ball->SetTransform({6, 0}, 0);
    }
    range.fly(3);
    CHECK(range.reports() == 0);
}

TEST_CASE("a sensor just ahead of a bounce is reported, and one behind the wall is not") {
    Range range(-1, 120);
    range.ball->GetFixtureList()->SetRestitution(1);
    add_box(range.world, {0.2F, 0}, b2_staticBody, {0.1F, 4});
    b2Fixture* ahead = range.add_sensor({-0.2F, 0});
    range.add_sensor({0.6F, 0});
    range.fly(3);
    REQUIRE(range.ball->GetLinearVelocity().x < 0);
    REQUIRE(range.heard == 0);
    CHECK(range.crossed == std::vector<b2Fixture*>{ahead});
}

TEST_CASE("a fast sensor that sweeps over a still ball is reported") {
    Range range(0, 0);
    range.add_sensor({-3, 0}, b2_kinematicBody)->GetBody()->SetLinearVelocity({120, 0});
    range.fly(4);
    REQUIRE(range.heard == 0);
    CHECK(range.crossed.size() == 1);
}

TEST_CASE("a chain crossed at a corner counts once") {
    Range range(-1, 120);
    const std::array<b2Vec2, 3> corners{{{0, -1}, {0, 0}, {0, 1}}};
    b2ChainShape chain;
    chain.CreateChain(corners.data(), 3, {0, -2}, {0, 2});
    add_body(range.world, {0, 0}, chain, b2_staticBody)->GetFixtureList()->SetSensor(true);
    range.fly(2);
    CHECK(range.crossed.size() == 1);
}

TEST_CASE("a chain that the listener reports by one link is not reported by another") {
    Range range(-1, 120);
    const std::array<b2Vec2, 4> corners{{{0, -1}, {0, 1}, {1, 1}, {1, -1}}};
    b2ChainShape chain;
    chain.CreateChain(corners.data(), 4, {0, -2}, {1, -2});
    add_body(range.world, {0, 0}, chain, b2_staticBody)->GetFixtureList()->SetSensor(true);
    range.fly(3);  // the first substep passes one link, and ends on the other
    CHECK(range.heard == 1);
    CHECK(range.crossed.empty());
}

TEST_CASE("a graze of 5 mm is reported, and one under 4 mm is not") {
    const float depth = GENERATE(-0.001F, 0.001F, 0.0035F, 0.0051F, 0.008F);
    Range range(-1, 120);
    b2CircleShape coin;
    coin.m_radius = 0.1F;
    add_body(range.world, {0, 0.2F - depth}, coin, b2_staticBody)
        ->GetFixtureList()
        ->SetSensor(true);
    range.fly(1);
    CHECK(range.crossed.size() == (depth > 0.005F ? 1 : 0));
}

TEST_CASE("a spinning box is reported crossing a coin that only its corner reaches") {
    Range range(0, 0);
    range.world.DestroyBody(range.ball);
    range.ball = add_box(range.world, {0, 0}, b2_dynamicBody, {0.5F, 0.2F});
    range.ball->SetTransform({0, 0}, 2.8F);
    range.ball->SetLinearVelocity({80, 0});
    range.ball->SetAngularVelocity(30);
    b2CircleShape coin;
    coin.m_radius = 0.1F;
    add_body(range.world, {0.6F, 0.15F}, coin, b2_staticBody)->GetFixtureList()->SetSensor(true);
    range.fly(2);
    REQUIRE(range.heard == 0);
    CHECK(range.crossed.size() == 1);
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
    CHECK(range.crossed == std::vector<b2Fixture*>{at_the_bounce});
}

TEST_CASE("a bullet that is a sensor finds a thin wall every time") {
    int heard = 0;
    for (int shot = 0; shot < 100; ++shot) {
        Range range(-3 - static_cast<float>(shot) / 60, 100);
        const b2Fixture& bullet = *range.ball->GetFixtureList();
        range.ball->GetFixtureList()->SetSensor(true);
        add_box(range.world, {0, 0}, b2_staticBody, {0.2F, 4});
        Stepper physics(range.world);
        int crossed = 0;
        physics.step(6 * substep_seconds, nothing, [&](Substep) {
            crossed += static_cast<int>(physics.crossings(bullet).size());
            CHECK(physics.crossed_sensors(bullet).empty());
        });
        REQUIRE(range.heard + crossed == 1);
        heard += range.heard;
    }
    REQUIRE(heard < 30);
}

TEST_CASE("a sensor made after the step, or joined to the body, is not crossed") {
    Range range(-1, 120);
    b2FrictionJointDef joint;  // with no friction, so it holds nothing back
    joint.Initialize(range.ball, range.add_sensor({0.5F, 0})->GetBody(), {-1, 0});
    range.world.CreateJoint(&joint);
    Stepper physics(range.world);
    physics.step(substep_seconds);
    REQUIRE(range.ball->GetPosition().x > 0.9F);
    range.add_sensor({0, 0});
    CHECK(physics.crossings(*range.ball->GetFixtureList()).empty());
}
