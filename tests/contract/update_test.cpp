// Stepper::update and step_world.

#include <algorithm>
#include <functional>
#include <memory>
#include <optional>
#include <stdexcept>
#include <vector>

#include "support/catch.hpp"
#include "support/random.hpp"
#include "support/range.hpp"
#include "support/worlds.hpp"

using namespace fixstep;

namespace {

/// A game's old update, in its two halves.
struct OldUpdate {
    std::function<void()> before_step;
    std::function<void()> after_step;
};

enum class Port { only_step_replaced, whole_update };

void run_ported_frame(Port port, Stepper& physics, double elapsed, const OldUpdate& old) {
    if (port == Port::only_step_replaced) {
        old.before_step();
        physics.step(elapsed);
        old.after_step();
        return;
    }
    physics.update(elapsed, [&](Substep) {
        old.before_step();
        physics.step_world();
        old.after_step();
    });
}

}  // namespace

TEST_CASE("an impulse in each pass of the update gives one speed at every frame rate") {
    const auto speed_at = [](Port port, int fps) {
        Crate crate;
        for (int frame = 0; frame < fps; ++frame) {
            run_ported_frame(port, crate.physics, 1.0 / fps,
                             {[&] {
                                  hit(crate.body, {0.1F, 0});
                              },
                              [] {}});
        }
        return crate.speed();
    };
    REQUIRE(speed_at(Port::only_step_replaced, 20) == near(2, 1e-3));
    REQUIRE(speed_at(Port::only_step_replaced, 240) == near(24, 1e-3));
    CHECK(speed_at(Port::whole_update, 20) == near(6, 1e-3));
    CHECK(speed_at(Port::whole_update, 240) == near(6, 1e-3));
}

TEST_CASE("a bullet that the update destroys after a hit hits only once, at 20 fps") {
    const auto hits_with = [](Port port) {
        Range range(0, 60);
        for (const float x : {1.0F, 2.0F, 3.0F, 4.0F}) {
            range.add_sensor({x, 0});
        }
        Stepper physics(range.world);
        const auto watch = physics.watch([&] { range.heard.update(); });
        range.ball->SetTransform({FIXSTEP_BOX2D_VERSION < 30 ? 1.0F : 0.0F, 0}, 0);
        bool is_gone = false;
        const auto destroy_if_marked = [&] {
            if (range.heard.count > 0 && !is_gone) {
                range.world.DestroyBody(range.ball);
                is_gone = true;
            }
        };
        for (int frame = 0; frame < 3; ++frame) {
            run_ported_frame(port, physics, 1.0 / 20, {destroy_if_marked, [] {}});
        }
        return range.heard.count;
    };
    REQUIRE(hits_with(Port::only_step_replaced) == 3);
    CHECK(hits_with(Port::whole_update) == 1);
}

TEST_CASE("a push while the body is on the ground gives one height at every frame rate") {
    const auto height_at = [](Port port, double fps) {
        World world({0, -10});
        add_box(world, {0, -1}, b2_staticBody);
        Body body = add_box(world, {0, 0.01F});
        Stepper physics(world);
        float highest = 0;
        const auto watch =
            physics.watch([&] { highest = std::max(highest, body->GetPosition().y); });
        const auto push = [&] {
            if (body->GetPosition().y < 0.1F && physics.totals().substeps < 30) {
                physics.apply_force(*body, {0, 200});
            }
        };
        Random random(1);
        while (physics.totals().substeps < 90) {
            run_ported_frame(port, physics, random.real(0.95, 1.05) / fps, {push, [] {}});
        }
        return highest;
    };
    REQUIRE(height_at(Port::only_step_replaced, 20) !=
            near(height_at(Port::only_step_replaced, 240), 0.5));
    const float height = height_at(Port::whole_update, 60);
    CHECK(height > 1);
    for (const double fps : {20, 30, 45, 144, 240}) {
        CHECK(height_at(Port::whole_update, fps) == height);
    }
}

TEST_CASE("an update that skips step_world counts, and its world stands and is drawn still") {
    MovingCrate crate;
    bool is_paused = false;
    const auto update = [&](Substep) {
        if (!is_paused) {
            crate.physics.step_world();
        }
    };
    crate.physics.update(2.5 * substep_seconds, update);
    REQUIRE(crate.drawn_x() == Approx(0.15));

    is_paused = true;
    CHECK(crate.physics.update(3 * substep_seconds, update).substeps == 3);
    CHECK(crate.physics.totals().substeps == 5);
    CHECK(crate.body->GetPosition().x == Approx(0.2));
    CHECK(crate.drawn_x() == crate.body->GetPosition().x);
    CHECK(crate.physics.predicted_pose(*crate.body).position.x == crate.body->GetPosition().x);
    CHECK(crate.physics.crossed_sensors(whole(crate.body)).empty());

    is_paused = false;
    crate.physics.update(substep_seconds, update);
    CHECK(crate.drawn_x() == Approx(0.25));
}

TEST_CASE("several calls of step_world are one substep, and are drawn as one motion") {
    MovingCrate crate;
    const int steps = GENERATE(2, 3);
    const Frame frame = crate.physics.update(2.25 * substep_seconds, [&](Substep) {
        for (int step = 0; step < steps; ++step) {
            crate.physics.step_world();
        }
    });
    CHECK(frame.substeps == 2);
    CHECK(crate.physics.totals().substeps == 2);
    CHECK(crate.drawn_x() == Approx(0.125 * steps));
    CHECK(crate.drawn_angle() == near(0.125 * steps, 0.002));
    CHECK(crate.physics.predicted_pose(*crate.body).position.x == Approx(0.225 * steps));
}

TEST_CASE(
    "between two steps, a body that stops still blends, and one that is moved doesn't smear") {
    MovingCrate crate;
    const bool stops = GENERATE(true, false);
    crate.physics.update(1.5 * substep_seconds, [&](Substep) {
        crate.physics.step_world();
        if (stops) {
            crate.body->SetLinearVelocity({0, 0});
            crate.body->SetAngularVelocity(0);
        } else {
            crate.body->SetTransform({50, 0}, 0);
        }
        crate.physics.step_world();
    });
    CHECK(crate.drawn_x() == Approx(stops ? 0.05 : 50.05));
}

TEST_CASE("each of two steps tells of its own crossings") {
    Range range(0, 60);
    const std::vector<Body> sensors{range.add_sensor({0.5F, 0}, b2_kinematicBody),
                                    range.add_sensor({1.5F, 0}, b2_kinematicBody)};
    Stepper physics(range.world);
    physics.update(substep_seconds, [&](Substep) {
        for (int step = 0; step < 2; ++step) {
            physics.step_world();
            for (Shape sensor : physics.crossed_sensors(whole(range.ball))) {
                range.crossed.push_back(body_of(sensor));
            }
        }
    });
    CHECK(range.crossed == sensors);
}

TEST_CASE("with Box2D's own step, bodies are drawn where they are, and crossings are an error") {
    MovingCrate crate;
    const auto ask = [&] { return crate.physics.crossed_sensors(whole(crate.body)); };
    crate.physics.update(2.5 * substep_seconds, [&](Substep) {
        plain_step(crate.world);
        CHECK_THROWS_WITH(ask(), contains("crossed_sensors needs step_world"));
    });
    CHECK(crate.drawn_x() == Approx(0.2));
    CHECK_THROWS_AS(crate.physics.crossings(whole(crate.body)), std::logic_error);

    crate.physics.step_world();
    CHECK(ask().empty());
}

TEST_CASE("an update that throws starts again before its step, and counts after it") {
    Crate crate;
    const bool steps_first = GENERATE(false, true);
    const bool is_own_step = GENERATE(false, true);
    const auto step = [&] { is_own_step ? plain_step(crate.world) : crate.physics.step_world(); };
    CHECK_THROWS(crate.physics.update(2 * substep_seconds, [&](Substep) {
        crate.push(60);
        if (steps_first) {
            step();
        }
        throw std::runtime_error("once");
    }));
    CHECK(crate.physics.totals().substeps == (steps_first ? 1U : 0U));

    crate.physics.update(0.0, [&](Substep) {
        crate.push(60);
        step();
    });
    CHECK(crate.physics.totals().substeps == 2);
    CHECK(crate.speed() == Approx(2));
}

TEST_CASE("an update that replaces or destroys its stepper and its world ends the frame") {
    auto world = std::make_unique<World>(b2Vec2{0, -10});
    add_box(*world, {0, 0});
    std::optional<Stepper> physics(std::in_place, *world);
    const bool steps_first = GENERATE(false, true);
    const bool replaces = GENERATE(false, true);
    int calls = 0;
    const Frame frame = physics->update(3 * substep_seconds, [&](Substep) {
        ++calls;
        if (steps_first) {
            physics->step_world();
        }
        world = std::make_unique<World>(b2Vec2{0, -10});
        replaces ? void(physics = Stepper(*world)) : physics.reset();
    });
    CHECK(calls == 1);
    CHECK(frame.stopped);
}

// The sanitizers see any touch.
TEST_CASE("an update may destroy its world, if it returns Flow::stop") {
    auto world = std::make_unique<World>(b2Vec2{0, -10});
    add_box(*world, {0, 0});
    Stepper physics(*world);
    int watched = 0;
    const auto watch = physics.watch([&] { ++watched; });
    const bool steps_first = GENERATE(false, true);
    const Frame frame = physics.update(3 * substep_seconds, [&](Substep) {
        if (steps_first) {
            physics.step_world();
        }
        world.reset();
        return Flow::stop;
    });
    CHECK(frame.stopped);
    CHECK(frame.substeps == 1);
    CHECK(watched == 1);
    physics.reset();
}

TEST_CASE("a force from after the step acts on one substep, also after Flow::stop") {
    Crate crate;
    const Flow flow = GENERATE(Flow::proceed, Flow::stop);
    crate.physics.update(substep_seconds, [&](Substep) {
        crate.physics.step_world();
        crate.push_plainly(30);
        return flow;
    });
    crate.physics.update(3 * substep_seconds, [&](Substep) { crate.physics.step_world(); });
    CHECK(crate.speed() == Approx(0.5));
}

TEST_CASE("a force from between frames acts on the first step of each substep") {
    Crate crate;
    const bool is_own_step = GENERATE(false, true);
    crate.push(30);
    crate.physics.update(3 * substep_seconds, [&](Substep) {
        for (int step = 0; step < 2; ++step) {
            is_own_step ? plain_step(crate.world) : crate.physics.step_world();
        }
    });
    CHECK(crate.speed() == Approx(1.5));
}

TEST_CASE("between frames, step_world is a substep of its own, even in a pause") {
    MovingCrate crate;
    crate.physics.set_time_scale(0);
    crate.physics.step_world();
    CHECK(crate.physics.totals().substeps == 1);
    CHECK(crate.drawn_x() == Approx(0.1));
}

TEST_CASE("step_world takes its numbers from the settings") {
    MovingCrate crate;
    crate.physics.set_settings({120});
    crate.physics.update(0.05, [&](Substep) { crate.physics.step_world(); });
    CHECK(crate.physics.totals().substeps == 6);
    CHECK(crate.body->GetPosition().x == Approx(0.3));
}

TEST_CASE("step_world throws in a callback of step, and in a watch") {
    Crate crate;
    const auto step_world = [&](Substep) { crate.physics.step_world(); };
    const auto says_where = contains("the function that you give to update");
    CHECK_THROWS_WITH(crate.physics.run_substeps(1, step_world), says_where);
    CHECK_THROWS_WITH(crate.physics.run_substeps(1, nothing, step_world), says_where);

    const auto watch = crate.physics.watch([&] { crate.physics.step_world(); });
    CHECK_THROWS_WITH(crate.physics.update(substep_seconds, step_world), says_where);

    // After an exception, the watch is called between frames.
    const auto step_and_throw = [&](Substep substep) {
        step_world(substep);
        throw std::runtime_error("once");
    };
    CHECK_THROWS_WITH(crate.physics.update(substep_seconds, step_and_throw), "once");
    CHECK_THROWS_WITH(crate.physics.step(0.0), says_where);
}
