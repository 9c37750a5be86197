// The code of docs/questions.md, on going back and networks.

#include <algorithm>
#include <chrono>
#include <cmath>
#include <cstdint>
#include <map>
#include <set>
#include <string>
#include <utility>

#include <fixstep/history.hpp>
#include <fixstep/keep.hpp>
#include <fixstep/testing/difference.hpp>

#include "support/catch.hpp"
#include "support/worlds.hpp"

TEST_CASE("recipe: a member that keep leaves out") {
    const bool keeps_fuel = GENERATE(false, true);
    Crate crate;
    b2World& world = crate.world;
    fixstep::Stepper& physics = crate.physics;
    int score = 0;
    int fuel = 5;
    fixstep::History history(physics, 1s, [&](fixstep::Keep& keep) {
        keep(score);
        if (keeps_fuel) {
            keep(fuel);
        }
    });
    const auto before = [&](fixstep::Substep) { crate.push(--fuel >= 0 ? 60 : 0); };
    std::string reported;
    const auto report = [&](const std::string& difference) { reported += difference; };

    std::map<std::uint64_t, std::string> seen;
    const auto watch = physics.watch([&] {
        const std::string now = fixstep::snapshot(world) + "game: score " + std::to_string(score);
        const std::string& first = seen.emplace(physics.totals().substeps, now).first->second;
        report(fixstep::testing::first_difference(first, now));  // empty if they are the same
    });

    physics.run_substeps(10, before);

    history.rerun_from(history.oldest(), before);

    CHECK(reported.empty() == keeps_fuel);
}

TEST_CASE("recipe: each sound once, through rollbacks") {
    Crate crate;
    fixstep::History history(crate.physics, 1s);
    std::set<std::uint64_t> jumps;
    int heard_in_substeps = 0;
    std::map<std::string, int> heard;
    const auto play = [&](const std::string& name) { ++heard[name]; };

    std::set<std::pair<std::uint64_t, std::string>> wanted;
    std::set<std::pair<std::uint64_t, std::string>> played;

    const auto before = [&](fixstep::Substep substep) {
        if (substep.index % 20 == 5) {
            ++heard_in_substeps;

            wanted.emplace(substep.index, "landing");  // in a substep, in place of playing it
        }
        if (jumps.count(substep.index) != 0) {
            wanted.emplace(substep.index, "jump");
        }
    };
    for (std::uint64_t frame = 1; frame <= 200; ++frame) {
        crate.physics.step(substep_seconds, before);
        if (frame % 20 == 0) {
            jumps.insert(frame - 3);  // it came late, so only a rerun sees it
        }
        history.rerun_from(frame - std::min<std::uint64_t>(frame, 6), before);

        // Each frame:
        for (const auto& sound : wanted) {
            if (played.insert(sound).second) {
                play(sound.second);
            }
        }
        wanted.clear();
    }
    REQUIRE(heard_in_substeps == 70);
    CHECK(heard["landing"] == 10);
    CHECK(heard["jump"] == 10);
}

TEST_CASE("recipe: a correction that fades") {
    Crate crate;
    b2Body* player = crate.body;
    fixstep::Stepper& physics = crate.physics;
    fixstep::History history(physics, 1s);
    const float elapsed = 1.0F / 60;
    const std::uint64_t late_substep = 0;
    physics.run_substeps(6);
    const auto before = [&](fixstep::Substep s) {
        player->SetLinearVelocity({s.index < 5 ? 18.0F : 0, 0});
    };
    b2Vec2 offset(0, 0);

    const b2Vec2 was = physics.draw_pose(*player).position;
    history.rerun_from(late_substep, before);
    offset += was - b2Vec2(physics.draw_pose(*player).position);

    REQUIRE(crate.drawn_x() == Approx(1.5));
    float last = 0;
    for (int frame = 0; frame < 30; ++frame) {
        physics.step(elapsed, before);

        // Each frame:
        offset *= std::exp(-elapsed / 0.1F);
        const b2Vec2 drawn = b2Vec2(physics.draw_pose(*player).position) + offset;

        REQUIRE(drawn.x - std::exchange(last, drawn.x) < 0.24F);
    }
    CHECK(last == near(1.5, 0.02));
}

TEST_CASE("recipe: a client that stays with its server") {
    const bool follows = GENERATE(false, true);
    fixstep::Accumulator physics;
    if (follows) {
        fixstep::Settings settings = physics.settings();
        settings.max_backlog = 2s;
        physics.set_settings(settings);
    }

    // Ten minutes. The client's clock is 0.1% fast, and it stalls for 0.4 s in each 30 s.
    double server_seconds = 0;
    for (int frame = 0; server_seconds < 600; ++frame) {
        const double elapsed = frame % 1800 == 900 ? 0.4 : 1.0 / 60;
        server_seconds += elapsed;
        physics.advance(1.001 * elapsed, nothing);
        const double server_substep = 60 * server_seconds;
        if (follows && frame % 6 == 0) {
            // Each time that the server says where it is:
            const double waiting = std::chrono::duration<double>(physics.waiting()).count();
            const double own_substep =
                static_cast<double>(physics.totals().substeps) + 60 * waiting;
            physics.set_time_scale(1 +
                                   std::clamp(0.01 * (server_substep - own_substep), -0.05, 0.05));
        }
    }
    const double off = 60 * (server_seconds - seconds(physics.waiting())) -
                       static_cast<double>(physics.totals().substeps);
    CHECK(std::abs(off) == near(follows ? 0 : 284, follows ? 1 : 5));
}
