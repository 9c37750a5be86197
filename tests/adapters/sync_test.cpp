// feed and sync together. Those tests that are tagged [window] press real keys, with xdotool.

#include <fixstep/sfml.hpp>

#include <cstdlib>
#include <future>
#include <string>

#include <fixstep/accumulator.hpp>
#include <fixstep/frame_limiter.hpp>

#include "support/catch.hpp"
#include "support/no_window.hpp"
#include "support/sfml_events.hpp"

TEST_CASE("both Shifts are up after the one release that Windows sends") {
    fixstep::Input input;
    fixstep::sfml::feed(input, events::key(sf::Keyboard::Key::LShift, true));
    fixstep::sfml::feed(input, events::key(sf::Keyboard::Key::RShift, true));
    input.next(fixstep::Accumulator());
    fixstep::sfml::feed(
        input, events::key(GENERATE(sf::Keyboard::Key::LShift, sf::Keyboard::Key::RShift), false));
    input.next(fixstep::Accumulator());
    CHECK(input.released(sf::Keyboard::Key::LShift));
    CHECK(input.released(sf::Keyboard::Key::RShift));
}

TEST_CASE("pixel follows move_pointer after a feed, unless the pointer is in metres") {
    fixstep::Input input;
    const NoWindow window({800, 600}, {800, 600});
    fixstep::sfml::feed(input, events::move({10, 20}), window, fixstep::sfml::Projection(10));
    input.move_pointer({3, 4});
    input.next(fixstep::Accumulator());
    CHECK(input.pixel().x == 10);

    fixstep::sfml::feed(input, events::move({10, 20}));
    input.move_pointer({30, 40});
    input.next(fixstep::Accumulator());
    CHECK(input.pixel().x == 30);
}

TEST_CASE("a menu that discards in every frame leaves no event, and the mouse where it is") {
    fixstep::Input input;
    const auto frame = [&](const sf::Event& event) {
        fixstep::sfml::feed(input, event);
        input.discard_waiting();
    };
    for (const bool down : {true, false}) {
        frame(events::click(sf::Mouse::Button::Left, {300, 200}, down));
        for (int key = 0; key < 4; ++key) {
            frame(events::key(static_cast<sf::Keyboard::Key>(key), down));
        }
    }
    frame(events::move({700, 50}));
    input.next(fixstep::Accumulator());
    CHECK(input.events().empty());
    CHECK(input.pixel().x == 700);
    CHECK(input.pixel().y == 50);
}

#ifdef __linux__

namespace {

void xdotool(const std::string& commands) {
    REQUIRE(std::system(("xdotool " + commands).c_str()) == 0);
}

/// A ported game's loop, in a window of 400 by 300 at the corner of the screen.
struct RealGame {
    explicit RealGame(bool with_sync) : syncs(with_sync) { open(); }

    void open() {
        window.create(sf::VideoMode({400, 300}), "devices");
        window.setKeyRepeatEnabled(false);
        window.setPosition({0, 0});
    }

    void focus() {
        xdotool("search --sync --onlyvisible --name devices windowfocus --sync");
        settle();
    }

    void frame(double elapsed) {
#if SFML_VERSION_MAJOR >= 3
        while (const auto event = window.pollEvent()) {
            fixstep::sfml::feed(input, *event);
        }
#else
        for (sf::Event event{}; window.pollEvent(event);) {
            fixstep::sfml::feed(input, event);
        }
#endif
        if (syncs) {
            fixstep::sfml::sync(input, window);
        }
        time.advance(elapsed, [&](fixstep::Substep) {
            input.next(time);
            for (const auto& event : input.events()) {
                presses += event.kind() == fixstep::Input::Event::Kind::press ? 1 : 0;
            }
        });
    }

    /// Each question to the X server is answered only after the events that came before it.
    void settle() {
        for (int frames = 0; frames < 5; ++frames) {
            static_cast<void>(window.hasFocus());
            frame(1.0 / 60);
        }
    }

    bool syncs;
    sf::RenderWindow window;
    fixstep::Input input;
    fixstep::Accumulator time;
    int presses = 0;
};

}  // namespace

TEST_CASE("a key that is let go as the window is made again isn't held", "[window][devices]") {
    xdotool("mousemove 1200 700");  // a window that opens under the mouse loses the focus at once
    RealGame game(GENERATE(false, true));
    game.focus();
    xdotool("keydown Right");
    game.settle();
    REQUIRE(game.input.held(sf::Keyboard::Key::Right));

    game.window.close();
    xdotool("keyup Right");
    game.open();
    game.focus();
    CHECK(game.input.held(sf::Keyboard::Key::Right) == !game.syncs);
}

TEST_CASE("a key that went down before the window had the focus is held", "[window][devices]") {
    const bool syncs = GENERATE(false, true);
    xdotool("keydown Shift_L");  // which X11 never repeats
    RealGame game(syncs);
    game.focus();
    CHECK(game.input.held(sf::Keyboard::Key::LShift) == syncs);
    CHECK(game.presses == 0);

    xdotool("keyup Shift_L");
    game.settle();
    CHECK(!game.input.held(sf::Keyboard::Key::LShift));
}

TEST_CASE("the pointer is where the mouse rests, and follows it out", "[window][devices]") {
    const bool syncs = GENERATE(false, true);
    xdotool("mousemove 400 60");
    RealGame game(syncs);
    game.focus();
    CHECK(sf::Vector2i(game.input.pixel()) == (syncs ? sf::Vector2i(400, 60) : sf::Vector2i()));

    xdotool("mousemove 280 60 mousemove 440 60");
    game.settle();
    CHECK(game.input.pixel().x == (syncs ? 440 : 280));
}

TEST_CASE("a pointer in metres follows the camera under a still mouse", "[window][devices]") {
    xdotool("mousemove 200 150");
    RealGame game(false);
    const fixstep::sfml::Projection view(10);
    for (const float x : {0.0F, 50.0F}) {
        fixstep::sfml::sync(game.input, game.window, view, sf::View({x, 0}, {400, 300}));
        game.input.next(game.time);
        CHECK(game.input.pointer().x == near(x / 10, 1e-3));
        CHECK(game.input.pixel().x == 200);
    }
}

TEST_CASE("300 real taps are 300 presses, at 20 and at 240 fps", "[window][devices]") {
    const double fps = GENERATE(20.0, 240.0);
    RealGame game(true);
    game.focus();

    // Each key comes back only after 25 others, so that a slow machine can't pile up three of one.
    std::string taps = "xdotool key --delay 16";
    for (int tap = 0; tap < 300; ++tap) {
        taps += {' ', static_cast<char>('a' + tap % 26)};
    }
    auto typing = std::async(std::launch::async, [&] { return std::system(taps.c_str()); });
    fixstep::FrameLimiter limiter(fps);
    while (typing.wait_for(0s) != std::future_status::ready) {
        game.frame(1 / fps);
        limiter.wait();
    }
    game.settle();

    REQUIRE(typing.get() == 0);
    CHECK(game.presses == 300);
    for (int key = 0; key < 26; ++key) {
        CHECK(!game.input.held(static_cast<sf::Keyboard::Key>(key)));
    }
}

#endif
