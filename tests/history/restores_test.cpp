// A busy game that goes back at random, beside one that never does.

#include <fixstep/history.hpp>

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <tuple>
#include <utility>
#include <vector>

#include "history/joints.hpp"
#include "support/catch.hpp"
#include "support/random.hpp"

using namespace fixstep;

namespace {

std::array<char, 64> tags;

struct Busy {
    struct Rules {
        Random random;
        std::vector<Body> loose{};   // may be destroyed
        std::vector<Body> joined{};  // may not
        std::vector<Body> chains{};
        std::vector<Joint> joints{};
    };

    explicit Busy(int seed) : rules{Random(seed)} {
        for (int i = 0; i < 8; ++i) {
            rules.joined.push_back(add_box(world, {1.5F * static_cast<float>(i) - 6, 1}));
        }
        physics.step(0.4 * substep_seconds);
    }

    World world{{0, -10}};
    Calls calls{world};
    Body ground = add_box(world, {0, -0.5F}, b2_staticBody, {400, 1});
    Stepper physics{world};
    Rules rules;

    /// Runs a substep, and returns a hash of all that can be seen of it.
    std::uint64_t run() {
        physics.step(
            substep_seconds, [&](Substep) { meddle(); },
            [&](Substep) {
                physics.apply_force(*any(rules.joined), {rules.random.single(-90, 90), 0});
            });
        detail::Hash hash;
        hash.add(calls.take(), look());
        return hash.value();
    }

    std::uint64_t look() {
        detail::Hash hash;
        hash.add(checksum(world), physics.totals().substeps);
        for (Body body : rules.loose) {
            const Pose pose = physics.draw_pose(*body);
            hash.add(std::round(1e3F * pose.position.x), std::round(1e3F * pose.angle),
                     tag_of(body), tag_of(shape_of(body)));
        }
        for (Joint joint : rules.joints) {
            hash.add(tag_of(joint));
        }
        return hash.value();
    }

private:
    Body any(const std::vector<Body>& bodies) { return bodies[rules.random.below(bodies.size())]; }
    void* any_tag() { return &tags.at(rules.random.below(tags.size())); }

    void destroy_any(std::vector<Body>& bodies) {
        const std::size_t which = rules.random.below(bodies.size());
        world.DestroyBody(bodies[which]);
        bodies.erase(bodies.begin() + static_cast<int>(which));
    }

    void add_loose() {
        const b2Vec2 at{rules.random.single(-8, 8), rules.random.single(1, 6)};
        Body body = rules.random.chance(0.5) ? add_box(world, at) : add_ball(world, at, 0.3F);
        body->SetLinearVelocity({0, rules.random.single(-30, 0)});
        set_tag(body, any_tag());
        set_tag(shape_of(body), any_tag());
        rules.loose.push_back(body);
    }

    void add_any_chain() {
        std::vector<b2Vec2> points(2 + rules.random.below(60));
        for (std::size_t i = 0; i < points.size(); ++i) {
            points[i] = {0.4F * static_cast<float>(i) - 10, rules.random.single(0.1, 0.4)};
        }
        rules.chains.push_back(add_chain(world, points));
    }

    void meddle() {
        Random& random = rules.random;
        const std::size_t action = rules.loose.empty() ? 0 : random.below(20);
        if (action < 4) {
            for (int i = random.chance(0.01) ? 40 : 1; i > 0; --i) {  // a burst needs new chunks
                add_loose();
            }
        } else if (action < 8) {
            destroy_any(rules.loose);
        } else if (action < 10) {
            action == 8 ? add_part(any(rules.loose)) : destroy_part(any(rules.loose));
        } else if (action == 10) {
            rules.chains.size() < 2 ? add_any_chain() : destroy_any(rules.chains);
        } else if (action < 14 && rules.joints.size() < 5) {
            const std::size_t first = random.below(7);
            add_joint(world, random.below(joint_kinds), ground, rules.joined[first],
                      rules.joined[first + 1], rules.joints);
            set_tag(rules.joints.back(), any_tag());
        } else if (action < 16 && !rules.joints.empty()) {
            destroy_joint(world,
                          rules.joints.back());  // the newest, so a gear goes before its pins
            rules.joints.pop_back();
        }
    }
};

}  // namespace

TEST_CASE("putting back poses and velocities doesn't repeat the game, and a checkpoint does") {
    World world({0, -10});
    const std::vector<Body> boxes = add_stacks(world, 10);
    Stepper physics(world);
    boxes[2]->SetLinearVelocity({3, 0});
    physics.run_substeps(20);
    const Checkpoint checkpoint(physics);
    std::vector<std::tuple<Pose, b2Vec2, float>> saved;
    saved.reserve(boxes.size());
    for (Body box : boxes) {
        saved.emplace_back(pose_of(*box), box->GetLinearVelocity(), box->GetAngularVelocity());
    }
    const auto run_on = [&] {
        physics.run_substeps(100);
        return checksum(world);
    };
    const std::uint64_t first = run_on();

    for (std::size_t i = 0; i < boxes.size(); ++i) {
        const auto [pose, velocity, spin] = saved[i];
        boxes[i]->SetTransform(pose.position, pose.angle);
        boxes[i]->SetLinearVelocity(velocity);
        boxes[i]->SetAngularVelocity(spin);
        boxes[i]->SetAwake(true);
    }
    REQUIRE(run_on() != first);
    checkpoint.restore(physics);
    CHECK(run_on() == first);
}

TEST_CASE("a game that goes back over 1,000 times is the same as one that never did", "[slow]") {
    constexpr std::uint64_t length = 300;
    int restores = 0;
    for (int seed = 0; seed < 8; ++seed) {
        Busy plain(seed);
        std::vector<std::uint64_t> looks{plain.look()};
        std::vector<std::uint64_t> runs;
        while (runs.size() < length) {
            runs.push_back(plain.run());
            looks.push_back(plain.look());
        }

        Busy game(seed);
        History history(game.physics, 1s, game.rules);
        std::vector<std::pair<Checkpoint, Busy::Rules>> checkpoints{
            {Checkpoint(game.physics), game.rules}};
        Random random(seed);
        const auto index = [&] { return static_cast<std::size_t>(game.physics.totals().substeps); };
        while (index() < length) {
            CAPTURE(seed, index(), restores);
            const std::uint64_t expected = runs[index()];
            REQUIRE(game.run() == expected);
            if (random.chance(0.05)) {
                checkpoints.emplace_back(Checkpoint(game.physics), game.rules);
            }
            for (; random.chance(0.2); ++restores) {
                if (random.chance(0.85)) {
                    const std::uint64_t held = history.newest() - history.oldest() + 1;
                    history.go_to(history.newest() - random.below(std::min<std::size_t>(held, 5)));
                } else {  // back or forward, however far
                    const auto& [checkpoint, rules] = checkpoints[random.below(checkpoints.size())];
                    checkpoint.restore(game.physics);
                    game.rules = rules;
                    REQUIRE(game.look() == looks[index()]);
                    if (const std::size_t from = index(); from < length) {
                        REQUIRE(game.run() == runs[from]);
                    }
                    checkpoints.back().first.restore(game.physics);
                    game.rules = checkpoints.back().second;
                }
                REQUIRE(game.look() == looks[index()]);
            }
        }
    }
    CHECK(restores > 1000);
}
