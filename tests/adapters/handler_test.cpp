// A game's own event handler, run in substeps.

#include <algorithm>
#include <array>
#include <cstddef>
#include <filesystem>
#include <initializer_list>
#include <optional>
#include <sstream>
#include <string>
#include <vector>

#include <fixstep/accumulator.hpp>
#include <fixstep/replay.hpp>
#include <fixstep/sfml/events.hpp>

#include "support/catch.hpp"
#include "support/files.hpp"
#include "support/no_window.hpp"
#include "support/random.hpp"
#include "support/sfml_events.hpp"

namespace {

using Words = std::vector<std::string>;

/// Its pointer is in metres.
struct Listener {
    fixstep::Input input;
    fixstep::Accumulator time;
    NoWindow window{{1920, 1080}, {1920, 1080}};
    fixstep::sfml::Projection view{37};

    void feed(const sf::Event& event) { fixstep::sfml::feed(input, event, window, view); }

    void hear(Words& heard) {
        input.next(time);
        for (const sf::Event& event : fixstep::sfml::events(input)) {
            heard.push_back(events::text_of(event));
        }
    }

    Words after(std::initializer_list<sf::Event> frame) {
        for (const sf::Event& event : frame) {
            feed(event);
        }
        Words heard;
        hear(heard);
        return heard;
    }
};

/// Random events, as SFML would send them.
class Masher {
public:
    explicit Masher(int seed) : random(seed) {}

    /// Nothing, for a press that would be the third to wait.
    std::optional<sf::Event> next() {
        const std::size_t which = random.below(12);
        if (which == 8) {
            return events::scroll(random.chance(0.5) ? 1 : -2);
        }
        if (which == 9) {
            return events::pad_axis(0, sf::Joystick::Axis::X, random.single(-100, 100));
        }
        if (which > 9) {
            at_ = {static_cast<int>(random.below(1920)), static_cast<int>(random.below(1080))};
            return events::move(at_);
        }
        const bool repeats = which < 5 && down_.at(which) && random.chance(0.5);
        if (!down_.at(which) && ++presses_.at(which) > 2) {
            return std::nullopt;
        }
        const bool down = down_.at(which) = repeats || !down_.at(which);
        const auto code = static_cast<sf::Keyboard::Key>(which);
        if (which < 5) {
            return down ? events::shifted_key(code, static_cast<int>(which) + 7, random.chance(0.2))
                        : events::key(code, false);
        }
        return which == 7 ? events::pad_button(1, 3, down)
                          : events::click(static_cast<sf::Mouse::Button>(which - 5), at_, down);
    }

    void all_was_heard() { presses_ = {}; }

    Random random;

private:
    std::array<bool, 8> down_{};
    std::array<int, 8> presses_{};
    sf::Vector2i at_;
};

/// Without the mouse's and the sticks' motion, which comes once a substep.
Words without_motion(Words heard) {
    const auto is_motion = [](const std::string& text) {
        return text.rfind("move", 0) == 0 || text.rfind("stick", 0) == 0;
    };
    heard.erase(std::remove_if(heard.begin(), heard.end(), is_motion), heard.end());
    return heard;
}

}  // namespace

TEST_CASE("the handler hears what was fed, in order, and the same from the replay") {
    const int fps = GENERATE(10, 20, 30, 60, 144, 240, 1000);
    const Scratch scratch;
    Masher masher(fps);
    Listener live;
    live.after({events::move({5, 5}), events::pad_axis(0, sf::Joystick::Axis::X, 40)});
    fixstep::ReplayWriter writer(scratch.path("a.replay"), live.input);
    Words fed;
    Words heard;
    std::size_t buttons_heard = 0;
    const auto hear = [&](fixstep::Substep) {
        live.hear(heard);
        heard.emplace_back("move to the next substep");
        buttons_heard += live.input.events().size();
    };
    for (int frame = 0; frame < 10 * fps; ++frame) {
        while (masher.random.chance(100.0 / (100 + fps))) {
            if (const auto event = masher.next()) {
                live.feed(*event);
                const Words buttons = without_motion({events::text_of(*event)});
                fed.insert(fed.end(), buttons.begin(), buttons.end());
            }
        }
        live.time.advance(1.0 / fps, hear);
        buttons_heard == fed.size() ? masher.all_was_heard() : void();
    }
    live.time.run_substeps(40, hear);
    writer.finish();
    REQUIRE(fed.size() > 400);
    CHECK((without_motion(heard) == fed));

    Listener again;
    const fixstep::Replay replay(scratch.path("a.replay"), again.input, again.time);
    Words replayed;
    while (!replay.finished()) {
        again.hear(replayed);
        replayed.emplace_back("move to the next substep");
    }
    CHECK((replayed == heard));
}

TEST_CASE("the handler hears a held key's repeats, and pressed is true once") {
    Listener game;
    std::size_t jumps = 0;
    int presses = 0;
    for (int repeat = 0; repeat < 150; ++repeat) {
        jumps += game.after({events::key(sf::Keyboard::Key::Space, true)}).size();
        presses += game.input.pressed(sf::Keyboard::Key::Space) ? 1 : 0;
    }
    REQUIRE(presses == 1);
    CHECK(jumps == 150);
}

TEST_CASE("the handler gets pixels while the pointer is in metres") {
    Listener game;
    CHECK(game.after({events::click(sf::Mouse::Button::Left, {370, 74}, true)}) ==
          Words{"move 370 74", "click 0 370 74"});
    CHECK(game.input.pointer().x == Approx(10));
    game.input.move_pointer({11, 0});  // the camera moved, and the mouse didn't
    CHECK(game.after({}).empty());
}

TEST_CASE("the handler hears releases when focus is lost, and a stick return after a reset") {
    Listener game;
    game.after({events::click(sf::Mouse::Button::Right, {}, true),
                events::pad_axis(1, sf::Joystick::Axis::Y, 100)});
    CHECK(game.after({events::lose_focus()}) == Words{"unclick 1 0 0"});
    game.input.reset();
    CHECK(game.after({}) == Words{"stick 1 1 0"});
    CHECK(game.after({}).empty());
}

TEST_CASE("a key that SFML doesn't know reaches the handler, and the game's own buttons don't") {
    Listener game;
    const sf::Event unknown = events::shifted_key(sf::Keyboard::Key::Unknown, 40, true);
    game.input.press(3);
    CHECK(game.after({unknown}) == Words{events::text_of(unknown)});
}

TEST_CASE("a replay can't give the handler a number that SFML doesn't have") {
    std::istringstream file(
        "fixstep replay 2\n0 press key:5000\n0 press mouse:77\n0 press joystick9:1\n"
        "0 axis joystick0:200 1\n0 press mouse:Left\n1 end\n");
    fixstep::Replay replay(file, "a.replay");
    Listener game;
    replay.play(game.input);
    CHECK(game.after({}) == Words{"click 0 0 0"});
}

#if SFML_VERSION_MAJOR < 3
TEST_CASE("SFML 2's older wheel event comes back too, and counts once") {
    Listener game;
    const sf::Event older =
        events::make(sf::Event::MouseWheelMoved, &sf::Event::mouseWheel, {2, 0, 0});
    CHECK(game.after({older, events::scroll(2)}) == Words{"wheel 2 0 0", "scroll 0 2 0 0"});
    CHECK(game.input.axis(events::wheel_axis) == 2);
}
#endif

TEST_CASE("an hour's replay is under 1 MB with keys, 3 with one repeating, and 12 with a mouse",
          "[slow]") {
    const auto [repeats, has_mouse, megabytes] = GENERATE(
        table<bool, bool, std::size_t>({{false, false, 1}, {true, false, 3}, {false, true, 12}}));
    const Scratch scratch;
    Random random(1);
    Listener game;
    fixstep::ReplayWriter writer(scratch.path("a.replay"), game.input, "", [] { return 0U; });
    game.time.advance(0.005, [](fixstep::Substep) {});
    for (int frame = 0; frame < 216'000; ++frame) {
        const auto key = static_cast<sf::Keyboard::Key>(71 + random.below(4));
        if (random.chance(8.0 / 60)) {
            game.feed(events::key(key, !game.input.held(key)));
        }
        if (repeats && frame % 2 == 0) {
            game.feed(events::key(sf::Keyboard::Key::Space, true));
        }
        if (has_mouse) {
            const sf::Vector2i at(static_cast<int>(random.below(1920)),
                                  static_cast<int>(random.below(1080)));
            game.feed(frame % 30 == 0 ? events::click(sf::Mouse::Button::Left, at, frame % 60 == 0)
                                      : events::move(at));
        }
        game.time.advance(1.0 / 60, [&](fixstep::Substep) { game.input.next(game.time); });
    }
    writer.finish();
    CHECK(std::filesystem::file_size(scratch.path("a.replay")) < megabytes * 1'000'000);
}

TEST_CASE("a scancode that SFML doesn't have reaches the handler as unknown") {
    const std::string code = GENERATE("146", "200", "70000", "-2");
    std::istringstream file("fixstep replay 2\n0 code key:Space " + code +
                            "\n0 press key:Space\n1 end\n");
    fixstep::Replay replay(file, "r");
    fixstep::Input input;
    const fixstep::Accumulator time;
    replay.play(input);
    input.next(time);
    std::string heard;
    for (const sf::Event& event : fixstep::sfml::events(input)) {
        heard += events::text_of(event);
    }
    CHECK(heard == events::text_of(events::shifted_key(sf::Keyboard::Key::Space, -1, false)));
}
