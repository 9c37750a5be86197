// Input::pixel, which stands in for sf::Mouse::getPosition.

#include <type_traits>
#include <vector>

#include <fixstep/accumulator.hpp>
#include <fixstep/replay.hpp>
#include <fixstep/sfml.hpp>

#include "support/catch.hpp"
#include "support/files.hpp"
#include "support/no_window.hpp"
#include "support/sfml_events.hpp"

TEST_CASE("at a key the pixel is where the mouse was, at any frame rate and in a replay") {
    const double fps = GENERATE(10, 30, 144);
    const Scratch scratch;
    const NoWindow window({800, 600}, {800, 600});
    const fixstep::sfml::Projection view(10);
    const auto at_key = [](fixstep::Input& input, fixstep::Accumulator& time, double elapsed) {
        std::vector<sf::Vector2i> places;
        for (int frame = 0; frame < 8; ++frame) {
            time.advance(elapsed, [&](fixstep::Substep) {
                input.next(time);
                if (input.pressed(sf::Keyboard::Key::B)) {
                    places.push_back(input.pixel());
                    REQUIRE(input.pointer().x < 49);  // in metres, and still on its way
                }
            });
        }
        return places;
    };

    fixstep::Input input;
    fixstep::Accumulator time;
    fixstep::ReplayWriter writer(scratch.path("r"), input);
    fixstep::sfml::feed(input, events::move({200, 70}), window, view);
    at_key(input, time, 1 / fps);
    fixstep::sfml::feed(input, events::move({500, 90}), window, view);
    fixstep::sfml::feed(input, events::key(sf::Keyboard::Key::B, true), window, view);
    const std::vector<sf::Vector2i> expected{{500, 90}};
    CHECK(at_key(input, time, 1 / fps) == expected);
    writer.finish();

    const fixstep::Replay replay(scratch.path("r"), input, time);
    CHECK(at_key(input, time, 0.13) == expected);
}

TEST_CASE("the pixel follows the pointer, and a click comes before a key") {
    fixstep::Input input;
    fixstep::Accumulator time;
    const auto feed = [&](const sf::Event& event) { fixstep::sfml::feed(input, event); };
    std::vector<int> places;
    const auto two_substeps = [&] {
        places.clear();
        time.advance(2.0 / 60, [&](fixstep::Substep) {
            input.next(time);
            places.push_back(input.pixel().x);
        });
        return places;
    };
    feed(events::move({100, 0}));
    two_substeps();
    feed(events::move({200, 0}));
    CHECK(two_substeps() == std::vector<int>{150, 200});

    feed(events::key(sf::Keyboard::Key::A, true));
    feed(events::move({300, 0}));
    feed(events::key(sf::Keyboard::Key::B, true));
    CHECK(two_substeps() == std::vector<int>{200, 300});

    feed(events::key(sf::Keyboard::Key::A, false));
    feed(events::click(sf::Mouse::Button::Left, {400, 0}, true));
    CHECK(two_substeps().front() == 400);

    feed(events::move({500, 0}));
    feed(events::key(sf::Keyboard::Key::B, true));  // a repeat
    CHECK(two_substeps() == std::vector<int>{450, 500});
}

TEST_CASE("the pixel goes wherever the result of getPosition went") {
    fixstep::Input input;
    const fixstep::Accumulator time;
    input.move_pointer(sf::Vector2i(30, 40));
    input.next(time);
    const NoWindow window({100, 100}, {200, 200});
    sf::Vector2i assigned;
    assigned = input.pixel();
    CHECK(assigned.y == 40);
    CHECK(sf::Vector2i(input.pixel()).x == 30);
    CHECK(sf::Vector2f(input.pixel()).x == 30);
    CHECK(window.mapPixelToCoords(input.pixel()).x == Approx(60));
    static_assert(!std::is_convertible_v<decltype(input.pixel()), sf::Vector2f>);
}
