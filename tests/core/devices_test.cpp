// What sfml::sync does, on devices that the test holds. adapters/sync_test.cpp has real ones.

#include <fixstep/detail/input/devices.hpp>

#include <vector>

#include <fixstep/accumulator.hpp>
#include <fixstep/input.hpp>

#include "support/catch.hpp"
#include "support/desk.hpp"

namespace {

constexpr fixstep::Input::Id some_key{fixstep::detail::Device::key, 3};
constexpr fixstep::Input::Id trigger = fixstep::detail::on_joystick(1, 2);
constexpr fixstep::Input::Id d_pad = fixstep::detail::on_joystick(0, 6);

}  // namespace

TEST_CASE("sync releases a key in the second frame that it is up with no event") {
    Desk desk;
    desk.frame();
    desk.input.press(some_key);
    desk.down = {some_key};
    desk.frame();
    GENERATE(true, false) ? desk.down.clear() : void(desk.is_focused = false);

    desk.frame();
    CHECK(desk.input.held(some_key));
    desk.frame();
    CHECK(desk.input.released(some_key));
}

TEST_CASE("sync leaves alone a key that the keyboard never shows, and a button of the game's") {
    Desk desk;
    desk.frame();
    desk.input.press(some_key);
    desk.input.press(0);
    for (int frame = 0; frame < 5; ++frame) {
        desk.frame();
    }
    CHECK(desk.input.held(some_key));
    CHECK(desk.input.held(0));
}

TEST_CASE("sync holds a key that was down before the focus came, with no event") {
    Desk desk;
    desk.is_focused = false;
    desk.down = {some_key};
    desk.frame();
    desk.frame();
    CHECK(!desk.input.held(some_key));

    desk.is_focused = true;
    CHECK(desk.frame() + desk.frame() == 0);
    CHECK(desk.input.held(some_key));
}

TEST_CASE("a key whose event is only a frame late is still a press") {
    Desk desk;
    desk.down = {some_key};
    desk.frame();
    desk.input.press(some_key);
    desk.frame();
    CHECK(desk.input.pressed(some_key));
}

TEST_CASE("in a usual frame, sync asks only about the keys that are down") {
    Desk desk;
    desk.frame();
    desk.input.press(some_key);
    desk.questions = 0;
    desk.frame();
    CHECK(desk.questions == 1);
}

TEST_CASE("on macOS, sync never asks about a key, and a new window releases those that are held") {
    Desk desk;
    desk.is_macos = true;
    desk.input.press(some_key);
    for (int frame = 0; frame < 5; ++frame) {
        desk.frame();
    }
    CHECK(desk.input.held(some_key));

    desk.handle = 2;
    desk.frame();
    CHECK(desk.input.released(some_key));
    CHECK(desk.questions == 0);
}

TEST_CASE("a trigger that rests at -100 is there again after a reset, and 0 once it is unplugged") {
    Desk desk;
    desk.frame();
    desk.input.reset();
    desk.input.next(desk.time);
    REQUIRE(desk.input.axis(trigger) == 0);
    desk.frame();
    CHECK(desk.input.axis(trigger) == -100);
    desk.connected = 5;
    desk.frame();
    CHECK(desk.input.axis(trigger) == 0);
}

TEST_CASE("every tap of a D-pad is seen in slow motion, where a stick's would be missed") {
    const auto taps_seen_on = [](fixstep::Input::Id axis) {
        fixstep::Input input;
        fixstep::Accumulator time;
        time.set_time_scale(0.1);
        int taps = 0;
        float last = 0;
        for (int frame = 0; frame < 21 * 23; ++frame) {
            input.set_axis(axis, frame < 20 * 23 && frame % 23 < 3 ? 100 : 0);
            time.advance(1.0 / 60, [&](fixstep::Substep) {
                input.next(time);
                taps += input.axis(axis) > last ? 1 : 0;
                last = input.axis(axis);
            });
        }
        return taps;
    };
    REQUIRE(taps_seen_on(trigger) == 6);
    CHECK(taps_seen_on(d_pad) == 20);
}

TEST_CASE("a D-pad turns around at once, and at most two of its taps wait") {
    Desk desk;
    const auto seen_after = [&](const std::vector<float>& values) {
        for (const float value : values) {
            desk.input.set_axis(d_pad, value);
        }
        std::vector<float> seen;
        for (int substep = 0; substep < 5; ++substep) {
            desk.frame();
            seen.push_back(desk.input.axis(d_pad) / 100);
        }
        return seen;
    };
    CHECK(seen_after({100, 0, 100, 0, 100, 0, 100, 0}) == std::vector<float>{1, 0, 1, 0, 0});
    CHECK(seen_after({100, 0, -100}) == std::vector<float>{1, -1, -1, -1, -1});
}
