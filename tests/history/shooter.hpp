#pragma once

#include <cstdint>
#include <memory>
#include <vector>

#include <fixstep/keep.hpp>

#include "history/joints.hpp"
#include "support/random.hpp"
#include "support/worlds.hpp"

/// A game of polymorphic objects that own bodies, and are born and die. It finds each through its
/// body's userData.
class Shooter {
public:
    enum Key { left, right, fire };

    struct Thing {
        explicit Thing(Body its_body) : body(its_body) { set_tag(body, this); }
        Thing(const Thing&) = delete;
        Thing& operator=(const Thing&) = delete;
        virtual ~Thing() = default;

        virtual void keep(fixstep::Keep& keep) { keep(health); }
        virtual void update(fixstep::Substep substep) = 0;

        Body body;
        int health = 3;
    };

    struct Shot : Thing {
        using Thing::Thing;

        void keep(fixstep::Keep& keep) override {
            Thing::keep(keep);
            keep(life, target);
        }
        void update(fixstep::Substep substep) override {
            if (life.tick(substep)) {
                health = 0;
                target->health -= 1;  // it may have died meanwhile
            }
        }

        fixstep::Timer life{0.2};
        std::shared_ptr<Thing> target;
    };

    struct Target : Thing {
        using Thing::Thing;

        void keep(fixstep::Keep& keep) override {
            Thing::keep(keep);
            keep(heights);
        }
        void update(fixstep::Substep /*substep*/) override {
            heights.push_back(body->GetPosition().y);
            health -= heights.size() % 90 == 0 ? 1 : 0;
        }

        std::vector<float> heights;
    };

    explicit Shooter(int seed) : random_(seed) {
        add_box(world, {0, -0.5F}, b2_staticBody, {400, 1});
        for (int i = 0; i < 4; ++i) {
            crates.push_back(add_box(world, {-10 - 3 * static_cast<float>(i), 0.5F}));
        }
    }

    void keep(fixstep::Keep& keep) { keep(things_, random_, score, deaths, trail, input); }

    auto before() {
        return [this](fixstep::Substep substep) {
            input.next(physics);
            const float direction = (input.held(right) ? 1.0F : 0) - (input.held(left) ? 1.0F : 0);
            physics.apply_force(*player_, {8 * direction, 0});
            if (things_.empty() || random_.chance(0.05)) {
                things_.push_back(
                    std::make_shared<Target>(add_box(world, {random_.single(2, 9), 2})));
            }
            if (input.pressed(fire)) {
                shoot();
            }
            for (const auto& thing : things_) {
                thing_of(thing->body).update(substep);
            }
        };
    }

    auto after() {
        return [this](fixstep::Substep) {
            for (auto thing = things_.begin(); thing != things_.end();) {
                if ((*thing)->health > 0) {
                    ++thing;
                    continue;
                }
                score += static_cast<int>(10 * (*thing)->body->GetPosition().x);
                ++deaths;
                world.DestroyBody((*thing)->body);
                thing = things_.erase(thing);
            }
            trail.push_back(look());
        };
    }

    World world{{0, -10}};
    fixstep::Stepper physics{world};
    fixstep::Input input;
    std::vector<Body> crates;  ///< They fall asleep, unless a frame pushes them.
    int score = 0;
    int deaths = 0;
    std::vector<std::uint64_t>
        trail;  ///< A hash of the world, the objects and the score after each substep.

private:
    static Thing& thing_of(Body body) {
        return *reinterpret_cast<Thing*>(tag_of(body));  // NOLINT(performance-no-int-to-ptr)
    }

    void shoot() {
        const b2Vec2 from = player_->GetPosition();
        const auto shot = std::make_shared<Shot>(add_ball(world, {from.x, 2}, 0.2F));
        shot->body->SetLinearVelocity({20, -4});
        shot->target = things_[random_.below(things_.size())];
        things_.push_back(shot);
    }

    [[nodiscard]] std::uint64_t look() const {
        fixstep::detail::Hash hash;
        hash.add(fixstep::checksum(world), score);
        for (const auto& thing : things_) {
            hash.add(thing_of(thing->body).health);
        }
        return hash.value();
    }

    Body player_ = add_box(world, {0, 0.5F});
    Random random_;
    std::vector<std::shared_ptr<Thing>> things_;
};
