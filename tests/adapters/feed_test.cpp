#include <initializer_list>

#include <fixstep/accumulator.hpp>
#include <fixstep/replay.hpp>
#include <fixstep/sfml.hpp>

#include "support/catch.hpp"
#include "support/files.hpp"
#include "support/no_window.hpp"
#include "support/sfml_events.hpp"

using Key = sf::Keyboard::Key;
using Axis = sf::Joystick::Axis;
using fixstep::sfml::joystick_axis;
using fixstep::sfml::joystick_button;

namespace {

struct Fed {
    fixstep::Input input;
    fixstep::Accumulator time;

    /// Feeds the events, and starts a substep.
    const fixstep::Input& after(std::initializer_list<sf::Event> frame) {
        for (const sf::Event& event : frame) {
            fixstep::sfml::feed(input, event);
        }
        input.next(time);
        return input;
    }
};

}  // namespace

TEST_CASE("keys, mouse buttons and a game's own numbers don't get mixed up") {
    Fed fed;
    const auto& input = fed.after({events::key(Key::A, true), events::key(Key::Unknown, true)});
    CHECK(input.pressed(Key::A));
    CHECK(!input.down(sf::Mouse::Button::Left));
    CHECK(!input.down(0));
    CHECK(!input.down(Key::Unknown));
    CHECK(!fed.after({events::key(Key::A, true)}).pressed(Key::A));  // key repeat
    CHECK(fed.after({events::key(Key::A, false)}).released(Key::A));
}

TEST_CASE("losing focus releases what is down") {
    Fed fed;
    fed.after({events::key(Key::Space, true), events::click(sf::Mouse::Button::Right, {}, true)});
    const auto& input = fed.after({events::lose_focus()});
    CHECK(input.released(Key::Space));
    CHECK(input.released(sf::Mouse::Button::Right));
}

TEST_CASE("the mouse gives its buttons, its wheel, and a pointer in pixels or in metres") {
    Fed fed;
    const auto& input =
        fed.after({events::move({10, 20}), events::click(sf::Mouse::Button::Left, {13, 20}, true),
                   events::scroll(1), events::scroll(0.5F)});
    CHECK(input.pressed(sf::Mouse::Button::Left));
    CHECK(input.axis(events::wheel_axis) == 1.5F);
    CHECK(input.pointer().x == 13);
    CHECK(input.pointer().y == 20);
    CHECK(input.pointer_motion().x == 3);
    CHECK(fed.after({events::click(sf::Mouse::Button::Left, {}, false)})
              .released(sf::Mouse::Button::Left));

    fixstep::sfml::feed(fed.input, events::move({300, 40}), NoWindow({400, 200}, {200, 100}),
                        fixstep::sfml::Projection(10, fixstep::sfml::YAxis::up, {100, 50}));
    CHECK(fed.after({}).pointer().x == Approx(5));
    CHECK(input.pointer().y == Approx(3));
}

TEST_CASE("the pointer goes through the camera's view, when the HUD's is the one that is set") {
    Fed fed;
    const NoWindow window({400, 200}, {200, 100});
    const sf::View camera({1000, 0}, {200, 100});
    const fixstep::sfml::Projection view(10);
    fixstep::sfml::feed(fed.input, events::move({200, 100}), window, view);
    REQUIRE(fed.after({}).pointer().x == Approx(10));

    fixstep::sfml::feed(fed.input, events::move({200, 100}), window, view, camera);
    fixstep::sfml::feed(fed.input, events::key(Key::A, true), window, view, camera);
    fixstep::sfml::feed(fed.input, events::key(Key::B, true), window, view);
    CHECK(fed.after({}).pointer().x == Approx(100));
    CHECK(fed.input.pointer().y == near(0, 1e-4));
    CHECK(fed.input.pressed(Key::A));
    CHECK(fed.input.pressed(Key::B));
}

TEST_CASE("each joystick has its own buttons and axes, until it is unplugged") {
    Fed fed;
    const auto& input =
        fed.after({events::pad_button(1, 3, true), events::pad_button(1, 4, true),
                   events::pad_button(1, 4, false), events::pad_axis(0, Axis::X, -40),
                   events::pad_axis(1, Axis::X, 70)});
    CHECK(input.down(joystick_button(1, 3)));
    CHECK(!input.down(joystick_button(0, 3)));
    CHECK(input.released(joystick_button(1, 4)));
    CHECK(input.axis(Axis::X) == -40);
    CHECK(input.axis(joystick_axis(1, Axis::X)) == 70);
    fed.after({events::unplug(1)});
    CHECK(input.released(joystick_button(1, 3)));
    CHECK(input.axis(joystick_axis(1, Axis::X)) == 0);
    CHECK(input.axis(Axis::X) == -40);
}

TEST_CASE("a replay has the same names under every SFML") {
    const Scratch scratch;
    Fed fed;
    fixstep::ReplayWriter writer(scratch.path("a.replay"), fed.input);
    fed.after({events::key(Key::Z, true), events::key(Key::Escape, true),
               events::key(Key::Hyphen, true), events::key(Key::Left, true),
               events::key(Key::Numpad9, true), events::key(Key::Pause, true),
               events::click(sf::Mouse::Button::Middle, {}, true), events::pad_button(2, 5, true),
               events::scroll(-1), events::pad_axis(0, Axis::PovY, 100)});
    CHECK_THAT(read_file(scratch.path("a.replay")),
               contains("0 press key:Z\n") && contains("0 press key:Escape\n") &&
                   contains("0 press key:Hyphen\n") && contains("0 press key:Left\n") &&
                   contains("0 press key:Numpad9\n") &&
                   contains("0 press key:Pause\n0 press mouse:Middle\n0 press joystick2:5\n"
                            "0 scroll wheel:Vertical -1\n0 axis joystick0:7 100\n"));
}
