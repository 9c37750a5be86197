// The first starter game, with the README's checkpoint put into it.

#include <algorithm>
#include <memory>
#include <string>
#include <vector>

#include <SFML/Graphics.hpp>

#include <fixstep/history.hpp>
#include <fixstep/keep.hpp>
#include <fixstep/sfml.hpp>

#include "support/catch.hpp"

namespace starter {
#include "../../sample/starter/game.cpp"  // NOLINT(bugprone-suspicious-include)
}  // namespace starter

TEST_CASE(
    "a checkpoint in the starter brings back a coin, its sprite, the score and the platform") {
    const bool keeps_state = GENERATE(false, true);
    starter::Level level;
    fixstep::Input input;
    const auto state = [&](fixstep::Keep& keep) {
        if (keeps_state) {
            keep(level.boxes, level.coins, level.platform_timer, level.platform_direction);
        }
    };
    const fixstep::Checkpoint checkpoint(level.physics, state);
    input.press(sf::Keyboard::Key::Left);
    for (int frame = 0; frame < 200; ++frame) {
        level.physics.update(1.0 / 60, [&](fixstep::Substep substep) {
            input.next(level.physics);
            level.update(input, substep);
        });
    }
    REQUIRE(level.coins == 1);

    checkpoint.restore(level.physics);
    CHECK(level.world.GetBodyCount() == 10);
    CHECK(level.boxes.size() == (keeps_state ? 10U : 9U));
    CHECK(level.coins == (keeps_state ? 0 : 1));
    CHECK(level.platform_direction == (keeps_state ? 1 : -1));
}
