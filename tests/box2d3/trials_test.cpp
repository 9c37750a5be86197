// The sample's plank, bridge and switch, on Box2D 3.

#include "support/catch.hpp"
#include "support/random.hpp"
#include "support/worlds.hpp"

namespace {

enum class Ground { plank, bridge, sensor };

class Trial {
public:
    Trial(Ground ground, Random& random) : ground_(ground) {
        const b2Vec2 start{random.single(-1.5, 1.5), random.single(3.5, 5.5)};
        const float gap = ground == Ground::plank ? 3.0F : ground == Ground::bridge ? 6.0F : -19.0F;
        for (const float side : {-1.0F, 1.0F}) {
            add_box(world, {side * (gap + 20), -1}, b2_staticBody, {40, 2});
        }
        if (ground == Ground::plank) {
            b2Shape_SetDensity(shape_of(add_box(world, {0, 0.125F}, b2_dynamicBody, {8, 0.25F})), 2,
                               true);
        } else if (ground == Ground::bridge) {
            add_bridge();
        } else {
            // Clear of the ground, which it would report too. Kinematic, as on a lift, because
            // Box2D's main branch sweeps a static sensor itself.
            add_box(world, {0, 1.35F}, b2_kinematicBody, {0.5F, 2.5F}, true);
        }
        ghost_ = add_box(world, ground == Ground::sensor ? b2Vec2{start.x - 6, 0.5F} : start,
                         b2_dynamicBody, {0.8F, 1});
        set_bounce(ghost_, 0, 0);
        ghost_->SetLinearVelocity({ground == Ground::sensor ? 8.0F : 0.0F, 0});
    }

    void after_step() {
        heard_.update();
        fell_ = fell_ || ghost_->GetPosition().y < -2.5F;
    }

    [[nodiscard]] bool failed() const {
        return ground_ == Ground::sensor ? heard_.count == 0 : fell_;
    }

    World world{{0, -10}};

private:
    void add_bridge() {
        const Body banks = add_bare_body(world, {0, 0}, b2_staticBody);
        Body previous = banks;
        for (int i = 0; i <= 12; ++i) {
            const auto x = static_cast<float>(i - 6);
            const Body next =
                i == 12 ? banks : add_box(world, {x + 0.5F, -0.125F}, b2_dynamicBody, {1, 0.25F});
            if (i < 12) {
                b2Shape_SetDensity(shape_of(next), 4, true);
            }
            b2RevoluteJointDef joint = b2DefaultRevoluteJointDef();
#if FIXSTEP_BOX2D_VERSION == 31
            joint.bodyIdA = *previous;
            joint.bodyIdB = *next;
            joint.localAnchorA = b2Body_GetLocalPoint(*previous, {x, -0.125F});
            joint.localAnchorB = b2Body_GetLocalPoint(*next, {x, -0.125F});
#else
            joint.base.bodyIdA = *previous;
            joint.base.bodyIdB = *next;
            joint.base.localFrameA.p = b2Body_GetLocalPoint(*previous, {x, -0.125F});
            joint.base.localFrameB.p = b2Body_GetLocalPoint(*next, {x, -0.125F});
#endif
            b2CreateRevoluteJoint(world, &joint);
            previous = next;
        }
    }

    Ground ground_;
    Body ghost_;
    Heard heard_{world};
    bool fell_ = false;
};

/// Of 200 runs at 60 fps, each with a 500 ms hitch at some moment of the first 1.2 s.
int failures(Ground ground, bool with_fixstep, double hitch = 0.5) {
    Random random(1);
    int failed = 0;
    for (int run = 0; run < 200; ++run) {
        Trial trial(ground, random);
        fixstep::Stepper physics(trial.world);
        const std::size_t hitch_frame = random.below(72);
        for (std::size_t frame = 0; frame < 150; ++frame) {
            const double elapsed = frame == hitch_frame ? hitch : substep_seconds;
            if (with_fixstep) {
                physics.step(elapsed, nothing, [&](fixstep::Substep) { trial.after_step(); });
            } else {
                b2World_Step(trial.world, static_cast<float>(elapsed), 4);
                trial.after_step();
            }
        }
        failed += trial.failed() ? 1 : 0;
    }
    return failed;
}

}  // namespace

TEST_CASE(
    "a hitch breaks b2World_Step(dt, 4) on a plank, a bridge and a sensor, and never fixstep") {
    const Ground ground = GENERATE(Ground::plank, Ground::bridge, Ground::sensor);
    REQUIRE(failures(ground, false, substep_seconds) == 0);
    const int plain = failures(ground, false);
    CAPTURE(ground, plain);
    REQUIRE(plain > 0);
    CHECK(failures(ground, true) == 0);
}
