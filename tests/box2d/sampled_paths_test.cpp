// Crowds of fast, spinning, bouncing bodies. Their paths are sampled finely, and what overlapped is
// compared with what the stepper reports.

#include <algorithm>
#include <cstddef>
#include <map>
#include <vector>

#include "support/catch.hpp"
#include "support/random.hpp"
#include "support/worlds.hpp"

using namespace fixstep;

namespace {

class Crowd : b2ContactListener {
public:
    explicit Crowd(int seed) : random_(seed) {
        world_.SetContactListener(this);
        for (const float side : {-4.0F, 4.0F}) {
            add_box(world_, {side, 0}, b2_staticBody, {1, 9});
            add_box(world_, {0, side}, b2_staticBody, {9, 1});
        }
        for (int i = 0; i < 24; ++i) {
            add_thing(i < 8 ? b2_staticBody : i < 10 ? b2_kinematicBody : b2_dynamicBody, i < 14);
        }
    }

    void run_substep() {
        for (const b2Body* body = world_.GetBodyList(); body != nullptr; body = body->GetNext()) {
            paths_[body] = {{0, body->GetWorldCenter(), body->GetAngle()}};
        }
        physics_.step(substep_seconds);
        std::map<const b2Body*, std::vector<b2Transform>> samples;
        for (const auto& [body, path] : paths_) {
            samples[body] = sample(*body, path);
        }
        for (const b2Fixture* own : things_) {
            const std::vector<b2Fixture*> all = physics_.crossings(*own);
            const std::vector<b2Fixture*> sensors = physics_.crossed_sensors(*own);
            for (const auto& [body, others_samples] : samples) {
                const b2Fixture& other = *body->GetFixtureList();
                const auto times = std::count(all.begin(), all.end(), &other);
                REQUIRE(std::count(sensors.begin(), sensors.end(), &other) ==
                        (other.IsSensor() ? times : 0));
                check(*own, samples[own->GetBody()], other, others_samples, times);
            }
        }
    }

    int crossings = 0;
    int bounces = 0;

private:
    struct Point {
        float time;
        b2Vec2 centre;
        float angle;
    };

    void add_thing(b2BodyType type, bool sensor) {
        b2PolygonShape box;
        box.SetAsBox(random_.single(0.03, 0.6), random_.single(0.03, 0.15),
                     {random_.single(0, 0.3), 0}, 0);
        b2CircleShape ball;
        ball.m_radius = random_.single(0.05, 0.15);
        const b2Vec2 position{random_.single(-2.7, 2.7), random_.single(-2.7, 2.7)};
        b2Body* body = random_.chance(0.6) ? add_body(world_, position, box, type)
                                           : add_body(world_, position, ball, type);
        body->SetLinearVelocity(random_.single(0, 120) * b2Rot(random_.single(0, 7)).GetXAxis());
        body->SetAngularVelocity(random_.single(-90, 90));
        body->SetBullet(random_.chance(0.5));
        body->GetFixtureList()->SetSensor(sensor);
        body->GetFixtureList()->SetRestitution(0.9F);
        things_.push_back(body->GetFixtureList());
    }

    // In the ordinary solve, the sweep still starts where the substep did.
    void PostSolve(b2Contact* contact, const b2ContactImpulse* /*impulse*/) override {
        for (const b2Body* body :
             {contact->GetFixtureA()->GetBody(), contact->GetFixtureB()->GetBody()}) {
            const b2Sweep& sweep = detail::sweep_of(*body);
            if (body->GetType() == b2_dynamicBody && !(sweep.c0 == paths_[body].back().centre)) {
                paths_[body].push_back({sweep.alpha0, sweep.c0, sweep.a0});
                ++bounces;
            }
        }
    }

    static std::vector<b2Transform> sample(const b2Body& body, std::vector<Point> path) {
        constexpr int count = 1000;
        path.push_back({1, body.GetWorldCenter(), body.GetAngle()});
        std::vector<b2Transform> samples(count + 1);
        std::size_t leg = 0;
        for (std::size_t i = 0; i <= count; ++i) {
            const float time = static_cast<float>(i) / count;
            while (leg + 2 < path.size() && path[leg + 1].time <= time) {
                ++leg;
            }
            const Point& a = path[leg];
            const Point& b = path[leg + 1];
            b2Sweep sweep{};
            sweep.localCenter = body.GetLocalCenter();
            sweep.c0 = a.centre;
            sweep.c = b.centre;
            sweep.a0 = a.angle;
            sweep.a = b.angle;
            sweep.GetTransform(&samples[i], (time - a.time) / (b.time - a.time));
        }
        return samples;
    }

    void check(const b2Fixture& a, const std::vector<b2Transform>& as, const b2Fixture& b,
               const std::vector<b2Transform>& bs, std::ptrdiff_t reported) {
        const bool one_is_dynamic =
            a.GetBody()->GetType() == b2_dynamicBody || b.GetBody()->GetType() == b2_dynamicBody;
        if (&a == &b || !one_is_dynamic || (!a.IsSensor() && !b.IsSensor())) {
            REQUIRE(reported == 0);
            return;
        }
        b2DistanceInput input{};
        input.proxyA.Set(a.GetShape(), 0);
        input.proxyB.Set(b.GetShape(), 0);
        b2SimplexCache cache{};
        const auto depth = [&](std::size_t i) {
            input.transformA = as[i];
            input.transformB = bs[i];
            b2DistanceOutput output{};
            b2Distance(&output, &cache, &input);
            return input.proxyA.m_radius + input.proxyB.m_radius - output.distance;
        };
        float deepest = -1;
        for (std::size_t i = 0; i < as.size(); ++i) {
            deepest = std::max(deepest, depth(i));
        }
        const bool listener_hears = depth(0) > 0 || depth(as.size() - 1) > 0;
        CAPTURE(deepest, listener_hears);
        REQUIRE(reported <= (deepest > -0.001F && !listener_hears ? 1 : 0));
        REQUIRE(reported >= (deepest > 0.005F && !listener_hears ? 1 : 0));
        crossings += static_cast<int>(reported);
    }

    Random random_;
    b2World world_{{0, -10}};
    Stepper physics_{world_};
    std::vector<const b2Fixture*> things_;
    std::map<const b2Body*, std::vector<Point>> paths_;
};

}  // namespace

TEST_CASE("in a crowd at 120 m/s and 90 rad/s, no crossing is missed and none is false", "[slow]") {
    int crossings = 0;
    int bounces = 0;
    for (int seed = 0; seed < 40; ++seed) {
        Crowd crowd(seed);
        for (int substep = 0; substep < 3; ++substep) {
            CAPTURE(seed, substep);
            crowd.run_substep();
        }
        crossings += crowd.crossings;
        bounces += crowd.bounces;
    }
    CHECK(crossings > 300);
    CHECK(bounces > 300);
}
