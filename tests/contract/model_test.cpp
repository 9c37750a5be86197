// Random changes in every place that Box2D allows them, against a model that knows each body by
// its own record, and so has none of the stepper's trouble with addresses.

#include <cmath>
#include <cstddef>
#include <iterator>
#include <list>
#include <utility>

#include "support/catch.hpp"
#include "support/random.hpp"
#include "support/worlds.hpp"

using namespace fixstep;

namespace {

/// The force along x and y, and the torque.
struct Push {
    b2Vec2 force{0, 0};
    float torque = 0;
};

struct Known {
    Body body{};
    Push substep{};  // from callbacks, for the next substep
    Push frame{};    // from outside, since the last step()
    Push held{};     // from outside, for this frame's substeps
    Push latest{};   // from outside, in this frame
    Push usual{};    // from outside, in the last frame that ran a substep
    b2Vec2 velocity{0, 0};
    float spin = 0;
    Pose from{}, to{};
};

Pose pose_now(Body body) {
    return {{body->GetPosition().x, body->GetPosition().y}, body->GetAngle()};
}

float length(b2Vec2 v) {
    return std::hypot(v.x, v.y);
}

/// Box2D 3 wraps its angles.
double wrapped(double angle) {
    return std::remainder(angle, 2 * 3.14159265358979);
}

class Model {
public:
    explicit Model(int seed) : random_(seed) {
        world_.SetAllowSleeping(false);
        world_.SetAutoClearForces(seed % 2 == 0);
        physics_.step(substep_seconds);
    }

    void run_frame() {
        meddle(&Known::frame);
        if (random_.chance(0.05)) {
            physics_.set_time_scale(random_.chance(0.3) ? 0 : 1);
        }
        for (Known& known : known_) {
            hold_most_changed(known);
        }
        const Frame frame = physics_.step(
            random_.frame_time(), [&](Substep) { before(); }, [&](Substep) { return after(); });
        for (Known& known : known_) {
            known.held = frame.substeps > 0 || physics_.time_scale() == 0 ? Push() : known.held;
            known.usual = frame.substeps > 0 ? known.latest : known.usual;
        }
        check_poses();
#if FIXSTEP_BOX2D_VERSION < 30
        {
            const auto drawn = physics_.as_drawn();
            meddle(&Known::frame);
            check_poses();
        }
        check_poses();
        for (const Known& known : known_) {
            REQUIRE(known.body->GetPosition().x == known.to.position.x);
            REQUIRE(known.body->GetPosition().y == known.to.position.y);
            REQUIRE(known.body->GetAngle() == known.to.angle);
            REQUIRE(known.body->GetWorldCenter().x == near(known.to.position.x, 1e-4));
        }
#endif
    }

    int blended = 0;

private:
    static void hold_most_changed(Known& known) {
        const auto beats = [](b2Vec2 newer, b2Vec2 older, b2Vec2 usual) {
            return length(older) == 0 ||
                   (length(newer) > 0 && length(newer - usual) >= length(older - usual));
        };
        if (beats(known.frame.force, known.held.force, known.usual.force)) {
            known.held.force = known.frame.force;
        }
        if (beats({known.frame.torque, 0}, {known.held.torque, 0}, {known.usual.torque, 0})) {
            known.held.torque = known.frame.torque;
        }
        known.latest = std::exchange(known.frame, {});
    }

    void before() {
        meddle(&Known::substep);
        for (Known& known : known_) {
            known.from = pose_now(known.body);
        }
    }

    Flow after() {
        for (Known& known : known_) {
            const b2Vec2 force = known.substep.force + known.held.force;
            const float torque = known.substep.torque + known.held.torque;
            known.velocity += (1.0F / 60) * force;  // 1 kg
            known.spin += 6 * torque / 60;          // 1/6 kg m2
            known.substep = {};
            known.to = pose_now(known.body);
            REQUIRE(known.body->GetLinearVelocity().x == near(known.velocity.x, 1e-3));
            REQUIRE(known.body->GetLinearVelocity().y == near(known.velocity.y, 1e-3));
            REQUIRE(known.body->GetAngularVelocity() == near(known.spin, 1e-3));
        }
        meddle(&Known::substep);
        return random_.chance(0.02) ? Flow::stop : Flow::proceed;
    }

    void meddle(Push Known::*place) {
        while (random_.chance(0.7)) {
            const std::size_t action = known_.size() < 3 ? 0 : random_.below(8);
            if (action == 0 && known_.size() < 40) {
                create({random_.single(-3, 3), random_.single(-3, 3)});
            } else if (action <= 2) {
                const b2Vec2 position = destroy();
                if (action == 2) {
                    create(position);
                }
            } else if (action == 3) {
                teleport(any());
            } else {
                push(any(), place);
            }
        }
    }

    Known& any() {
        return *std::next(known_.begin(), static_cast<int>(random_.below(known_.size())));
    }

    /// Sensors, so that they meet without changing each other's velocity.
    void create(b2Vec2 position) {
        Known& known = known_.emplace_back();
        known.body = add_box(world_, position, b2_dynamicBody, {1, 1}, true);
        known.from = known.to = pose_now(known.body);
    }

    b2Vec2 destroy() {
        Body body = any().body;
        const b2Vec2 position = body->GetPosition();
        known_.remove_if([&](const Known& known) { return known.body == body; });
        world_.DestroyBody(body);
        return position;
    }

    void teleport(Known& known) {
        Pose set = pose_now(known.body);
        const std::size_t part = random_.below(3);
        const auto part_of = [&](Pose& pose) -> float& {
            return part == 0 ? pose.position.x : part == 1 ? pose.position.y : pose.angle;
        };
        part_of(set) = part_of(known.from) = part_of(known.to) = random_.single(-3, 3);
        known.body->SetTransform({set.position.x, set.position.y}, set.angle);
    }

    /// Too weak to add up to a kick, which has its own tests.
    void push(Known& known, Push Known::*place) {
        const b2Vec2 force{random_.single(-6, 6), random_.single(-6, 6)};
        const float torque = random_.chance(0.5) ? random_.single(-3, 3) : 0;
        physics_.apply_force(*known.body, force);
        physics_.apply_torque(*known.body, torque);
        (known.*place).force += force;
        (known.*place).torque += torque;
    }

    void check_poses() {
        const auto blend = [&](double from, double to) {
            return near(from + physics_.alpha() * (to - from), 1e-4);
        };
        for (const Known& known : known_) {
            const Pose pose = physics_.draw_pose(*known.body);
            REQUIRE(pose.position.x == blend(known.from.position.x, known.to.position.x));
            REQUIRE(pose.position.y == blend(known.from.position.y, known.to.position.y));
            const double turn = wrapped(known.to.angle - known.from.angle);
            REQUIRE(wrapped(pose.angle - known.from.angle - physics_.alpha() * turn) ==
                    near(0, 2e-4));
            blended += turn != 0 ? 1 : 0;
        }
    }

    Random random_;
    World world_{{0, 0}};
    Stepper physics_{world_};
    std::list<Known> known_;
};

}  // namespace

TEST_CASE("poses and forces match a simple model while bodies come, go, jump and are pushed") {
    const int seed = GENERATE(range(0, 20));
    CAPTURE(seed);
    Model model(seed);
    for (int frame = 0; frame < 600; ++frame) {
        model.run_frame();
    }
    CHECK(model.blended > 1000);
}
