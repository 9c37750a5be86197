#include <array>
#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <utility>
#include <vector>

#include "box2d3/two_workers.hpp"
#include "support/catch.hpp"
#include "support/random.hpp"
#include "support/worlds.hpp"

using namespace fixstep;

namespace {

/// Each event as a few numbers, in order.
struct Stream {
    std::vector<double> numbers;
    int contact_begins = 0;

    void add(const SubstepEvents& events) {
        note(static_cast<double>(events.substep.index), -1);
        const auto pairs = [&](const auto* array, int count) {
            for (int i = 0; i < count; ++i) {
                note(array[i].shapeIdA.index1, array[i].shapeIdB.index1);
            }
            note(-1, count);
        };
        const auto visits = [&](const auto* array, int count) {
            for (int i = 0; i < count; ++i) {
                note(array[i].sensorShapeId.index1, array[i].visitorShapeId.index1);
            }
            note(-1, count);
        };
        pairs(events.contacts.beginEvents, events.contacts.beginCount);
        pairs(events.contacts.endEvents, events.contacts.endCount);
        pairs(events.contacts.hitEvents, events.contacts.hitCount);
        visits(events.sensors.beginEvents, events.sensors.beginCount);
        visits(events.sensors.endEvents, events.sensors.endCount);
        for (int i = 0; i < events.bodies.moveCount; ++i) {
            note(events.bodies.moveEvents[i].bodyId.index1,
                 events.bodies.moveEvents[i].transform.p.y);
        }
        contact_begins += events.contacts.beginCount;
    }

    void note(double a, double b) { numbers.insert(numbers.end(), {a, b}); }
};

/// Bouncing balls that come and go, above a sensor.
struct Rain {
    World world;
    std::vector<Body> balls;

    explicit Rain(b2WorldDef definition = b2DefaultWorldDef()) : world({0, -10}, definition) {
        add_stacks(world, 20);
        add_box(world, {0, 1}, b2_staticBody, {20, 0.5F}, true);
    }

    void before(std::uint64_t index) {
        balls.push_back(add_ball(world, {-static_cast<float>(index % 7) - 0.7F, 2}, 0.2F));
        balls.back()->SetLinearVelocity({0.3F, -9});
        set_bounce(balls.back(), 0.7F);
        if (index > 25) {
            World::DestroyBody(balls.at(index - 26));
        }
    }

    [[nodiscard]] SubstepEvents own_events(std::uint64_t index) const {
        return {{index, 0},
                b2World_GetContactEvents(world),
                b2World_GetSensorEvents(world),
                b2World_GetBodyEvents(world)};
    }
};

constexpr std::uint64_t run_length = 60;

std::pair<Stream, std::uint64_t> plain_loop() {
    Rain rain;
    Stream stream;
    for (std::uint64_t index = 0; index < run_length; ++index) {
        rain.before(index);
        plain_step(rain.world);
        stream.add(rain.own_events(index));
    }
    return {stream, checksum(rain.world)};
}

}  // namespace

TEST_CASE(
    "events read from the world once a frame are lost or repeated, and the stepper's are not") {
    const int fps = GENERATE(30, 144);
    Rain rain;
    Stepper physics(rain.world);
    Stream from_world;
    Stream from_stepper;
    for (int frame = 0; frame < fps; ++frame) {
        physics.step(1.0 / fps, [&](Substep s) { rain.before(s.index); });
        from_world.add(rain.own_events(0));
        for (const auto& events : physics.events()) {
            from_stepper.add(events);
        }
    }
    const int expected = plain_loop().first.contact_begins;
    REQUIRE(std::abs(from_world.contact_begins - expected) > expected / 4);
    CHECK(from_stepper.contact_begins == expected);
}

TEST_CASE("200 random schedules give the checksum and the events of a plain loop") {
    const bool two_workers = GENERATE(false, true);
    const auto [expected, expected_sum] = plain_loop();
    for (int seed = 0; seed < 200; ++seed) {
        Random random(seed);
        Rain rain(two_workers ? with_two_workers() : b2DefaultWorldDef());
        Stepper physics(rain.world);
        Stream stream;
        while (physics.totals().substeps < run_length) {
            physics.set_time_scale(random.chance(0.1) ? 0 : 1);
            const Frame frame = physics.step(
                random.frame_time(), [&](Substep s) { rain.before(s.index); },
                [&](Substep s) { return s.index + 1 == run_length ? Flow::stop : Flow::proceed; });
            REQUIRE(physics.events().size() == static_cast<std::size_t>(frame.substeps));
            for (const auto& events : physics.events()) {
                stream.add(events);
            }
        }
        CAPTURE(two_workers, seed);
        REQUIRE(checksum(rain.world) == expected_sum);
        REQUIRE((stream.numbers == expected.numbers));
    }
}

TEST_CASE("each begin event has its manifold, also when its contact is gone by the frame's end") {
    World world({0, -10});
    add_box(world, {0, -0.5F}, b2_staticBody, {200, 1});
    for (int i = 0; i < 40; ++i) {
        Body ball =
            add_ball(world, {2 * static_cast<float>(i), 1 + 0.1F * static_cast<float>(i)}, 0.25F);
        set_bounce(ball, 0.9F);
        b2Shape_EnableContactEvents(shape_of(ball), true);
    }
    Stepper physics(world);
    int begins = 0;
    int gone = 0;
    for (int frame = 0; frame < 50; ++frame) {
        physics.step(0.1);
        for (const SubstepEvents& events : physics.events()) {
            for (int i = 0; i < events.contacts.beginCount; ++i, ++begins) {
                const b2ContactBeginTouchEvent& begin = events.contacts.beginEvents[i];
                const bool is_a_ball = b2Shape_GetType(begin.shapeIdA) == b2_circleShape;
                std::array<b2ContactData, 1> now{};
                gone += 1 - b2Shape_GetContactData(is_a_ball ? begin.shapeIdA : begin.shapeIdB,
                                                   now.data(), 1);
                REQUIRE(events.manifolds[i].pointCount == 1);
                REQUIRE(events.manifolds[i].normal.y == Approx(is_a_ball ? -1 : 1));
                const float ball_x = static_cast<float>(
                    b2Body_GetPosition(b2Shape_GetBody(is_a_ball ? begin.shapeIdA : begin.shapeIdB))
                        .x);
                const b2ManifoldPoint& point = events.manifolds[i].points[0];
                REQUIRE((is_a_ball ? point.anchorB : point.anchorA).x == near(ball_x, 0.01));
            }
        }
    }
    CHECK(begins > 100);
    CHECK(gone > 0);
}
