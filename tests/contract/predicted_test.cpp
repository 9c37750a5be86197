#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <utility>
#include <vector>

#include "support/catch.hpp"
#include "support/random.hpp"
#include "support/worlds.hpp"

using namespace fixstep;

namespace {

enum class Scene { drop, wall, bouncing };

/// Of one way of drawing.
struct Score {
    double squares = 0;
    int frames = 0;
    int runs_sunk = 0;

    [[nodiscard]] double millimetres() const { return 1000 * std::sqrt(squares / frames); }
};

struct Scores {
    Score blended, by_velocity, predicted;
};

/// One run at 144 fps, along one axis towards a surface at 0. Each drawn position is compared with
/// where the next substep shows the body to have been at that moment.
void run(Scene scene, float half, Random& random, Scores& scores) {
    const bool sideways = scene == Scene::wall;
    World world({0, sideways ? 0.0F : -10.0F});
    add_box(world, sideways ? b2Vec2{-5, 0} : b2Vec2{0, -5}, b2_staticBody, {10, 10});
    const float start = random.single(3, 10);
    const b2Vec2 at = sideways ? b2Vec2{start, 0} : b2Vec2{0, start};
    Body body = scene == Scene::bouncing ? add_ball(world, at, half)
                                         : add_box(world, at, b2_dynamicBody, {2 * half, 2 * half});
    set_bounce(body, scene == Scene::bouncing ? 0.8F : 0);
    body->SetLinearVelocity({sideways ? -8.0F : 0.0F, 0});
    const auto along = [&](auto vector) { return sideways ? vector.x : vector.y; };

    struct Drawn {
        float alpha;
        std::array<float, 3> ways;
    };
    std::vector<Drawn> waiting;
    const std::array<Score*, 3> all{&scores.blended, &scores.by_velocity, &scores.predicted};
    std::array<bool, 3> sunk{};
    float last = start;
    const auto judge = [&](Substep) {
        const float now = along(body->GetPosition());
        for (const Drawn& drawn : waiting) {
            for (std::size_t way = 0; way < 3; ++way) {
                all.at(way)->squares +=
                    std::pow(drawn.ways.at(way) - (last + drawn.alpha * (now - last)), 2);
                ++all.at(way)->frames;
                // Where the physics itself is inside the surface, no drawing can help it.
                sunk.at(way) = sunk.at(way) || drawn.ways.at(way) < std::min(half, last) - 0.02F;
            }
        }
        waiting.clear();
        last = now;
    };

    Stepper physics(world);
    for (int frame = 0; frame < (scene == Scene::bouncing ? 600 : 250); ++frame) {
        const auto alpha = static_cast<float>(physics.step(1.0 / 144, nothing, judge).alpha);
        waiting.push_back({alpha,
                           {along(physics.draw_pose(*body).position),
                            last + alpha * along(body->GetLinearVelocity()) / 60,
                            along(physics.predicted_pose(*body).position)}});
    }
    for (std::size_t way = 0; way < 3; ++way) {
        all.at(way)->runs_sunk += sunk.at(way) ? 1 : 0;
    }
}

Scores scores_of(Scene scene, float half, int runs, int seed) {
    Random random(seed);
    Scores scores;
    for (int i = 0; i < runs; ++i) {
        run(scene, half, random, scores);
    }
    return scores;
}

}  // namespace

TEST_CASE("a predicted pose has no lag, and stays out of the ground where velocity alone sinks") {
    const Scene scene = GENERATE(Scene::drop, Scene::wall, Scene::bouncing);
    const Scores scores = scores_of(scene, 0.1F, 200, 1);
    CAPTURE(scene, scores.by_velocity.millimetres());
    REQUIRE(scores.by_velocity.runs_sunk > 100);
    CHECK(scores.predicted.runs_sunk == 0);
    CHECK(scores.blended.millimetres() >= 10 * scores.predicted.millimetres());
}

TEST_CASE(
    "a predicted pose isn't stopped by tiles, a sensor, a filter or a body that moves along") {
    World world({0, -10});
    for (int tile = -2; tile < 30; ++tile) {
        set_bounce(add_box(world, {static_cast<float>(tile), -0.5F}, b2_staticBody), 0, 0);
    }
    add_box(world, {3, 0.5F}, b2_staticBody, {0.2F, 1}, true);
    set_filter(add_box(world, {5, 0.5F}, b2_staticBody), 2, 2);
    Body ball = add_ball(world, {0, 0.51F}, 0.5F);
    Body leader = add_ball(world, {1.05F, 0.51F}, 0.5F);
    ball->SetLinearVelocity({8, 0});
    leader->SetLinearVelocity({8, 0});
    Stepper physics(world);
    for (int frame = 0; frame < 144; ++frame) {
        const double alpha = physics.step(1.0 / 144).alpha;
        REQUIRE(physics.predicted_pose(*ball).position.x ==
                near(ball->GetPosition().x + alpha * ball->GetLinearVelocity().x / 60, 1e-4));
    }
}

TEST_CASE("where smoothing takes alpha outside 0 to 1, a prediction still stays out of a wall") {
    World world({0, 0});
    add_box(world, {-5, 0}, b2_staticBody, {10, 10});
    Body ball = add_ball(world, {1, 0}, 0.1F);
    ball->SetBullet(true);
    set_bounce(ball, GENERATE(0.0F, 0.8F));
    Stepper physics(world);
    Random random(1);
    const double hz = GENERATE(59.94, 60.06);
    const auto shoot = [&](Substep substep) {
        if (substep.index % 4 == 0) {
            ball->SetTransform({random.single(0.5, 2.5), 0}, 0);
            ball->SetLinearVelocity({-60, 0});
        }
    };
    int strays = 0;
    double noise = 0;
    for (int frame = 0; frame < 3000; ++frame) {
        const double last_noise = std::exchange(noise, random.gaussian(0.2e-3));
        const double alpha = physics.step(1 / hz + noise - last_noise, shoot).alpha;
        strays += alpha < 0 || alpha > 1 ? 1 : 0;
        CAPTURE(frame, alpha);
        REQUIRE(physics.predicted_pose(*ball).position.x >
                std::min(0.1F, ball->GetPosition().x) - 0.02F);
    }
    CHECK(strays > 50);
}

TEST_CASE("a shot that was just fired at a wall is predicted to stop there") {
    Crate crate;
    crate.physics.step(1.9 * substep_seconds);
    Body shot = add_ball(crate.world, {-2, 0}, 0.1F);
    shot->SetLinearVelocity({110, 0});
    CHECK(crate.physics.predicted_pose(*shot).position.x == near(-0.6, 0.02));
}

TEST_CASE("a spinning off-centre body is predicted turning about its centre of mass") {
    World world({0, 0});
    Body body = add_ball(world, {0, 0}, 0.2F, b2_dynamicBody, false, {2, 0});
    body->SetAngularVelocity(30);
    Stepper physics(world);
    physics.step(0.5 * substep_seconds);
    const Pose pose = physics.predicted_pose(*body);
    CHECK(pose.angle == Approx(0.25));
    CHECK(pose.position.x + 2 * std::cos(pose.angle) == Approx(2));
    CHECK(pose_of(*body).angle == 0);
}

TEST_CASE("a large body is predicted no deeper than the physics has it") {
    const Scene scene = GENERATE(Scene::drop, Scene::wall, Scene::bouncing);
    const Scores scores = scores_of(scene, 0.5F, 50, 2);
    REQUIRE(scores.by_velocity.runs_sunk > 20);
    CHECK(scores.predicted.runs_sunk == 0);
}
