// These need a display: ctest gives them one from Xvfb. A capture sets the frame times wherever an
// outcome is checked, so the machine's speed doesn't matter.

#include <algorithm>
#include <cstddef>
#include <map>
#include <sstream>
#include <string>
#include <utility>

#include <SFML/Graphics/Image.hpp>

#include "support/catch.hpp"
#include "support/spikes.hpp"
#include "window/palette.hpp"

namespace palette = spikes::palette;

namespace {

struct Blot {
    int pixels = 0;
    double x = 0, y = 0;  // the middle
};

class Picture {
public:
    explicit Picture(const Scratch& scratch) {
        REQUIRE(image_.loadFromFile(scratch.path("s.png")));
    }

    [[nodiscard]] sf::Vector2u size() const { return image_.getSize(); }

    /// All that has one colour in the left (0) or the right (1) pane.
    [[nodiscard]] Blot find(sf::Color colour, unsigned pane) const {
        Blot blot;
        const unsigned half = size().x / 2;
        for (unsigned y = 0; y < size().y; ++y) {
            for (unsigned x = 0; x < half; ++x) {
                const auto* rgba =
                    image_.getPixelsPtr() + std::size_t{4} * (y * size().x + x + pane * half);
                if (sf::Color(rgba[0], rgba[1], rgba[2]) == colour) {
                    ++blot.pixels;
                    blot.x += (x - blot.x) / blot.pixels;
                    blot.y += (y - blot.y) / blot.pixels;
                }
            }
        }
        return blot;
    }

private:
    sf::Image image_;
};

/// 60 fps, with a hitch just before the landing if asked.
std::string capture(const Scratch& scratch, bool hitch) {
    std::string times;
    for (int frame = 0; frame < 400; ++frame) {
        times += hitch && frame == 46 ? "500\n" : "16.667\n";
    }
    return " --capture " + scratch.write("frames.txt", times);
}

/// For play(): waits until the game has run so many more frames, however slow the machine is.
std::string frames(int count) {
    return " && timeout 100 sh -c \"until [ \\$(wc -l <run.txt) -gt $(($(wc -l <run.txt) + " +
           std::to_string(count) + ")) ]; do sleep 0.02; done\" && xdotool ";
}

/// Opens the window, gives it to xdotool's commands, and ends it with the Escape key.
/// Right is released only then, or a slow frame could see it go up before its substeps run.
Picture play(const Scratch& scratch, const std::string& flags, const std::string& commands) {
    const Outcome outcome =
        shell(scratch, "\"$spikes\" --seconds 120 --screenshot s.png --record run.txt" +
                           capture(scratch, false) + " " + flags +
                           " & window=$(timeout 100 xdotool search --sync --onlyvisible --name " +
                           "'spikes - ') && xdotool windowfocus --sync $window " + commands +
                           " key Escape; wait $! && xdotool keyup Right");
    INFO(outcome.err);
    REQUIRE(outcome.status == 0);
    return Picture(scratch);
}

}  // namespace

TEST_CASE("the window shows the left ghost on the spikes and the right one on the plank",
          "[window]") {
    const Scratch scratch;
    const bool with_font = GENERATE(true, false);
    const Outcome outcome =
        shell(scratch, std::string(with_font ? "" : "XDG_DATA_DIRS=none ") +
                           "\"$spikes\" --json --seconds 3.2 --screenshot s.png" +
                           capture(scratch, true));
    INFO(outcome.err);
    REQUIRE(outcome.status == 0);
    CHECK(outcome.each("outcome") == "spiked safe");

    const Picture picture(scratch);
    const Blot fallen = picture.find(palette::hurt_ghost, 0);
    const Blot standing = picture.find(palette::ghost, 1);
    CHECK(fallen.pixels > 300);
    CHECK(standing.pixels > 300);
    CHECK(fallen.y > picture.find(palette::wood, 0).y + 50);
    CHECK(standing.y == near(picture.find(palette::wood, 1).y - 25, 8));
    CHECK(picture.find(palette::steel, 0).pixels > 500);
    CHECK(picture.find(palette::bad, 0).pixels > 5000);  // the verdicts' banners
    CHECK(picture.find(palette::good, 1).pixels > 5000);
    CHECK((picture.find(palette::text, 0).pixels > 100) == with_font);
}

TEST_CASE("the window really stalls, and its recording replays to the same outcome", "[window]") {
    const Scratch scratch;
    const Outcome window = run_spikes(scratch, "--json --seconds 3.2 --record run.txt");
    const Outcome replay = run_spikes(scratch, "--json --seconds 3.2 --capture run.txt --headless");
    CHECK(replay.json().get<double>("capture.longest_ms") >= 500);
    CHECK(replay.each("outcome") == window.each("outcome"));
    CHECK(replay.each("substeps") == window.each("substeps"));
    CHECK_THAT(window.each("outcome"), contains(" safe"));
}

TEST_CASE("real key presses move the ghost and make it jump, in both panes", "[window][keys]") {
    // Paused and stepped by key, so that the ghost gets exactly eight substeps.
    const Scratch scratch;
    const std::string eight_substeps = " key o o o o o o o o";
    const Picture still = play(scratch, "--scene floor", "key p" + eight_substeps);
    const Picture moved =
        play(scratch, "--scene floor", "key p keydown Right key space" + eight_substeps);

    constexpr double metre = 636 / 15.8;  // pixels
    for (const unsigned pane : {0U, 1U}) {
        const Blot before = still.find(palette::ghost, pane);
        const Blot after = moved.find(palette::ghost, pane);
        CHECK((after.x - before.x) / metre == near(5 * 8.0 / 60, 0.05));
        CHECK((before.y - after.y) / metre == near(6.5 * 8 / 60 - 0.1, 0.05));
    }
}

TEST_CASE("a resized window keeps its proportions", "[window][keys]") {
    const Scratch scratch;
    const Picture whole = play(scratch, "--scene floor", "key p");
    const Picture narrow =
        play(scratch, "--scene floor", "key p windowsize --sync $window 640 700 key i");
    REQUIRE(narrow.size() == sf::Vector2u(640, 700));
    CHECK(narrow.find(palette::moon, 0).pixels ==
          near(whole.find(palette::moon, 0).pixels / 4.0, 30));
    CHECK(narrow.find(palette::moon, 0).y == near(170 + whole.find(palette::moon, 0).y / 2, 2));
}

TEST_CASE("the window opens on an X server that resets when its last client leaves", "[window]") {
    // This one ends instead, so the test needs no race.
    const Outcome outcome = shell(Scratch(),
                                  "xvfb-run -a -s '-terminate -screen 0 1280x720x24' \"$spikes\" "
                                  "--seconds 0.001 --hitch 0 --json");
    INFO(outcome.err);
    CHECK(outcome.each("mode") == "variable fixed");
    CHECK(outcome.err.find("no display") == std::string::npos);
}

TEST_CASE("however the run is ended in a long stall, it ends and keeps its recording", "[window]") {
    const std::string ending =
        GENERATE("kill -INT $!", "kill -HUP $!", "xdotool windowfocus --sync $window key Escape",
                 "xdotool windowkill $window");
    const Scratch scratch;
    static_cast<void>(scratch.write("frames.txt", "100\n100\n100\n100\n100\n100\n100\n100\n100\n"));
    // The stall comes in the ninth frame. Sitting it out would take longer than the last timeout.
    const Outcome outcome = shell(
        scratch,
        "\"$spikes\" --capture frames.txt --hitch 60000 --record run.txt & "
        "window=$(timeout 30 xdotool search --sync --onlyvisible --name 'spikes - '); "
        "timeout 10 sh -c 'until [ $(wc -l <run.txt) -ge 8 ]; do sleep 0.1; done'; " +
            ending + "; timeout 30 tail -s 0.1 --pid=$! -f /dev/null || kill -KILL $!; wait $!");
    CAPTURE(ending, outcome.err);
    CHECK(outcome.status < 2);
    CHECK(read_file(scratch.path("run.txt")).find("100.000000\n") == 0);
}

TEST_CASE("a screenshot to a full disk is an error", "[window]") {
    const Outcome outcome =
        shell(Scratch(), "ln -s /dev/full s.png; \"$spikes\" --seconds 0.01 --screenshot s.png");
    CHECK(outcome.status == 2);
    CHECK_THAT(outcome.err, contains("--screenshot"));
}

TEST_CASE("at 10 Hz the three blends draw a falling ghost behind, at and ahead of its substep",
          "[window]") {
    const Scratch scratch;
    const auto height = [&](const std::string& blend) {
        REQUIRE(run_spikes(scratch, "--substep-hz 10 --seconds 0.55 --screenshot s.png --blend " +
                                        blend + capture(scratch, false))
                    .status == 0);
        return -Picture(scratch).find(palette::ghost, 1).y;
    };
    const double stepped = height("none");
    CHECK(height("interpolated") > stepped + 5);
    CHECK(height("predicted") < stepped - 5);
}

TEST_CASE("play, rewind and play on: both tries are saved, and match", "[window][keys][rewinds]") {
    const Scratch scratch;
    play(scratch, "--scene floor --hitch 0 --save-replay a.replay",
         "keydown Left" + frames(60) + "keyup Left keydown b" + frames(20) + "keyup b key space" +
             frames(20));
    for (const std::string branch : {"1", "2"}) {
        const Outcome played =
            run_spikes(scratch, "--headless --json --fps 20 --replay a.replay --branch " + branch);
        CAPTURE(branch, played.err);
        CHECK_THAT(played.err, contains("has 2 branches"));
        CHECK(played.json().get<bool>("replay.matched"));
    }
}

TEST_CASE("real keys replay headless at any frame rate, and a press that is moved doesn't",
          "[window][keys]") {
    // Stepped by key at first, so that substeps follow the jump on any machine.
    const Scratch scratch;
    play(scratch, "--scene floor --save-replay a.replay",
         "key p" + frames(2) + "key r key o o" + frames(2) + "key space o" + frames(2) +
             "key o o o p keydown Right" + frames(20) + "key n" + frames(5) +
             "key Left Left space" + frames(10));
    const std::string saved = read_file(scratch.path("a.replay"));
    REQUIRE_THAT(saved, contains(" press 1\n"));
    for (const std::string fps : {"10", "60", "1000"}) {
        const Outcome played =
            run_spikes(scratch, "--headless --json --replay a.replay --fps " + fps);
        CHECK(played.json().get<bool>("replay.matched"));
        CHECK(played.json().get<int>("replay.substeps") > 6);
    }

    // The first jump comes a substep later.
    std::istringstream lines(saved);
    std::multimap<int, std::string> by_substep;
    bool moved = false;
    for (std::string line; std::getline(lines, line);) {
        const bool is_event = line[0] >= '0' && line[0] <= '9';
        const int substep = is_event ? std::stoi(line) : -1;
        const std::string words = line.substr(line.find(' '));
        const bool moves =
            (words == " tap 2" || words == " press 2") && !std::exchange(moved, true);
        by_substep.emplace(substep + (moves ? 1 : 0),
                           moves ? std::to_string(substep + 1) + words : line);
    }
    std::string edited;
    for (const auto& [substep, line] : by_substep) {
        edited += line + '\n';
    }
    const Outcome played =
        run_spikes(scratch, "--headless --json --replay " + scratch.write("b.replay", edited));
    CHECK(!played.json().get<bool>("replay.matched"));
    CHECK_THAT(played.err, contains("differs from the replay's, from substep"));
}
