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
