#pragma once

#include <algorithm>
#include <cstdint>
#include <functional>
#include <utility>
#include <vector>

#include <fixstep/box2d/detail/body_internals.hpp>
#include <fixstep/pose.hpp>

namespace fixstep::detail {

/// Where Box2D's continuous collision bent a body's path.
struct Bounce {
    const b2Body* body = nullptr;
    std::uint32_t order = 0;
    float time = 0;  ///< From 0 to 1.
    Pose centre;     ///< Of the centre of mass.
};

/// The bounces of the last step. Stored pointers are only ever compared.
class BounceLog {
public:
    using Range = std::pair<const Bounce*, const Bounce*>;

    void clear() {
        bounces_.clear();
        bounces_.reserve(24);  // so that a steady frame's odd bounce allocates nothing
    }

    void add(const b2Body& body) {
        const b2Sweep& sweep = sweep_of(body);
        if (body.GetType() == b2_dynamicBody) {
            bounces_.push_back({&body,
                                static_cast<std::uint32_t>(bounces_.size()),
                                sweep.alpha0,
                                {{sweep.c0.x, sweep.c0.y}, sweep.a0}});
        }
    }

    /// Call after the last add().
    void sort() {
        std::sort(bounces_.begin(), bounces_.end(), [](const Bounce& a, const Bounce& b) {
            return a.body == b.body ? a.order < b.order : by_body(a, b);
        });
    }

    /// In the order that they happened.
    [[nodiscard]] Range of(const b2Body& body) const {
        return std::equal_range(bounces_.data(), bounces_.data() + bounces_.size(),
                                Bounce{&body, 0, 0, {}}, by_body);
    }

    auto fields() { return std::tie(bounces_); }

private:
    static bool by_body(const Bounce& a, const Bounce& b) { return std::less<>()(a.body, b.body); }

    std::vector<Bounce> bounces_;
};

/// Stands in front of the game's contact listener for one b2World::Step, and passes every call on.
/// Box2D keeps no record of a bounce, but it calls PostSolve at each.
class BounceListener final : public b2ContactListener {
public:
    BounceListener(b2World& world, BounceLog& log)
        : world_(&world), log_(&log), games_(world.GetContactManager().m_contactListener) {
        log.clear();
        if (world.GetBodyList() != nullptr && world.GetContinuousPhysics() &&
            !world.GetSubStepping()) {
            // Continuous collision begins by setting this to 0, and nothing reads it until then.
            sentinel_ = &sweep_of(*world.GetBodyList()).alpha0;
            *sentinel_ = not_begun;
            world.SetContactListener(this);
        }
    }

    BounceListener(const BounceListener&) = delete;
    BounceListener& operator=(const BounceListener&) = delete;

    ~BounceListener() override {
        if (world_->GetContactManager().m_contactListener == this) {
            world_->SetContactListener(games_);
        }
        log_->sort();
    }

private:
    static constexpr float not_begun = -1;

    b2ContactListener& next() { return games_ != nullptr ? *games_ : nobody_; }

    void BeginContact(b2Contact* contact) override { next().BeginContact(contact); }

    void EndContact(b2Contact* contact) override { next().EndContact(contact); }

    void PreSolve(b2Contact* contact, const b2Manifold* old_manifold) override {
        next().PreSolve(contact, old_manifold);
    }

    void PostSolve(b2Contact* contact, const b2ContactImpulse* impulse) override {
        if (*sentinel_ != not_begun) {
            log_->add(*contact->GetFixtureA()->GetBody());
            log_->add(*contact->GetFixtureB()->GetBody());
        }
        next().PostSolve(contact, impulse);
    }

    b2World* world_;
    BounceLog* log_;
    b2ContactListener* games_;
    b2ContactListener nobody_;
    float* sentinel_ = nullptr;
};

}  // namespace fixstep::detail
