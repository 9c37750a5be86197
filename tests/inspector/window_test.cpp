// These need a display. A time is only ever held to a least value, which no slow machine can miss.

#include <cmath>
#include <cstdint>
#include <cstdlib>
#include <string>
#include <vector>

#include "game.hpp"
#include "support/catch.hpp"
#include "support/files.hpp"
#include "support/timing.hpp"

namespace {

constexpr std::uint32_t awake_outline = 0xFF40FFFF;
constexpr std::uint32_t fixed_outline = 0x40FF40FF;

std::vector<std::uint64_t> sums_with_no_inspector(std::size_t substeps) {
    Level level;
    while (level.sums.size() < substeps) {
        level.step(substep_seconds);
    }
    return level.sums;
}

/// 150 substeps, with a kick in substeps 36 and 96.
std::vector<std::uint64_t> save_a_game(const std::string& path) {
    InspectedGame game({"--save-replay", path});
    for (const int frames : {30, 50}) {
        game.frames(frames);
        game.tap(Key::Space);
    }
    game.frames(45);
    return game.sums;
}

}  // namespace

TEST_CASE("with no flags the inspector draws nothing, takes no key and changes no physics",
          "[window][inspector]") {
    InspectedGame game({"--level", "3", "-x", "file.txt"});
    CHECK(!game.feed(events::key(Key::F2, true)));
    game.frames(49);
    CHECK(game.height_of(0x000000FF) == Approx(4));  // the middle of the window
    CHECK(game.sums == sums_with_no_inspector(60));
}

TEST_CASE("frames really last as long as the flags say", "[window][inspector]") {
    const Scratch scratch;
    const auto five_frames = [](const std::vector<std::string>& words) {
        InspectedGame game(words);
        return timed([&] { game.frames(5); });
    };
    CHECK(five_frames({"--fps", "20"}) >= 0.2);
    CHECK(five_frames({"--hitch", "300", "--hitch-at", "0"}) >= 0.3);
    CHECK(five_frames({"--fps", "50", "--hitch", "300", "--hitch-at", "0.03"}) >= 0.3);
    CHECK(five_frames({"--capture", scratch.write("frames.txt", "10\n250\n10\n")}) >= 0.52);
}

TEST_CASE("a game that isn't ported can be throttled and stalled", "[window][inspector]") {
    sf::RenderWindow window(sf::VideoMode({200, 100}), "plain");
    fixstep::sfml::Inspector inspector(flags({"--overlay", "--hitch", "150", "--hitch-at", "0"}));
    CHECK(timed([&] { inspector.end_frame(window); }) >= 0.15);
    CHECK(inspector.feed(events::key(Key::F5, true)));
    CHECK(timed([&] { inspector.end_frame(window); }) >= 0.15);
}

TEST_CASE("keys pause, run substeps and slow time", "[window][inspector]") {
    InspectedGame game({"--overlay"});
    game.frames(5);
    game.tap(Key::F2);
    game.frames(3);
    CHECK(game.sums.size() == 6);
    game.tap(Key::F3);
    game.frames(3);
    CHECK(game.sums.size() == 7);
    game.tap(Key::F3, true);
    game.frames(3);
    CHECK(game.sums.size() == 17);
    game.tap(Key::F2);
    game.tap(Key::F4);
    game.frames(25);
    CHECK(game.sums == sums_with_no_inspector(20));
    CHECK(game.physics.time_scale() == 1);
}

TEST_CASE("a real key reaches the inspector", "[window][inspector]") {
    InspectedGame game({"--overlay"});
    REQUIRE(std::system("xdotool search --sync --onlyvisible --name inspected "
                        "windowfocus --sync key F2") == 0);
    bool is_taken = false;
    while (!is_taken) {
#if SFML_VERSION_MAJOR >= 3
        is_taken = game.feed(game.window.waitEvent().value());
#else
        sf::Event event{};
        REQUIRE(game.window.waitEvent(event));
        is_taken = game.feed(event);
#endif
    }
    game.frames(3);
    CHECK(game.sums.empty());
}

TEST_CASE("looking back shows earlier outlines, and the game goes on as if nobody had",
          "[window][inspector]") {
    InspectedGame game({"--pause-at", "30"});
    const sf::View camera({320, 240}, {640, 480});
    game.window.setView(camera);
    const auto height_after = [](double n) { return 3 - 10 * n * n / 2 / 3600; };
    CHECK(game.height_of(awake_outline) == Approx(height_after(30)).margin(0.08));
    CHECK(game.height_of(fixed_outline) == Approx(-0.5).margin(0.05));
    game.tap(Key::F6, true);
    game.tap(Key::F6, true);
    CHECK(game.height_of(awake_outline) == Approx(height_after(10)).margin(0.08));
    game.tap(Key::F7, true);
    CHECK(game.height_of(awake_outline) == Approx(height_after(20)).margin(0.08));
    game.tap(Key::F1);
    CHECK(std::isnan(game.height_of(awake_outline)));

    game.tap(Key::F2);
    game.frames(50);
    CHECK(game.sums == sums_with_no_inspector(90));
}

TEST_CASE("the overlay leaves the window's view as it was", "[window][inspector]") {
    InspectedGame game({"--overlay"});
    game.window.setView(sf::View({7, 9}, {100, 50}));
    game.frames(1);
    CHECK(game.window.getView().getCenter() == sf::Vector2f(7, 9));
    CHECK(game.window.getView().getSize() == sf::Vector2f(100, 50));
}

TEST_CASE("a replay stops before the substep that is asked for, and then at its end",
          "[window][inspector]") {
    const Scratch scratch;
    const auto saved = save_a_game(scratch.path("r"));
    REQUIRE(saved.size() == 150);
    REQUIRE(saved != sums_with_no_inspector(150));

    const int stop = GENERATE(0, 37, 123);
    InspectedGame game({"--replay", scratch.path("r"), "--pause-at", std::to_string(stop)});
    game.frames(5);
    CHECK(game.sums == std::vector(saved.begin(), saved.begin() + stop));
    game.tap(Key::F2);
    game.tap(Key::Space);  // the player's keys don't count
    game.frames(130);
    CHECK(game.sums == saved);
}
