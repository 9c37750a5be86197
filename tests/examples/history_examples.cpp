// The code of docs/inspector.md, and that of docs/going-back.md which isn't from a starter game.

#include <cstdint>
#include <map>
#include <memory>
#include <string>

#include <SFML/Graphics/Transformable.hpp>

#include <fixstep/history.hpp>
#include <fixstep/program_options/inspector.hpp>
#include <fixstep/sfml/inspector.hpp>

#include "support/catch.hpp"
#include "support/files.hpp"
#include "support/worlds.hpp"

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
    inspector.attach(physics, input, "cave 2");  // as each level starts, with its name
    inspector.feed(event);                       // with every event; true if it was one of its keys
    inspector.end_frame(window, view);           // before window.display()
    // clang-format on
}

TEST_CASE("example: the first level is the replay's") {
    const Scratch scratch;
    const bool replays = GENERATE(false, true);
    fixstep::InspectorSettings settings;
    if (replays) {
        settings.replay =
            scratch.write("r", "fixstep replay 2\nnote \"seed 1\\x0alevel cave 2\"\n5 end\n");
    }
    const fixstep::sfml::Inspector inspector(settings);

    const std::string first_level = inspector.level().empty() ? "cave 1" : inspector.level();

    CHECK(first_level == (replays ? "cave 2" : "cave 1"));
}

TEST_CASE("example: a member behind a unique_ptr, and a base class") {
    struct Weapon {
        int shots = 6;
    };
    struct Hero : sf::Transformable {
        void keep(fixstep::Keep& keep) {
            keep(*weapon);  // a std::unique_ptr<Weapon>
            keep(static_cast<sf::Transformable&>(*this));
        }

        std::unique_ptr<Weapon> weapon = std::make_unique<Weapon>();
    };
    Crate crate;
    Hero hero;
    const fixstep::Checkpoint checkpoint(crate.physics, hero);
    hero.weapon->shots = 0;
    hero.setPosition({3, 4});
    checkpoint.restore(crate.physics);
    CHECK(hero.weapon->shots == 6);
    CHECK(hero.getPosition().x == 0);
}
