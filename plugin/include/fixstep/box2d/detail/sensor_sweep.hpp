#pragma once

#include <algorithm>
#include <array>
#include <optional>
#include <vector>

#include <fixstep/box2d/detail/pose_store.hpp>

namespace fixstep::detail {

/// The way that a body's centre of mass went in the last step, from time 0 to 1: straight to its
/// last impact, and straight on from there.
class Path {
public:
    Path(const b2Body& body, const Motion* motion) : local_centre_(body.GetLocalCenter()) {
        const Pose now = pose_of(body);
        start_ = point(motion != nullptr ? motion->from : now);
        end_ = point(motion != nullptr ? motion->to : now);
        bend_ = start_;

        // Box2D's continuous collision leaves the last impact in the sweep, until the game moves
        // the body.
        const b2Sweep& sweep = sweep_of(body);
        if (motion != nullptr && same_pose(now, motion->to) && !(sweep.c0 == sweep.c) &&
            sweep.alpha0 < 1) {
            bend_ = {sweep.c0.x, sweep.c0.y, sweep.a0};
            bend_time_ = sweep.alpha0;
        }
    }

    [[nodiscard]] float bend_time() const { return bend_time_; }

    /// A stretch with no bend inside it.
    [[nodiscard]] b2Sweep between(float from, float to) const {
        const b2Vec3 first = at(from);
        const b2Vec3 last = at(to);
        return {local_centre_, {first.x, first.y}, {last.x, last.y}, first.z, last.z, 0};
    }

private:
    [[nodiscard]] b2Vec3 point(const Pose& pose) const {
        const b2Vec2 arm = b2Mul(b2Rot(pose.angle), local_centre_);
        return {pose.position.x + arm.x, pose.position.y + arm.y, pose.angle};
    }

    [[nodiscard]] b2Vec3 at(float time) const {
        return time < bend_time_ ? blend(start_, bend_, time / bend_time_)
                                 : blend(bend_, end_, (time - bend_time_) / (1 - bend_time_));
    }

    b2Vec2 local_centre_;
    b2Vec3 start_{0, 0, 0};  // x, y and the angle
    b2Vec3 bend_{0, 0, 0};
    b2Vec3 end_{0, 0, 0};
    float bend_time_ = 0;
};

/// When in the last step, from 0 to 1, the two shapes of a contact first overlapped.
inline std::optional<float> first_overlap(const b2Contact& contact, const PoseStore& poses) {
    const b2Body& body_a = *contact.GetFixtureA()->GetBody();
    const b2Body& body_b = *contact.GetFixtureB()->GetBody();
    const Path a(body_a, poses.find(body_a));
    const Path b(body_b, poses.find(body_b));

    b2TOIInput input{};
    input.proxyA.Set(contact.GetFixtureA()->GetShape(), contact.GetChildIndexA());
    input.proxyB.Set(contact.GetFixtureB()->GetShape(), contact.GetChildIndexB());
    // b2TimeOfImpact waits for three slops of overlap. One is enough to be sure of a touch.
    input.proxyA.m_radius += 2 * b2_linearSlop;
    input.tMax = 1;

    const std::array<float, 4> times{0, b2Min(a.bend_time(), b.bend_time()),
                                     b2Max(a.bend_time(), b.bend_time()), 1};
    for (std::size_t i = 1; i < times.size(); ++i) {
        const float length = times[i] - times[i - 1];
        if (length == 0) {
            continue;
        }
        input.sweepA = a.between(times[i - 1], times[i]);
        input.sweepB = b.between(times[i - 1], times[i]);
        b2TOIOutput output{};
        b2TimeOfImpact(&output, &input);
        if (output.state == b2TOIOutput::e_touching || output.state == b2TOIOutput::e_overlapped) {
            return times[i - 1] + output.t * length;
        }
    }
    return std::nullopt;
}

/// Box2D tests a sensor as each step begins. So it has reported an overlap at the start of the
/// last step, and will report one that stands now.
inline bool listener_reports(const b2Contact& contact) {
    const b2Fixture& a = *contact.GetFixtureA();
    const b2Fixture& b = *contact.GetFixtureB();
    return contact.IsTouching() ||
           b2TestOverlap(a.GetShape(), contact.GetChildIndexA(), b.GetShape(),
                         contact.GetChildIndexB(), a.GetBody()->GetTransform(),
                         b.GetBody()->GetTransform());
}

/// Box2D makes a contact for everything near a body's swept path that its filters let through,
/// so the body's contacts are all the candidates.
inline std::vector<b2Fixture*> crossed_sensors(const b2Fixture& fixture, const PoseStore& poses) {
    struct Touch {
        float time;
        b2Fixture* sensor;
    };

    std::vector<Touch> touches;
    const auto for_each_sensor_contact = [&](auto visit) {
        for (auto* edge = fixture.GetBody()->GetContactList(); edge != nullptr; edge = edge->next) {
            b2Fixture* a = edge->contact->GetFixtureA();
            b2Fixture* b = edge->contact->GetFixtureB();
            b2Fixture* other = a == &fixture ? b : a;
            if ((a == &fixture || b == &fixture) && other->IsSensor()) {
                visit(*edge->contact, other);
            }
        }
    };
    for_each_sensor_contact([&](const b2Contact& contact, b2Fixture* sensor) {
        if (const auto time =
                listener_reports(contact) ? std::nullopt : first_overlap(contact, poses)) {
            touches.push_back({*time, sensor});
        }
    });
    if (touches.empty()) {
        return {};
    }

    // A chain has a contact for each link. It counts once, and not at all if any link is reported.
    for_each_sensor_contact([&](const b2Contact& contact, b2Fixture* sensor) {
        if (listener_reports(contact)) {
            touches.erase(
                std::remove_if(touches.begin(), touches.end(),
                               [&](const Touch& touch) { return touch.sensor == sensor; }),
                touches.end());
        }
    });
    std::stable_sort(touches.begin(), touches.end(),
                     [](const Touch& a, const Touch& b) { return a.time < b.time; });
    std::vector<b2Fixture*> sensors;
    for (const Touch& touch : touches) {
        if (std::find(sensors.begin(), sensors.end(), touch.sensor) == sensors.end()) {
            sensors.push_back(touch.sensor);
        }
    }
    return sensors;
}

}  // namespace fixstep::detail
