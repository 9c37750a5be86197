#include <stdexcept>
#include <string>
#include <vector>

#include "support/catch.hpp"
#include "support/worlds.hpp"

using namespace fixstep;

namespace {

/// Notes where DebugDraw puts a body.
/// b2Draw got DrawPoint in the middle of 2.3.2, and no macro tells of it.
struct PointPen : b2Draw {
    // NOLINTNEXTLINE(modernize-use-override,readability-identifier-naming)
    virtual void DrawPoint(const b2Vec2& /*point*/, float /*size*/, const b2Color& /*colour*/) {}
};

struct Pen : PointPen {
    b2Vec2 at{0, 0};

    void DrawTransform(const b2Transform& transform) override { at = transform.p; }
    void DrawPolygon(const b2Vec2* /*points*/, int32 /*count*/,
                     const b2Color& /*colour*/) override {}
    void DrawSolidPolygon(const b2Vec2* /*points*/, int32 /*count*/,
                          const b2Color& /*colour*/) override {}
    void DrawCircle(const b2Vec2& /*centre*/, float /*radius*/,
                    const b2Color& /*colour*/) override {}
    void DrawSolidCircle(const b2Vec2& /*centre*/, float /*radius*/, const b2Vec2& /*axis*/,
                         const b2Color& /*colour*/) override {}
    void DrawSegment(const b2Vec2& /*from*/, const b2Vec2& /*to*/,
                     const b2Color& /*colour*/) override {}
};

struct Click : b2QueryCallback {
    b2Vec2 point;
    bool hit = false;

    Click(const b2World& world, b2Vec2 at) : point(at) { world.QueryAABB(this, {at, at}); }
    bool ReportFixture(b2Fixture* fixture) override { return !(hit = fixture->TestPoint(point)); }
};

std::string bytes_of(const b2Body& body) {
    return {reinterpret_cast<const char*>(&body), sizeof body};
}

}  // namespace

TEST_CASE("DebugDraw, a joint's anchor and a trail are on the sprite") {
    b2World world({0, 0});
    b2Body* body = add_box(world, {0, 0});
    b2FrictionJointDef definition;
    definition.Initialize(add_box(world, {0, 9}, b2_staticBody), body, {0, 0});
    const b2Joint* joint = world.CreateJoint(&definition);
    body->SetLinearVelocity({15, 0});
    Pen pen;
    pen.SetFlags(b2Draw::e_centerOfMassBit);
    world.SetDebugDraw(&pen);
    Stepper physics(world);
    physics.step(3 * substep_seconds);

    const float sprite = 32 * physics.draw_pose(*body).position.x;
    const auto pixels_ahead = [&] {
#if FIXSTEP_BOX2D_VERSION == 23
        world.DrawDebugData();
#else
        world.DebugDraw();
#endif
        return std::vector<float>{32 * pen.at.x - sprite, 32 * joint->GetAnchorB().x - sprite,
                                  32 * body->GetWorldPoint({0, 0.5F}).x - sprite};
    };
    for (const float ahead : pixels_ahead()) {
        REQUIRE(ahead == near(8, 0.01));
    }
    const auto drawn = physics.as_drawn();
    for (const float ahead : pixels_ahead()) {
        CHECK(ahead == near(0, 0.001));
    }
}

TEST_CASE("a click on the middle of a fast ball hits it") {
    b2World world({0, 0});
    b2Body* ball = add_ball(world, {0, 0}, 0.25F);
    ball->SetLinearVelocity({30, 0});
    Stepper physics(world);
    physics.step(substep_seconds);
    physics.set_time_scale(0.1);
    int plain_hits = 0;
    int hits = 0;
    for (int frame = 0; frame < 144; ++frame) {
        physics.step(1.0 / 144);
        const b2Vec2 middle = physics.draw_pose(*ball).position;
        plain_hits += Click(world, middle).hit ? 1 : 0;
        const auto drawn = physics.as_drawn();
        hits += Click(world, middle).hit ? 1 : 0;
    }
    REQUIRE(plain_hits < 80);
    CHECK(hits == 144);
}

TEST_CASE("poses are the same inside the scope, and the body is back bit for bit after it") {
    b2World world({0, -10});
    b2Body* body = add_ball(world, {0, 0}, 0.2F, b2_dynamicBody, false, {2, 1});
    body->SetAngularVelocity(9);
    Stepper physics(world);
    physics.step(2.3 * substep_seconds);
    const std::string earlier = bytes_of(*body);
    const Pose blended = physics.draw_pose(*body);
    const Pose predicted = physics.predicted_pose(*body);
    const auto look = [&] {
        const auto drawn = physics.as_drawn();
        { const auto again = physics.as_drawn(); }
        CHECK(detail::same_pose(pose_of(*body), blended));
        CHECK(detail::same_pose(physics.draw_pose(*body), blended));
        CHECK(detail::same_pose(physics.predicted_pose(*body), predicted));
        CHECK_THROWS_WITH(physics.step(1s), contains("as_drawn"));
        CHECK_THROWS_WITH(physics.run_substeps(1), contains("as_drawn"));
        throw std::runtime_error("oops");
    };
    CHECK_THROWS_WITH(look(), "oops");
    CHECK((bytes_of(*body) == earlier));
    CHECK_THROWS_WITH(physics.step(1s, [&](Substep) { const auto drawn = physics.as_drawn(); }),
                      contains("during a substep"));
}

TEST_CASE("a new fixture or a reset inside the scope leaves the true pose") {
    MovingCrate crate;
    crate.physics.step(1.5 * substep_seconds);
    {
        const auto drawn = crate.physics.as_drawn();
        SECTION("a fixture that moves the centre of mass") {
            b2CircleShape weight;
            weight.m_radius = 1;
            weight.m_p = {3, 0};
            crate.body->CreateFixture(&weight, 1);
        }
        SECTION("a reset") {
            crate.physics.reset();
        }
    }
    CHECK(crate.body->GetPosition().x == Approx(0.1));
    CHECK(crate.body->GetWorldCenter().x ==
          Approx(crate.body->GetWorldPoint(crate.body->GetLocalCenter()).x));
}
