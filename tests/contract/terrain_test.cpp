// predicted_pose on the ground that real games have.

#include <algorithm>
#include <cmath>
#include <optional>
#include <vector>

#include "support/catch.hpp"
#include "support/random.hpp"
#include "support/worlds.hpp"

using namespace fixstep;

namespace {

/// A world whose every length is given in metres, and kept in `unit`s.
struct Terrain {
    explicit Terrain(float units = 1) : unit(units) {}

    float unit;
#if FIXSTEP_BOX2D_VERSION > 30
    LengthUnit in_units{unit};
#endif
    World world{{0, -10 * unit}};
    Stepper physics{world};
    Body body{};
    std::optional<OneWay> one_way;

    /// What became of one substep's prediction, in metres.
    struct Judged {
        b2Vec2 from, by_velocity, predicted, real;

        /// Over 1 cm short of where the body really went.
        [[nodiscard]] bool held_back() const {
            return size(predicted - by_velocity) > 1e-4F &&
                   size(real - from) - size(predicted - from) > 0.01F;
        }

        /// Its velocity, with gravity's part, took it where it went.
        [[nodiscard]] bool had_no_impact() const { return size(real - by_velocity) < 0.01F; }

        static float size(b2Vec2 v) { return std::hypot(v.x, v.y); }
    };

    Judged next() {
        constexpr float alpha = 0.999F;
        if (physics.totals().substeps == 0) {
            physics.step(alpha * substep_seconds);
        }
        const float metres = 1 / unit;
        const b2Vec2 from = metres * body->GetPosition();
        const b2Vec2 by_velocity = from + (metres * alpha / 60) * body->GetLinearVelocity();
        const b2Vec2 predicted = metres * b2Vec2(physics.predicted_pose(*body).position);
        one_way ? one_way->before_step() : void();
        physics.step(substep_seconds);
        return {from, by_velocity, predicted, metres * body->GetPosition()};
    }

    int count_held_back(int substeps) {
        int held = 0;
        for (int i = 0; i < substeps; ++i) {
            held += next().held_back() ? 1 : 0;
        }
        return held;
    }

    void launch(bool is_ball, b2Vec2 at, b2Vec2 size, b2Vec2 velocity) {
        body = is_ball ? add_ball(world, unit * at, unit * size.y / 2)
                       : add_box(world, unit * at, b2_dynamicBody, unit * size);
        if (!is_ball) {
            keep_upright(body);
            set_bounce(body, 0, 0);
        }
        body->SetLinearVelocity(unit * velocity);
    }

    Body add_block(b2Vec2 at, b2Vec2 size) {
        return add_box(world, unit * at, b2_staticBody, unit * size);
    }

    template <class Height>
    void add_hills(float link, Height height) {
        std::vector<b2Vec2> points;
        for (int i = -10; static_cast<float>(i) * link < 70; ++i) {
            const float x = static_cast<float>(i) * link;
            points.push_back(unit * b2Vec2{x, height(x)});
        }
        add_chain(world, points);
    }

    void add_tiles(float width) {
        for (int i = -3; static_cast<float>(i) * width < 70; ++i) {
            add_block({static_cast<float>(i) * width, -0.5F}, {width, 1});
        }
    }
};

std::vector<float> units_to_try() {
    return FIXSTEP_BOX2D_VERSION < 30 ? std::vector<float>{1} : std::vector<float>{1, 32};
}

}  // namespace

TEST_CASE("a jump up through a one-way platform is held back in one substep at most") {
    const bool is_chain = GENERATE(true, false) && FIXSTEP_BOX2D_VERSION != 23;
    const float height = GENERATE(2.0F, 2.03F, 2.06F, 2.1F);
    Terrain terrain;
    terrain.launch(false, {0, 0.9F}, {0.8F, 1.8F}, {0, 8});
    if (is_chain) {
        add_chain(terrain.world, {{-3, height}, {3, height}});
    } else {
        terrain.one_way.emplace(terrain.world, terrain.body, 0.9F);
        terrain.one_way->add(terrain.add_block({0, height + 0.1F}, {6, 0.2F}), height + 0.2F);
    }
    CHECK(terrain.count_held_back(45) <= (is_chain ? 0 : 1));
    REQUIRE(terrain.body->GetPosition().y > height + 1.1F);

    // From above it is solid.
    for (int i = 0; i < 60; ++i) {
        const Terrain::Judged judged = terrain.next();
        REQUIRE(judged.predicted.y >
                std::min(height + 0.9F + (is_chain ? 0 : 0.2F), judged.from.y) - 0.02F);
    }
}

#if FIXSTEP_BOX2D_VERSION != 23  // whose chains are solid from both sides
TEST_CASE("a ball that jumps up through a chain at a slant is never predicted to stand still") {
    int stood_still = 0;
    for (int place = 0; place < 100; ++place) {
        Terrain terrain;
        terrain.add_hills(1, [](float) { return 2.0F; });
        terrain.launch(true, {0.01F * static_cast<float>(place), 0}, {1, 1}, {4, 10});
        for (int i = 0; i < 30; ++i) {
            const Terrain::Judged judged = terrain.next();
            stood_still += Terrain::Judged::size(judged.predicted - judged.from) < 0.01F ? 1 : 0;
        }
        REQUIRE(terrain.body->GetPosition().y > 3);
    }
    CHECK(stood_still == 0);
}
#endif

TEST_CASE("a ball that rolls over a chain, and a box that slides over tiles, aren't held back") {
    Terrain terrain(GENERATE(from_range(units_to_try())));
    SECTION("a flat chain") {
        terrain.add_hills(0.5F, [](float) { return 0.0F; });
        terrain.launch(true, {0, 0.5F}, {1, 1}, {15, 0});
        CHECK(terrain.count_held_back(240) <= 2);
    }
    SECTION("hills") {
        terrain.add_hills(0.5F, [](float x) { return std::cos(0.3F * x); });
        terrain.launch(true, {0, 1.5F}, {1, 1}, {8, 0});
        CHECK(terrain.count_held_back(240) <= 2);
    }
    SECTION("tiles") {
        terrain.add_tiles(1);
        terrain.launch(false, {0, 0.52F}, {1, 1}, {8, 0});
        CHECK(terrain.count_held_back(120) == 0);
    }
}

TEST_CASE(
    "over random chains, tiles and platforms, prediction is seldom held back and never sunk") {
    const float unit = GENERATE(from_range(units_to_try()));
    int free_substeps = 0;
    int held = 0;
    int sunk_by_velocity = 0;
    for (int seed = 0; seed < 60; ++seed) {
        Random random(seed);
        Terrain terrain(unit);
        const bool is_ball = seed % 2 == 0;
        const float half = random.single(0.2, 0.7);
        const float wave = seed % 3 == 0 ? 0 : random.single(0, 0.8);
        const float link = random.single(0.3, 1.5);
        const auto height = [&](float x) { return wave * std::cos(0.3F * x); };
        seed % 3 == 0 ? terrain.add_tiles(link) : terrain.add_hills(link, height);
        terrain.launch(is_ball, {0, wave + half + 1}, {2 * half, 2 * half},
                       {random.single(2, 12), 0});
        terrain.one_way.emplace(terrain.world, terrain.body, half * unit);
        for (int i = 0; i < 6; ++i) {
            const b2Vec2 at{8.0F * static_cast<float>(i) + 4, random.single(2.5, 3)};
            if (i % 2 == 0) {
                terrain.one_way->add(terrain.add_block(at, {4, 0.2F}), (at.y + 0.1F) * unit);
            } else {
                std::vector<b2Vec2> points;
                for (int point = -8; point <= 8; ++point) {
                    points.push_back(unit * (at + b2Vec2{0.25F * static_cast<float>(point), 0}));
                }
                add_chain(terrain.world, points);
            }
        }

        // A long one, which only a high jump goes up through.
        terrain.add_hills(link, [&](float x) { return 4.5F + 0.1F * wave * std::sin(x); });

        // How far the body's lowest part is inside the chain or the tiles.
        const auto depth = [&](b2Vec2 at) {
            float deepest = -1;
            for (int i = -8; i <= 8; ++i) {
                const float side = half * static_cast<float>(i) / 8;
                const float left = std::floor((at.x + side) / link) * link;
                const float ground = height(left) + (height(left + link) - height(left)) *
                                                        (at.x + side - left) / link;
                const float below =
                    is_ball ? std::sqrt(std::max(half * half - side * side, 0.0F)) : half;
                deepest = std::max(deepest, ground - (at.y - below));
            }
            return deepest;
        };
        for (int i = 0; i < 240; ++i) {
            if (i % 100 == 60) {
                const float upwards = i < 100 ? 8 : 12;
                terrain.body->SetLinearVelocity(
                    {terrain.body->GetLinearVelocity().x, upwards * unit});
            }
            const Terrain::Judged judged = terrain.next();
            const float allowed = std::max(depth(judged.from), 0.0F) + 0.02F;
            if (depth(judged.predicted) >= allowed) {
                FAIL("seed " << seed << ", substep " << i << ": " << depth(judged.predicted)
                             << " from " << depth(judged.from));
            }
            sunk_by_velocity += depth(judged.by_velocity) > allowed ? 1 : 0;
            free_substeps += judged.had_no_impact() ? 1 : 0;
            held += judged.had_no_impact() && judged.held_back() ? 1 : 0;
        }
    }
    CAPTURE(unit, held, free_substeps);
    REQUIRE(sunk_by_velocity > 50);
    REQUIRE(free_substeps > 12'000);
    CHECK(held <= free_substeps / 100);
}

#if FIXSTEP_BOX2D_VERSION == 23
TEST_CASE("a jump at a chain from below is predicted to stop there") {
    Crate crate;
    add_chain(crate.world, {{-3, 0.7F}, {3, 0.7F}});
    crate.body->SetLinearVelocity({0, 60});
    crate.physics.step(0.9 * substep_seconds);
    CHECK(crate.physics.predicted_pose(*crate.body).position.y == near(0.2, 0.02));
}
#endif

TEST_CASE("a ball is predicted above whichever link of a chain it falls on") {
    Terrain terrain;
    terrain.add_hills(1, [](float) { return 0.0F; });
    terrain.launch(true, {GENERATE(-5.5F, 20.5F, 60.5F), 0.6F}, {1, 1}, {0, -30});
    const Terrain::Judged judged = terrain.next();
    REQUIRE(judged.by_velocity.y < 0.2F);
    CHECK(judged.predicted.y == near(0.5, 0.02));
}

TEST_CASE("a plank that spins in place is predicted to stop at the ground") {
    Crate crate;
    add_box(crate.world, {20, -0.7F}, b2_staticBody, {10, 1});
    Body plank = add_box(crate.world, {20, 0}, b2_dynamicBody, {4, 0.1F});
    crate.physics.step(0.9 * substep_seconds);
    plank->SetAngularVelocity(20);
    CHECK(crate.physics.predicted_pose(*plank).angle == near(0.15 / 2, 0.01));
}

TEST_CASE("a body that is a sensor is predicted to go on through a wall") {
    Crate crate;
    Body ghost = add_box(crate.world, {-1.1F, 0}, b2_dynamicBody, {1, 1}, true);
    crate.physics.step(0.5 * substep_seconds);
    ghost->SetLinearVelocity({60, 0});
    CHECK(crate.physics.predicted_pose(*ghost).position.x == Approx(-0.6));
}

#if FIXSTEP_BOX2D_VERSION < 30
TEST_CASE("prediction asks the game's contact filter") {
    struct : b2ContactFilter {
        bool ShouldCollide(b2Fixture* /*a*/, b2Fixture* /*b*/) override { return false; }
    } nothing_collides;
    Terrain terrain;
    terrain.add_block({0, 2.1F}, {6, 0.2F});
    terrain.launch(false, {0, 1}, {0.8F, 1.8F}, {0, 30});
    terrain.physics.step(0.5 * substep_seconds);
    REQUIRE(terrain.physics.predicted_pose(*terrain.body).position.y < 1.15F);
    terrain.world.SetContactFilter(&nothing_collides);
    CHECK(terrain.physics.predicted_pose(*terrain.body).position.y == Approx(1.25));
}
#else
TEST_CASE("a jump through what a custom filter lets pass is held back in one substep at most") {
    const float height = GENERATE(2.0F, 2.03F, 2.08F, 2.1F);
    Terrain terrain;
    b2World_SetCustomFilterCallback(
        terrain.world, [](Shape, Shape, void*) { return false; }, nullptr);
    b2ShapeDef filtered = b2DefaultShapeDef();
#if FIXSTEP_BOX2D_VERSION > 31
    filtered.enableCustomFiltering = true;
#endif
    const b2Polygon slab = b2MakeBox(3, 0.1F);
    b2CreatePolygonShape(*add_bare_body(terrain.world, {0, height + 0.1F}, b2_staticBody),
                         &filtered, &slab);
    terrain.launch(false, {0, 0.9F}, {0.8F, 1.8F}, {0, 8});
    CHECK(terrain.count_held_back(45) <= 1);
    REQUIRE(terrain.body->GetPosition().y > height + 1.1F);
}
#endif

TEST_CASE("a jump into a solid ceiling is predicted no deeper than the physics has it") {
    const float height = 2 + 0.01F * static_cast<float>(GENERATE(range(0, 14)));
    Terrain terrain;
    terrain.add_block({0, height + 0.5F}, {6, 1});
    terrain.launch(false, {0, 0.9F}, {0.8F, 1.8F}, {0, 8});
    for (int i = 0; i < 8; ++i) {
        const Terrain::Judged judged = terrain.next();
        REQUIRE(judged.predicted.y < std::max(height - 0.9F, judged.from.y) + 0.02F);
    }
}
