#include <vector>

#include "support/catch.hpp"
#include "support/range.hpp"

using namespace fixstep;

TEST_CASE("a fast ball is reported crossing a thin sensor exactly once, where Box2D misses it") {
    const float speed = GENERATE(20.0F, 60.0F, 120.0F);
    int missed_by_box2d = 0;
    for (int i = 0; i < 200; ++i) {
        const float start = -3 - speed / 60 * static_cast<float>(i) / 200;
        Range plain(start, speed);
        plain.add_sensor({0, 0});
        for (int substep = 0; substep < 20; ++substep) {
            plain_step(plain.world);
            plain.heard.update();
        }
        missed_by_box2d += plain.heard.count == 0 ? 1 : 0;

        Range range(start, speed);
        range.add_sensor({0, 0});
        range.fly(20);
        CAPTURE(speed, start);
        REQUIRE(range.reports() == 1);
        REQUIRE(checksum(range.world) == checksum(plain.world));
    }
    // Box2D's main branch sweeps static sensors itself.
    CHECK((missed_by_box2d > 0) == (FIXSTEP_BOX2D_VERSION <= 31));
}

// From here on the sensors are kinematic, which no version of Box2D sweeps.
TEST_CASE("sensors come in the order that they were met") {
    Range range(0, 120);
    Body second = range.add_sensor({1, 0}, b2_kinematicBody);
    Body third = range.add_sensor({1.5F, 0}, b2_kinematicBody);
    Body first = range.add_sensor({0.5F, 0}, b2_kinematicBody);
    range.fly(1);
    CHECK(range.crossed == std::vector<Body>{first, second, third});
}

TEST_CASE("a near miss, a filtered sensor and a teleport are not crossings") {
    Range range(-1, 120);
    SECTION("a near miss") {
        range.add_sensor({0, 1.13F});
    }
    SECTION("a filtered sensor") {
        set_filter(range.add_sensor({0, 0}), 2, 2);
    }
    SECTION("a teleport") {
        range.add_sensor({5, 0});
        range.fly(1);
        range.ball->SetTransform({6, 0}, 0);
    }
    range.fly(3);
    CHECK(range.reports() == 0);
}

TEST_CASE("a fast sensor that sweeps over a still ball is reported") {
    Range range(0, 0);
    range.add_sensor({-3, 0}, b2_kinematicBody)->SetLinearVelocity({120, 0});
    range.fly(4);
    REQUIRE(range.heard.count == 0);
    CHECK(range.crossed.size() == 1);
}

TEST_CASE("a graze of 5 mm is reported, and one under 4 mm is not") {
    const float depth = GENERATE(-0.001F, 0.001F, 0.0035F, 0.0051F, 0.008F);
    Range range(-1, 120);
    add_ball(range.world, {0, 0.2F - depth}, 0.1F, b2_kinematicBody, true);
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
    add_ball(range.world, {0.6F, 0.15F}, 0.1F, b2_kinematicBody, true);
    range.fly(2);
    REQUIRE(range.heard.count == 0);
    CHECK(range.crossed.size() == 1);
}

TEST_CASE("a bullet that is a sensor finds a thin wall every time") {
    int heard = 0;
    for (int shot = 0; shot < 100; ++shot) {
        Range range(-3 - static_cast<float>(shot) / 60, 100, true);
        add_box(range.world, {0, 0}, b2_staticBody, {0.2F, 4});
        Stepper physics(range.world);
        int crossed = 0;
        physics.step(6 * substep_seconds, nothing, [&](Substep) {
            range.heard.update();
            crossed += static_cast<int>(physics.crossings(whole(range.ball)).size());
            CHECK(physics.crossed_sensors(whole(range.ball)).empty());
        });
        REQUIRE(range.heard.count + crossed == 1);
        heard += range.heard.count;
    }
    REQUIRE(heard < 30);
}
