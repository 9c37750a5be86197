#pragma once

#include <fixstep/detail/box2d2/body_internals.hpp>
#include <fixstep/detail/box2d2/bounce_log.hpp>

namespace fixstep::detail {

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
