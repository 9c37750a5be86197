// Bodies that no query finds: disabled, with no shape, or with a mask of 0. Games pool theirs so.

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdlib>
#include <vector>

#include "support/catch.hpp"
#include "support/random.hpp"
#include "support/range.hpp"

using namespace fixstep;

namespace {

enum class Hiding { disabled, shapeless, masked };

void add_round_shape(Body body, bool is_sensor) {
    const b2ShapeDef shape = shape_with_events(is_sensor);
    const b2Circle circle{{0, 0}, 0.2F};
    b2CreateCircleShape(*body, &shape, &circle);
}

void hide(Body body, Hiding how) {
    if (how == Hiding::disabled) {
        b2Body_Disable(*body);
    } else if (b2Body_GetShapeCount(*body) > 0) {
        how == Hiding::masked ? set_filter(body, 1, 0) : b2DestroyShape(shape_of(body), false);
    }
}

void show(Body body, bool is_sensor) {
    b2Body_Enable(*body);
    b2Body_GetShapeCount(*body) == 0 ? add_round_shape(body, is_sensor)
                                     : set_filter(body, 1, 0xFFFF);
}

}  // namespace

TEST_CASE("a sensor or a door that was hidden when first seen is crossed once it shows") {
    const Hiding how = GENERATE(Hiding::disabled, Hiding::shapeless, Hiding::masked);
    const bool is_door = GENERATE(false, true);
    const int earlier_bodies = GENERATE(0, 300);  // in its slot, and in those before it
    Range range(0, 0, is_door);
    std::vector<Body> gone;
    gone.reserve(static_cast<std::size_t>(earlier_bodies));
    for (int i = 0; i < earlier_bodies; ++i) {
        gone.push_back(add_bare_body(range.world, {9, 9}, b2_staticBody));
    }
    for (int i = 0; i < earlier_bodies; ++i) {
        World::DestroyBody(add_bare_body(range.world, {9, 9}, b2_staticBody));
    }
    const Body pooled = add_ball(range.world, {0.75F, 0}, 0.2F, b2_staticBody, !is_door);
    std::for_each(gone.begin(), gone.end(), World::DestroyBody);
    hide(pooled, how);
    Stepper physics(range.world);
    physics.run_substeps(2);

    show(pooled, !is_door);
    range.ball->SetLinearVelocity({90, 0});
    physics.run_substeps(1);
    range.heard.update();
    CHECK(range.heard.count + static_cast<int>(physics.crossings(whole(range.ball)).size()) == 1);
}

TEST_CASE("a body that is made as a shapeless one is destroyed is blended from its start") {
    World world({0, 0});
    const Body shapeless = add_bare_body(world, {9, 9}, b2_staticBody);
    Stepper physics(world);
    physics.step(substep_seconds);
    World::DestroyBody(shapeless);
    const Body box = add_box(world, {0, 0});
    box->SetAngularVelocity(30);
    physics.step(1.5 * substep_seconds);
    CHECK(physics.draw_pose(*box).angle == near(0.249, 0.001));
}

TEST_CASE("bodies that are hidden, shown, made and destroyed at random agree with a plain loop") {
    const int seed = GENERATE(range(0, 10));
    struct Pool {
        explicit Pool(int seed) : random(seed) {}
        Random random;
        World world{{0, 0}};
        std::vector<Body> bodies;

        void meddle() {
            while (random.chance(0.7)) {
                const std::size_t action = bodies.size() < 4 ? 0 : random.below(6);
                const auto how = static_cast<Hiding>(random.below(3));
                const std::size_t any = bodies.empty() ? 0 : random.below(bodies.size());
                if (action == 0) {
                    bodies.push_back(
                        add_ball(world, {random.single(-3, 3), 0}, 0.2F, b2_kinematicBody, true));
                    bodies.back()->SetAngularVelocity(random.single(-20, 20));
                    bodies.back()->SetLinearVelocity({0, random.single(-5, 5)});
                    random.chance(0.5) ? hide(bodies.back(), how) : void();
                } else if (action == 1) {
                    World::DestroyBody(bodies[any]);
                    bodies.erase(bodies.begin() + static_cast<int>(any));
                } else {
                    action % 2 == 0 ? hide(bodies[any], how) : show(bodies[any], true);
                }
            }
        }
    };
    Pool plain(seed);
    Pool pool(seed);
    Stepper physics(pool.world);
    physics.step(0.5 * substep_seconds);
    int wrong = 0;
    int turning = 0;
    for (int substep = 0; substep < 300; ++substep) {
        plain.meddle();
        std::vector<Pose> starts;
        starts.reserve(plain.bodies.size());
        for (const Body body : plain.bodies) {
            starts.push_back(pose_of(*body));
        }
        plain_step(plain.world);
        physics.step(substep_seconds, [&](Substep) { pool.meddle(); });
        for (std::size_t i = 0; i < starts.size(); ++i) {
            const Pose end = pose_of(*plain.bodies[i]);
            const Pose drawn = physics.draw_pose(*pool.bodies[i]);
            const float turn = std::remainder(end.angle - starts[i].angle, 2 * B2_PI);
            const float error = std::remainder(drawn.angle - starts[i].angle - turn / 2, 2 * B2_PI);
            const float middle = (starts[i].position.y + end.position.y) / 2;
            wrong += std::abs(error) < 1e-3F && std::abs(drawn.position.y - middle) < 1e-4F ? 0 : 1;
            turning += turn != 0 ? 1 : 0;
        }
    }
    CHECK(wrong == 0);
    CHECK(turning > 300);
    CHECK(checksum(pool.world) == checksum(plain.world));
}

TEST_CASE("a ball that crosses one static sensor in each of four substeps is reported four times") {
    Range range(0, 0);
    range.add_sensor({0.75F, 0});
    Stepper physics(range.world);
    int crossed = 0;
    physics.run_substeps(
        4,
        [&](Substep s) {
            range.ball->SetLinearVelocity({s.index % 2 == 0 ? 90.0F : -90.0F, 0});
        },
        [&](Substep) {
            range.heard.update();
            crossed += static_cast<int>(physics.crossed_sensors(whole(range.ball)).size());
        });
    CHECK(range.heard.count + crossed == 4);
}

TEST_CASE("a pooled bullet that is fired again at once is reported once at each crossing") {
    const double furthest = GENERATE(0.2, 2.0);
    Random random(1);
    Range range(-3, 0);
    range.add_sensor({0, 0}, GENERATE(b2_staticBody, b2_kinematicBody));
    range.ball->SetBullet(true);
    Stepper physics(range.world);
    int crossed = 0;
    int missed = 0;
    int repeated = 0;
    for (int shot = 1; shot <= 5000; ++shot) {
        range.ball->SetTransform({-random.single(0.14, furthest), random.single(-0.5, 0.5)}, 0);
        range.ball->SetLinearVelocity({random.single(20, 200), 0});
        const int earlier = range.heard.count + crossed;
        while (range.ball->GetPosition().x < 0.152F) {
            physics.run_substeps(1);
            range.heard.update();
            crossed += static_cast<int>(physics.crossed_sensors(whole(range.ball)).size());
        }
        const int reports = range.heard.count + crossed - earlier;
        missed += reports == 0 ? 1 : 0;
        repeated += reports > 1 ? 1 : 0;
    }
    CHECK(missed == 0);
    // 3.1 loses sight of a ball whose centre is within half a millimetre of the sensor's edge.
    CHECK(repeated <= (FIXSTEP_BOX2D_VERSION == 31 ? 10 : 0));
}

TEST_CASE("a graze of a sensor is as deep in any units") {
    const float unit = GENERATE(1.0F, 32.0F);
    const LengthUnit in_units(unit);
    const auto is_reported = [&](float depth) {
        World world({0, 0});
        add_box(world, {unit * 0.75F, unit * (0.6F - depth)}, b2_kinematicBody, {unit * 0.1F, unit},
                true);
        const Body ball = add_ball(world, {0, 0}, 0.1F * unit);
        ball->SetLinearVelocity({90 * unit, 0});
        Stepper physics(world);
        physics.run_substeps(1);
        return !physics.crossed_sensors(whole(ball)).empty();
    };
    CHECK(is_reported(0.006F));
    CHECK(!is_reported(0.003F));
}

TEST_CASE("a very fast wheel is drawn turning as far as Box2D turns it") {
    const float speed = GENERATE(160.0F, 600.0F);
    World world({0, 0});
    b2BodyDef definition = b2DefaultBodyDef();
    definition.type = b2_kinematicBody;
    definition.allowFastRotation = true;
    definition.angularVelocity = speed;
    const Body wheel{b2CreateBody(world, &definition)};
    add_round_shape(wheel, false);  // or it falls asleep
    Stepper physics(world, {20});
    physics.run_substeps(20);
    CHECK(physics.draw_pose(*wheel).angle == near(80 * std::atan(speed / 80), 0.01));
}
