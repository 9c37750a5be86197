// A step back neither loses nor doubles anything, also after an exception.

#include <cstdint>
#include <memory>
#include <stdexcept>
#include <vector>

#include <fixstep/history.hpp>
#include <fixstep/keep.hpp>

#include "history/joints.hpp"
#include "history/owners.hpp"
#include "support/catch.hpp"
#include "support/worlds.hpp"

using namespace fixstep;

namespace {

[[noreturn]] void throw_now(Substep /*substep*/) {
    throw std::runtime_error("stop");
}

/// Throws when it is copied or assigned, while it is told to.
struct Touchy {
    Touchy() = default;
    Touchy(const Touchy& other) : throws(other.throws) { check(); }
    Touchy& operator=(const Touchy& /*other*/) {  // NOLINT(bugprone-unhandled-self-assignment)
        check();
        return *this;
    }
    ~Touchy() = default;

    void check() const {
        if (*throws) {
            throw std::runtime_error("touchy");
        }
    }

    std::shared_ptr<bool> throws = std::make_shared<bool>(false);
};

}  // namespace

TEST_CASE("after going back to when a key was down, the game hears its release") {
    Crate crate;
    Input input;
    bool thrust = false;
    int releases = 0;
    const auto before = [&](Substep) {
        input.next(crate.physics);
        thrust = input.pressed(0) || (thrust && !input.released(0));
        releases += input.released(0) ? 1 : 0;
    };
    History history(crate.physics, 1s, [&](Keep& keep) { keep(input, thrust); });
    input.press(0);
    crate.physics.run_substeps(5, before);
    input.release(0);
    crate.physics.run_substeps(5, before);

    history.rerun_from(2, before);
    crate.physics.run_substeps(1, before);
    REQUIRE(releases == 2);  // once, and once in the rerun

    history.go_to(3);
    REQUIRE(thrust);
    input.discard_waiting();
    const bool is_down_again = GENERATE(false, true);
    if (is_down_again) {
        input.press(0);
    }
    crate.physics.run_substeps(3, before);
    CHECK(thrust == is_down_again);
    CHECK(releases == 3);
}

TEST_CASE("a rewind works in a pause") {
    Crate crate;
    History history(crate.physics, 10s);
    for (int frame = 0; frame < 120; ++frame) {
        crate.physics.step(substep_seconds);
    }
    crate.physics.set_time_scale(0);
    for (int frame = 0; frame < 60; ++frame) {
        history.rewind(substep_seconds);
    }
    CHECK(crate.physics.totals().substeps == 60);
}

TEST_CASE("a frame's forces don't pile up while a rewind stands at the oldest state") {
    const int fps = GENERATE(60, 240);
    Crate crate;
    History history(crate.physics, 10s);
    crate.physics.run_substeps(5);
    for (int frame = 0; frame < 2 * fps; ++frame) {
        crate.push(6);
        history.rewind(1.0 / fps);
    }
    crate.push(6);
    crate.physics.run_substeps(1);
    CHECK(crate.speed() == near(0.1, 1e-5));
}

TEST_CASE("after a restore in after, every substep still gets its frame's force") {
    const double fps = GENERATE(10.0, 20.0, 60.0);
    Crate crate;
    const Checkpoint at_rest(crate.physics);
    int played = 0;
    const auto after = [&](Substep) {
        if (++played == 7) {
            at_rest.restore(crate.physics);
        }
        return played == 7 + 12 ? Flow::stop : Flow::proceed;
    };
    while (played < 7 + 12) {
        crate.push(60);
        crate.physics.step(1 / fps, nothing, after);
    }
    CHECK(crate.speed() == near(12, 1e-3));
}

TEST_CASE("a rerun across a change between frames is refused, before anything changes") {
    MovingCrate crate;
    History history(crate.physics, 1s);
    crate.physics.run_substeps(5);
    const int change = GENERATE(0, 1, 2);
    if (change == 0) {
        crate.body->SetLinearVelocity({7, 0});
    } else if (change == 1) {
        crate.body->SetTransform({9, 9}, 0);
    } else {
        add_box(crate.world, {-9, 0});
    }
    const int later = GENERATE(0, 5);
    crate.physics.run_substeps(later);
    const std::uint64_t present = checksum(crate.world);
    CHECK_THROWS_WITH(history.rerun_from(2, nothing),
                      contains("between frames, before substep 5") && contains("`before`"));
    CHECK(checksum(crate.world) == present);
    if (later > 0) {
        history.rerun_from(6, nothing);
        CHECK(checksum(crate.world) == present);
    }
}

TEST_CASE("a rerun across a change of a joint, a fixture or a body's settings is refused too") {
    Crate crate;
    std::vector<Joint> joints;
    add_joint(crate.world, FIXSTEP_BOX2D_VERSION < 30 ? 5 : 4, crate.body, crate.body,
              add_box(crate.world, {3, 0}), joints);
    History history(crate.physics, 1s);
    crate.physics.run_substeps(5);
    SECTION("a motor") {
        set_motor_speed(joints[0], 20);
    }
    SECTION("gravity") {
        set_gravity_scale(crate.body, 2);
    }
    SECTION("damping") {
        set_damping(crate.body, 2);
    }
    SECTION("friction") {
        set_bounce(crate.body, 0, 0.9F);
    }
    SECTION("a filter") {
        set_filter(crate.body, 2, 2);
    }
    SECTION("a bullet") {
        crate.body->SetBullet(true);
    }
    crate.physics.run_substeps(2);
    CHECK_THROWS_WITH(history.rerun_from(2, nothing), contains("between frames, before substep 5"));
    CHECK(history.rerun_from(6, nothing).substeps == 1);
}

TEST_CASE("a new rate outlasts a rerun that throws, whose other substeps keep the old one") {
    MovingCrate crate;
    History history(crate.physics, 1s);
    crate.physics.run_substeps(5);
    crate.physics.set_settings({120});
    CHECK_THROWS_WITH(history.rerun_from(2, throw_now), "stop");
    CHECK(crate.physics.settings().substep_hz == 120);

    crate.physics.run_substeps(5);
    CHECK(crate.body->GetPosition().x == Approx(0.5 + 0.1));
    CHECK(crate.physics.settings().substep_hz == 120);
}

TEST_CASE("a rerun repeats a change of settings between frames") {
    MovingCrate crate;
    History history(crate.physics, 1s);
    crate.physics.run_substeps(5);
    crate.physics.set_settings({120});
    crate.physics.run_substeps(5);
    crate.physics.set_settings({30});
    const std::uint64_t present = checksum(crate.world);
    history.rerun_from(2, nothing);
    CHECK(checksum(crate.world) == present);
    CHECK(crate.physics.settings().substep_hz == 30);
}

TEST_CASE("a body that takes another's place in a changed rerun doesn't get its force") {
    Crate crate;
    Body rocket{};
    Body newcomer{};
    bool makes_newcomer = false;
    const auto before = [&](Substep substep) {
        if (substep.index == 1 && makes_newcomer) {
            newcomer = add_box(crate.world, {-9, 0});
        }
        if (substep.index == 1) {
            rocket = add_box(crate.world, {9, 0});
        }
    };
    History history(crate.physics, 1s);
    crate.physics.run_substeps(2, before);
    for (int frame = 0; frame < 3; ++frame) {
        crate.physics.apply_force(*rocket, {6, 0});
        crate.push(12);
        crate.physics.step(substep_seconds, before);
    }
    history.rerun_from(0, before);
    CHECK(rocket->GetLinearVelocity().x == near(0.3, 1e-5));

    Body old_place = rocket;
    makes_newcomer = true;
    history.rerun_from(0, before);
    REQUIRE(newcomer == old_place);
    CHECK(newcomer->GetLinearVelocity().x == 0);
    CHECK(crate.speed() == near(0.6, 1e-5));
}

TEST_CASE("a full history goes to its oldest state after an exception") {
    Crate crate;
    Touchy touchy;
    History history(crate.physics, 0.1, touchy);
    crate.physics.run_substeps(20);
    if (GENERATE(false, true)) {
        CHECK_THROWS_WITH(crate.physics.run_substeps(1, nothing, throw_now), "stop");
    } else {
        *touchy.throws = true;
        CHECK_THROWS_WITH(crate.physics.run_substeps(1), "touchy");
        *touchy.throws = false;
    }
    const std::uint64_t oldest = history.oldest();
    history.go_to(oldest);
    CHECK(crate.physics.totals().substeps == oldest);
}

TEST_CASE("a state that is saved late, since after threw, doesn't hold the next frame's force") {
    Crate crate;
    History history(crate.physics, 1s);
    crate.push(60);
    CHECK_THROWS_WITH(crate.physics.step(substep_seconds, nothing, throw_now), "stop");
    crate.push(60);
    crate.physics.step(substep_seconds);
    history.go_to(1);
    crate.push(60);
    crate.physics.step(substep_seconds);
    CHECK(crate.speed() == near(2, 1e-4));
}

TEST_CASE("a game that is half restored can't be stepped or saved, until a restore succeeds") {
    Crate crate;
    Touchy touchy;
    std::vector<Body> bodies;
    const auto state = [&](Keep& keep) { keep(touchy, bodies); };
    Checkpoint flag(crate.physics, state);
    bodies.push_back(add_box(crate.world, {5, 0}));
    *touchy.throws = true;
    CHECK_THROWS_WITH(flag.restore(crate.physics), "touchy");
    *touchy.throws = false;
    CHECK_THROWS_WITH(crate.physics.step(1.0), contains("half restored"));
    CHECK_THROWS_WITH(flag.save(crate.physics), contains("half restored"));
    flag.restore(crate.physics);
    CHECK(bodies.empty());
    CHECK(crate.physics.step(substep_seconds).substeps == 1);
}

TEST_CASE("if before throws in a rerun, the rest still gets its own input, and then the live one") {
    Crate crate;
    Input input;
    std::vector<std::uint64_t> presses;
    History history(crate.physics, 1s, [&](Keep& keep) { keep(input, presses); });
    const auto before = [&](Substep substep) {
        input.next(crate.physics);
        if (input.pressed(0)) {
            presses.push_back(substep.index);
        }
    };
    const auto tap = [&] {
        input.press(0);
        input.release(0);
    };
    crate.physics.run_substeps(4, before);
    tap();
    crate.physics.run_substeps(2, before);
    const auto throwing = [&](Substep substep) {
        before(substep);
        if (substep.index == 2) {
            throw_now(substep);
        }
    };
    CHECK_THROWS_WITH(history.rerun_from(1, throwing), "stop");
    tap();
    for (int frame = 0; frame < 30; ++frame) {
        crate.physics.step(substep_seconds / 4, before);
    }
    CHECK(presses == std::vector<std::uint64_t>{4, 6});
}

TEST_CASE("in after, the newest state is the present") {
    MovingCrate crate;
    History history(crate.physics, 10s);
    crate.physics.run_substeps(100);
    history.go_to(10);
    crate.physics.run_substeps(1, nothing, [&](Substep) {
        CHECK(history.newest() == 11);
        history.go_to(history.newest());
        CHECK(crate.body->GetPosition().x == near(1.1, 1e-5));
        CHECK_THROWS_WITH(history.go_to(50), contains("0 to 11"));
        history.go_to(5);
        CHECK(history.newest() == 10);
    });
}
