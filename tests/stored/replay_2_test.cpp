// A replay of format 2. It must play as it is with every later release.

#include <fixstep/accumulator.hpp>
#include <fixstep/replay.hpp>

#include "support/catch.hpp"

TEST_CASE("format 2: a replay") {
    using fixstep::detail::Device;
    using Kind = fixstep::Input::Event::Kind;
    constexpr fixstep::Input::Id space{Device::key, 57};
    constexpr fixstep::Input::Id stick{Device::joystick, 1};
    fixstep::Input input;
    fixstep::Accumulator time;
    const fixstep::Replay replay(FIXSTEP_SOURCE_DIR "/tests/stored/2.replay", input, time,
                                 [] { return 0U; });
    CHECK((replay.note() == "level 4" && replay.substeps() == 3 && replay.warnings().empty()));
    const auto& events = input.events();

    input.next(time);
    CHECK((events.empty() && input.held(8) && input.axis(stick) == 40));
    CHECK((input.pointer().x == 1.5F && input.pointer_motion().x == 0.5F));

    input.next(time);
    REQUIRE(events.size() == 4);
    CHECK((events[0].is_press(space) && events[1].is_press({Device::mouse, 0})));
    CHECK((events[2].kind() == Kind::release && events[3].kind() == Kind::repeat));
    CHECK((input.pointer().x == 3 && input.pointer_motion().x == 0.5F));
    CHECK((events[1].pointer().x == 3 && events[2].pointer().x == 4));
    CHECK((details_of(events[0]).code == 40 && details_of(events[0]).modifiers == 4));
    CHECK(details_of(events[2]).place.pixel.x == 40);

    input.next(time);
    REQUIRE(events.size() == 4);
    CHECK((events[0].kind() == Kind::repeat && events[0].button() == space));
    CHECK((events[1].amount() == -1.5F && input.axis({Device::wheel, 0}) == -1.5F));
    CHECK((input.pressed(7) && input.released(7) && !input.down(8) && input.axis(stick) == 0));
    CHECK((replay.finished() && replay.matched() && replay.position() == 3));
}
