#include <fixstep/input.hpp>

#include <algorithm>
#include <cmath>
#include <string>
#include <vector>

#include <fixstep/accumulator.hpp>

#include "support/catch.hpp"
#include "support/random.hpp"

using namespace fixstep;

namespace {

enum class Action { left, jump };

struct Player {
    Input input;
    Accumulator time;

    /// What the next substeps see of the jump button: Pressed, Down and Released, or dashes.
    std::string see(int substeps) {
        std::string seen;
        time.run_substeps(substeps, [&](Substep) {
            input.next(time);
            seen += {input.pressed(Action::jump) ? 'P' : '-', input.down(Action::jump) ? 'D' : '-',
                     input.released(Action::jump) ? 'R' : '-', ' '};
        });
        return seen;
    }

    void tap() {
        input.press(Action::jump);
        input.release(Action::jump);
    }
};

}  // namespace

TEST_CASE("a tap, a hold and a double tap each reach the substeps once") {
    Player player;
    player.tap();
    CHECK(player.see(2) == "PDR --- ");
    player.input.press(Action::jump);
    player.input.press(Action::jump);
    CHECK(player.see(2) == "PD- -D- ");
    player.input.press(Action::jump);  // key repeat
    CHECK(player.see(1) == "-D- ");
    CHECK(!player.input.down(Action::left));

    player.input.release(Action::jump);
    player.tap();
    player.input.press(Action::jump);
    CHECK(player.see(4) == "--R PDR PD- -D- ");
    player.input.release_all();
    CHECK(player.see(2) == "--R --- ");
}

TEST_CASE("in slow motion, no tap fires more than three substeps late") {
    Accumulator time;
    time.set_time_scale(0.1);
    Input input;
    int queued = 0;  // presses and releases in a plain queue, which gives one to each substep
    int queued_late = 0;
    int late = 0;
    int fired = 0;
    int substeps_since_tap = 0;
    for (int frame = 0; frame < 600; ++frame) {
        if (frame < 180 && frame % 10 == 0) {
            input.press(0);
            input.release(0);
            queued += 2;
            substeps_since_tap = 0;
        }
        time.advance(1.0 / 60, [&](Substep) {
            input.next(time);
            const bool is_late = ++substeps_since_tap > 3;
            queued_late += queued > 0 && queued % 2 == 0 && is_late ? 1 : 0;
            queued = std::max(queued - 1, 0);
            late += input.pressed(0) && is_late ? 1 : 0;
            fired += input.pressed(0) ? 1 : 0;
        });
    }
    REQUIRE(queued_late > 6);
    CHECK(late == 0);
    CHECK(fired == 18);
}

TEST_CASE("of forty taps in a pause two wait, and none after a reset") {
    Player player;
    for (int tap = 0; tap < 80; ++tap) {
        player.tap();
        if (tap == 39) {
            CHECK(player.see(3) == "PDR PDR --- ");
        }
    }
    player.input.reset();
    CHECK(player.see(1) == "--- ");
}

TEST_CASE("a jump that was released in a menu can be pressed again") {
    Player player;
    player.input.press(Action::jump);
    player.see(1);
    player.input.reset();
    player.input.press(Action::jump);
    CHECK(player.see(1) == "PD- ");
}

TEST_CASE("an axis keeps its value, and a wheel's turn goes to one substep") {
    Player player;
    player.input.set_axis(Action::jump, 0.5F);
    player.input.set_axis(7, std::nanf(""));
    player.input.add_to_axis(9, 1);
    player.input.add_to_axis(9, 2);
    CHECK(player.see(1) == "--- ");  // an axis is no button
    CHECK(player.input.axis(Action::jump) == 0.5F);
    CHECK(player.input.axis(7) == 0);
    CHECK(player.input.axis(9) == 3);
    player.see(1);
    CHECK(player.input.axis(Action::jump) == 0.5F);
    CHECK(player.input.axis(9) == 0);
}

TEST_CASE("an even hand is even in every substep, and none of its motion is lost") {
    const int seed = GENERATE(range(0, 10));
    Random random(seed);
    Accumulator time({60, seed % 2 == 0 ? 1000 : 2});
    Input input;
    input.move_pointer({7, 0});
    double clock = 0;
    double total = 0;
    const auto read = [&](Substep) {
        input.next(time);
        total += input.pointer_motion().x;
    };
    for (int frame = 0; frame < 100; ++frame) {
        const double elapsed = random.real(0.001, 0.07);
        clock += elapsed;
        input.move_pointer({static_cast<float>(7 + 5 * clock), 0});
        time.advance(elapsed, [&](Substep s) {
            read(s);
            if (time.settings().max_substeps > 2) {  // otherwise time is dropped
                REQUIRE(input.pointer_motion().x / s.dt == near(5, 0.01));
            }
        });
    }
    time.run_substeps(8, read);
    CHECK(total == near(5 * clock, 1e-4));
    CHECK(input.pointer().x == static_cast<float>(7 + 5 * clock));
    CHECK(input.pointer_motion().x == 0);

    input.reset();
    input.move_pointer({-50, 3});  // where the menu left it
    time.run_substeps(1, read);
    CHECK(input.pointer().x == -50);
    CHECK(input.pointer_motion().x == 0);
}
