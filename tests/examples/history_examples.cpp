// The code of docs/going-back.md and docs/inspector.md.

#include <cstdint>
#include <map>

#include <fixstep/history.hpp>
#include <fixstep/program_options/inspector.hpp>
#include <fixstep/sfml/inspector.hpp>

#include "support/catch.hpp"
#include "support/worlds.hpp"

TEST_CASE("example: a checkpoint") {
    MovingCrate crate;
    fixstep::Stepper& physics = crate.physics;
    const bool player_died = true;

    const fixstep::Checkpoint start(physics);  // saves now

    physics.run_substeps(30);
    REQUIRE(crate.body->GetPosition().x == Approx(3));

    if (player_died) {
        start.restore(physics);  // between frames, or in `after`
    }

    CHECK(crate.body->GetPosition().x == 0);
}

TEST_CASE("example: a rewind") {
    MovingCrate crate;
    fixstep::Stepper& physics = crate.physics;
    struct Rules {
        int score = 0;
    } rules;
    const auto before = [&](fixstep::Substep) { ++rules.score; };
    const double elapsed = substep_seconds;

    fixstep::History history(physics, 10s, rules);  // rules: your score, timers and random numbers

    for (int frame = 0; frame < 30; ++frame) {
        const bool rewinding = frame >= 20;

        // Each frame:
        if (rewinding) {
            history.rewind(elapsed);
        } else {
            physics.step(elapsed, before);
        }
    }
    CHECK(rules.score == 10);
    CHECK(crate.body->GetPosition().x == Approx(1));
}

TEST_CASE("example: a rollback") {
    Crate crate;
    fixstep::Stepper& physics = crate.physics;
    fixstep::History history(physics, 1s);
    std::map<std::uint64_t, float> pushes;
    const struct {
        std::uint64_t substep = 3;
        float push = 60;
    } message;

    const auto before = [&](fixstep::Substep s) { crate.push(pushes[s.index]); };

    physics.run_substeps(9, before);

    pushes[message.substep] = message.push;  // it came late
    history.rerun_from(message.substep, before);

    CHECK(crate.body->GetPosition().x == Approx(6 * substep_seconds));
}

/// Only compiled. tests/inspector/ runs the same calls in a window.
void inspector_example(int argc, char** argv, fixstep::Stepper& physics, fixstep::Input& input,
                       const sf::Event& event, sf::RenderWindow& window,
                       const fixstep::sfml::Projection& view) {
    // clang-format off
    fixstep::sfml::Inspector inspector(fixstep::program_options::parse_inspector(argc, argv));
    inspector.attach(physics, input);   // as each level starts
    inspector.feed(event);              // with every event; true if it was one of its keys
    inspector.end_frame(window, view);  // before window.display()
    // clang-format on
}
