// A replay of format 1. It must play as it is with every later release.

#include <fixstep/accumulator.hpp>
#include <fixstep/replay.hpp>

#include "support/catch.hpp"

TEST_CASE("format 1: a replay") {
    using fixstep::detail::Device;
    fixstep::Input input;
    fixstep::Accumulator time;
    const fixstep::Replay replay(FIXSTEP_SOURCE_DIR "/tests/stored/1.replay", input, time,
                                 [] { return 0U; });
    CHECK(replay.note() == "level 3, seed 007 \"caf\xC3\xA9\"\nsecond line");
    CHECK((replay.substeps() == 4 && replay.warnings().empty()));
    const fixstep::Settings saved = replay.settings();
    CHECK((saved.max_substeps == 4 && saved.max_backlog == 250'500us && saved.smoothing));
    CHECK((time.settings().velocity_iterations == 6 && time.settings().position_iterations == 2));
    CHECK(time.settings().solver_steps == 3);

    const auto next_dt = [&] {
        return time.run_substeps(1, [&](fixstep::Substep) { input.next(time); }).simulated;
    };
    CHECK(next_dt() == 20ms);
    CHECK((input.pressed(7) && input.down(8) && !input.pressed(8)));

    CHECK(next_dt() == 20ms);
    CHECK((input.down(7) && input.pressed({Device::key, 57}) && input.released({Device::key, 57})));
    CHECK((input.down({Device::mouse, 1}) && input.axis({Device::joystick, 258}) == -12.5F));
    CHECK((input.pointer().x == 1.5F && input.pointer_motion().x == 0.5F &&
           input.pointer_motion().y == 0));

    CHECK(next_dt() == 10ms);
    CHECK((input.released(7) && !input.down({Device::mouse, 1}) &&
           !input.released({Device::mouse, 1})));
    CHECK(input.axis({Device::wheel, 0}) == 1);

    next_dt();
    CHECK((replay.finished() && replay.matched()));
}
