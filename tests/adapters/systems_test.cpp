// What a game hears from feed and sync on each system. A Desk stands in for the devices.

#include <vector>

#include <fixstep/sfml/events.hpp>

#include "support/catch.hpp"
#include "support/desk.hpp"
#include "support/sfml_events.hpp"

namespace {

/// The x of each move that the game hears in one frame.
std::vector<int> moves_in_frame(Desk& desk, double elapsed = 1.0 / 60) {
    std::vector<int> moves;
    desk.sync();
    desk.time.advance(elapsed, [&](fixstep::Substep) {
        desk.input.next(desk.time);
        for (const sf::Event& event : fixstep::sfml::events(desk.input)) {
            const fixstep::detail::WindowEvent heard = fixstep::detail::translate(event);
            if (heard.kind == fixstep::detail::WindowEvent::Kind::move) {
                moves.push_back(heard.at.x);
            }
        }
    });
    return moves;
}

void move_with_event(Desk& desk, int x) {
    desk.mouse_at = {x, 100};
    fixstep::sfml::feed(desk.input, events::move({x, 100}));
}

}  // namespace

TEST_CASE("a window with no focus, or a minimised one, hears no move, but pixel follows") {
    Desk desk;
    move_with_event(desk, 300);
    REQUIRE(moves_in_frame(desk) == std::vector<int>{300});

    desk.is_focused = GENERATE(false, true);
    desk.mouse_at = GENERATE(Desk::Pixel{-254, -263}, Desk::Pixel{32400, 32400}, Desk::Pixel{5, 5});
    CHECK(moves_in_frame(desk, 0.05).empty());
    CHECK(desk.input.pixel() == desk.mouse_at);

    // On its way back, the pointer passes places that are outside.
    move_with_event(desk, 400);
    const std::vector<int> moves = moves_in_frame(desk, 0.05);
    REQUIRE(!moves.empty());
    CHECK(moves.front() >= 0);
    CHECK(moves.front() <= 400);
    CHECK(moves.back() == 400);
}

TEST_CASE("a move is heard when its event comes a frame after sync has seen it") {
    Desk desk;
    desk.mouse_at = {300, 100};
    REQUIRE(moves_in_frame(desk).empty());
    move_with_event(desk, 300);
    CHECK(moves_in_frame(desk) == std::vector<int>{300});
}

TEST_CASE("a drag is heard outside the window too") {
    Desk desk;
    desk.down = {sf::Mouse::Button::Left};
    desk.mouse_at = {700, 100};
    fixstep::sfml::feed(desk.input, events::click(sf::Mouse::Button::Left, {700, 100}, true));
    moves_in_frame(desk);
    move_with_event(desk, 990);
    desk.mouse_at.x = 1000;
    CHECK(moves_in_frame(desk, 0.05) == std::vector<int>{800, 900, 1000});
}

TEST_CASE("a key that an input method hides from its event is held all the same") {
    Desk desk;
    desk.frame();
    desk.down = {sf::Keyboard::Key::D};
    fixstep::sfml::feed(desk.input, events::key(sf::Keyboard::Key::Unknown, true));
    desk.frame();
    desk.frame();
    CHECK(desk.input.held(sf::Keyboard::Key::D));

    desk.down.clear();
    desk.frame();
    desk.frame();
    CHECK(!desk.input.held(sf::Keyboard::Key::D));
}

TEST_CASE("a stick that trembles under the game's threshold makes no event") {
    Desk desk;
    desk.frame();
    for (int frame = 0; frame < 10; ++frame) {
        desk.stick = static_cast<float>(frame % 2);
        desk.frame();
        const auto heard = fixstep::sfml::events(desk.input);
        CHECK(heard.begin() == heard.end());
    }
}

TEST_CASE("the game sees nothing of the click that ends a menu, and held keys still work") {
    constexpr auto left = sf::Mouse::Button::Left;
    Desk desk;
    const bool was_dragging = GENERATE(false, true);
    fixstep::sfml::feed(desk.input, events::click(left, {0, 0}, was_dragging));
    desk.frame();
    fixstep::sfml::feed(desk.input, events::click(left, {0, 0}, false));
    fixstep::sfml::feed(desk.input, events::key(sf::Keyboard::Key::Right, true));
    fixstep::sfml::feed(desk.input, events::click(left, {0, 0}, true));
    desk.down = {left, sf::Keyboard::Key::Right};
    desk.input.discard_waiting();

    CHECK(desk.frame() == (was_dragging ? 1U : 0U));  // the end of that drag
    for (int substep = 0; substep < 9; ++substep) {
        CHECK(!desk.input.down(left));
        CHECK(desk.input.held(sf::Keyboard::Key::Right));
        desk.frame();
    }
    fixstep::sfml::feed(desk.input, events::click(left, {0, 0}, false));
    CHECK(desk.frame() == 0);

    fixstep::sfml::feed(desk.input, events::click(left, {0, 0}, true));
    desk.frame();
    CHECK(desk.input.pressed(left));
}
