// What only Box2D 3 has: no list of bodies, wrapped angles, and worlds that are ids.

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <stdexcept>
#include <vector>

#include "support/catch.hpp"
#include "support/random.hpp"
#include "support/worlds.hpp"

using namespace fixstep;

TEST_CASE("a body that no query finds is blended from its first substep, and is in the checksum") {
    World world({0, 0});
    add_bare_body(world, {9, 9}, b2_staticBody);
    const bool has_shape = GENERATE(true, false);
    const Body body =
        has_shape ? add_box(world, {0, 0}) : add_bare_body(world, {0, 0}, b2_kinematicBody);
    if (has_shape) {
        set_filter(body, 1, 0);
    }
    body->SetLinearVelocity({6, 0});
    Stepper physics(world);
    physics.step(1.5 * substep_seconds);
    CHECK(physics.draw_pose(*body).position.x == near(0.05, 1e-6));

    const std::uint64_t earlier = checksum(world);
    const Body later = add_box(world, {5, 5});
    later->SetAngularVelocity(6);
    physics.step(substep_seconds);
    CHECK(physics.draw_pose(*body).position.x == near(0.15, 1e-6));
    CHECK(physics.draw_pose(*later).angle == near(0.05, 1e-4));
    World::DestroyBody(later);
    CHECK(checksum(world) != earlier);
}

TEST_CASE("a wheel that turns over half a turn in a substep is drawn turning its own way") {
    World world({0, 0});
    b2BodyDef definition = b2DefaultBodyDef();
    definition.type = b2_kinematicBody;
    definition.allowFastRotation = true;
    definition.angularVelocity = 280;
    const Body wheel{b2CreateBody(world, &definition)};
    Stepper physics(world);
    physics.step(substep_seconds);
    REQUIRE(wheel->GetAngle() < 0);
    const float start = physics.draw_pose(*wheel).angle;
    physics.step(substep_seconds);
    physics.step(substep_seconds);
    CHECK(physics.draw_pose(*wheel).angle - start > 3.2F);
}

TEST_CASE("stepping a destroyed world throws") {
    Stepper physics(World({0, 0}));
    CHECK_THROWS_AS(physics.step(1s), std::logic_error);
}

TEST_CASE("in a crowd, every sampled overlap is reported once, by Box2D or the stepper") {
    int crossings = 0;
    for (int seed = 0; seed < 100; ++seed) {
        Random random(seed);
        World world({0, 0});
        std::vector<Body> bodies;
        std::vector<Pose> starts;
        for (int i = 0; i < 16; ++i) {
            const b2Vec2 at{random.single(-2, 2), random.single(-2, 2)};
            const b2Vec2 size{random.single(0.05, 1), random.single(0.05, 0.3)};
            bodies.push_back(i % 4 < 2 ? add_box(world, at, b2_kinematicBody, size, i % 2 == 0)
                                       : add_ball(world, at, size.y, b2_kinematicBody, i % 2 == 0));
            bodies.back()->SetLinearVelocity({random.single(-85, 85), random.single(-85, 85)});
            bodies.back()->SetAngularVelocity(random.single(-45, 45));
            starts.push_back({{at.x, at.y}, 0});
        }
        Stepper physics(world);
        physics.step(substep_seconds);

        const auto transform = [&](std::size_t i, float time) {
            const b2Vec2 from{starts[i].position.x, starts[i].position.y};
            const float angle = time * bodies[i]->GetAngle();
            return b2Transform{b2Lerp(from, bodies[i]->GetPosition(), time),
                               {std::cos(angle), std::sin(angle)}};
        };
        for (std::size_t a = 0; a < bodies.size(); a += 2) {
            const std::vector<Shape> crossed = physics.crossings(whole(bodies[a]));
            for (std::size_t b = 1; b < bodies.size(); b += 2) {
                const b2ShapeProxy first = detail::box2d3::proxy_of(whole(bodies[a]));
                const b2ShapeProxy second = detail::box2d3::proxy_of(whole(bodies[b]));
                int samples_inside = 0;
                float gap = 0;
                float least_gap = 1;
                for (int i = 0; i <= 1000; ++i) {
                    const float time = static_cast<float>(i) / 1000;
                    gap = detail::box2d3::core_distance(first, transform(a, time), second,
                                                        transform(b, time))
                              .distance -
                          first.radius - second.radius;
                    least_gap = std::min(least_gap, gap);
                    samples_inside += gap <= 0 ? 1 : 0;
                }
                // Two sharp polygons have no depth to measure, so their time inside stands for it.
                const bool deep =
                    first.radius + second.radius > 0 ? least_gap < -0.005F : samples_inside > 5;
                const auto reported =
                    std::count_if(crossed.begin(), crossed.end(),
                                  [&](Shape shape) { return body_of(shape) == bodies[b]; });
                CAPTURE(seed, a, b, least_gap, gap);
                REQUIRE(reported <= (least_gap < 0.002F && gap > 0 ? 1 : 0));
                REQUIRE(reported >= (deep && gap > 0 ? 1 : 0));
                crossings += static_cast<int>(reported);
            }
        }
    }
    CHECK(crossings > 200);
}

TEST_CASE("the checksum sees a body that is disabled, has no shape, or has a mask of 0") {
    Crate crate;
    SECTION("disabled") {
        b2Body_Disable(*crate.body);
    }
    SECTION("no shape") {
        b2DestroyShape(shape_of(crate.body), false);
    }
    SECTION("a mask of 0") {
        set_filter(crate.body, 1, 0);
    }
    const auto earlier = checksum(crate.world);
    crate.body->SetTransform({1, 0}, 0);
    CHECK(checksum(crate.world) != earlier);
}
