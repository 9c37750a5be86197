// These run the real program, through a POSIX shell.

#include <algorithm>
#include <sstream>
#include <string>

#include <SFML/Config.hpp>

#include <fixstep/box2d.hpp>

#include "support/catch.hpp"
#include "support/spikes.hpp"

TEST_CASE("headless, variable is spiked and fixed is safe, and both are safe with no hitch") {
    const std::string flags = "--headless --json --fps " + std::to_string(GENERATE(0, 30, 60, 144));
    const Scratch scratch;
    const Outcome hitched = run_spikes(scratch, flags);
    CHECK(hitched.status == 0);
    CHECK(hitched.each("mode") == "variable fixed");
    CHECK(hitched.each("outcome") == "spiked safe");
    CHECK(run_spikes(scratch, flags + " --hitch 0").each("outcome") == "safe safe");
}

TEST_CASE("runs come in the order of the modes, with the settings of the flags and the file") {
    const Scratch scratch;
    const Outcome outcome =
        run_spikes(scratch,
                   "--headless --json --seconds 1 --fps 10 --hitch 0 --mode sliced --mode fixed "
                   "--mode time-factor --slice-threshold 25 --factor-limit 50 --config " +
                       scratch.write("a.ini", "substep-hz = 100\nmax-substeps = 8\n"));
    CHECK(outcome.each("mode") == "sliced fixed time-factor");
    CHECK(outcome.each("frames") == "10 10 10");
    CHECK(outcome.each("substeps") == "40 80 10");
    CHECK(outcome.each("dropped_seconds") == "0.0 0.2 0.67");
}

TEST_CASE("headless, vsync holds frames to 60 a second") {
    const std::string flags = "--headless --json --seconds 1 --hitch 0 --vsync --fps ";
    CHECK(run_spikes(Scratch(), flags + GENERATE("0", "144")).each("frames") == "60 60");
    CHECK(run_spikes(Scratch(), flags + "30").each("frames") == "30 30");
}

TEST_CASE("a long headless run shows its progress", "[slow]") {
    const Outcome outcome =
        shell(Scratch(),
              "\"$spikes\" --headless --seconds 86400 --fps 10000 2>log & "
              "tries=600; until grep -q 86400 log || [ $((tries -= 1)) = 0 ]; do sleep 0.1; done; "
              "kill $!; cat log");
    CHECK_THAT(outcome.out, contains(" of 86400 seconds"));
}

TEST_CASE("trials give counts") {
    const Outcome outcome = run_spikes(Scratch(), "--trials 20 --scene floor --hitch 600 --json");
    CHECK(outcome.each("trials") == "20 20");
    CHECK(outcome.each("spiked") == "20 0");
}

TEST_CASE("a recording replays as a capture, with the same result") {
    const Scratch scratch;
    const Outcome recorded = run_spikes(scratch, "--headless --json --fps 0 --record run.txt");
    const Outcome replayed = run_spikes(scratch, "--headless --json --capture run.txt");
    for (const char* field : {"outcome", "frames", "substeps", "dropped_seconds"}) {
        CHECK(replayed.each(field) == recorded.each(field));
    }
    CHECK(replayed.json().get<double>("capture.longest_ms") == 500);
}

TEST_CASE("a replay of several rounds brings its own scene and settings") {
    const Scratch scratch;
    const Outcome saved = run_spikes(scratch,
                                     "--headless --json --mode fixed --scene bridge --substep-hz "
                                     "90 --seconds 14 --save-replay a.replay");
    const Outcome played =
        run_spikes(scratch, "--headless --json --mode fixed --fps 7 --replay a.replay");
    CHECK_THAT(read_file(scratch.path("a.replay")), contains(" tap 3\n"));
    CHECK(played.json().get<bool>("replay.matched"));
    CHECK(played.json().get<std::string>("replay.substeps") == saved.each("substeps"));
    CHECK(played.each("substeps") == saved.each("substeps"));

    const Outcome part =
        run_spikes(scratch, "--headless --json --hitch 0 --seconds 1 --replay a.replay");
    CHECK(!part.json().get<bool>("replay.matched"));
    CHECK(part.json().get<int>("replay.played") == 90);
    CHECK_THAT(part.err, contains("Only 90 of the replay's"));
}

TEST_CASE("a program's name stays text in the JSON") {
    const Scratch scratch;
    const std::string file = scratch.write(
        "a.csv",
        "Application,FrameTime\nother,9\nother,9\nother,9\na\"b\\\xE9,10\na\"b\\\xE9,30\n");
    const auto json =
        run_spikes(scratch, "--headless --json --process 'a\"b\\\xE9' --capture " + file).json();
    CHECK(json.get<std::string>("capture.stream") == "a\"b\\\xEF\xBF\xBD");
    CHECK(json.get<int>("capture.frames") == 2);
    CHECK(json.get<double>("capture.seconds") == 0.04);
}

TEST_CASE("a bad flag, value or file exits 2 with one line that names it") {
    const auto [flags, named] = GENERATE(table<std::string, std::string>({
        {"--substep-hz 0", "--substep-hz is 0, but must be from 1 to 10000"},
        {"--max-substeps -1", "--max-substeps is -1"},
        {"--fps -5", "--fps is -5"},
        {"--fps nan", "--fps is \"nan\""},
        {"--hitch 1e300", "--hitch is 1e300"},
        {"--seconds 0", "--seconds is 0"},
        {"--trials 0", "--trials is 0"},
        {"--seed x", "--seed is \"x\""},
        {"--slice-threshold 0", "--slice-threshold is 0"},
        {"--mode warp", "variable, fixed, sliced or time-factor"},
        {"--scene 'a\nb'", "plank, bridge, floor or switch"},
        {"--nope", "--nope"},
        {"stray", "stray"},
        {"--fps", "--fps"},
        {"--config missing.ini", "missing.ini"},
        {"--capture missing.csv", "missing.csv"},
        {"--capture run.txt --fps 30", "leave one out"},
        {"--process game", "needs --capture"},
        {"--branch 1", "needs --replay"},
        {"--record no/folder.txt", "--record is"},
        {"--screenshot no/folder.png", "--screenshot is"},
        {"--screenshot picture.doc", "--screenshot is"},
        {"--capture run.txt --record ./run.txt", "would overwrite"},
        {"--record ./a.png --screenshot a.png", "would overwrite"},
        {"--replay run.txt", "run.txt: this is no replay"},
        {"--replay run.txt --record run.txt", "would overwrite"},
        {"--save-replay a --mode sliced", "needs --mode fixed"},
        {"--save-replay a --trials 2", "can't go with --trials"},
    }));
    const Scratch scratch;
    const std::string kept = scratch.write("run.txt", "16\n");
    const Outcome outcome = run_spikes(scratch, flags);
    CAPTURE(flags, outcome.err);
    CHECK(outcome.status == 2);
    CHECK(outcome.out.empty());
    CHECK_THAT(outcome.err, contains(named));
    CHECK(std::count(outcome.err.begin(), outcome.err.end(), '\n') == 1);
    CHECK(read_file(kept) == "16\n");
}

TEST_CASE("every flag in the help is in the manual") {
    const Outcome help = run_spikes(Scratch(), "--help");
    REQUIRE(help.status == 0);
    const std::string manual = read_file(FIXSTEP_SOURCE_DIR "/docs/sample.md") +
                               read_file(FIXSTEP_SOURCE_DIR "/docs/settings.md");
    std::istringstream words(help.out);
    int flags = 0;
    for (std::string word; words >> word;) {
        if (word.rfind("--", 0) == 0 && word.back() != ')') {
            ++flags;
            CHECK(manual.find('`' + word) != std::string::npos);
        }
    }
    CHECK(flags > 20);
}

TEST_CASE("the version names the Box2D and the SFML in use") {
    const std::string version = run_spikes(Scratch(), "--version").out;
    CHECK(version.rfind("spikes " FIXSTEP_VERSION "\n", 0) == 0);
    CHECK_THAT(version, contains(FIXSTEP_BOX2D_VERSION < 30 ? "\nBox2D 2." : "\nBox2D 3."));
    CHECK_THAT(version, contains("\nSFML " + std::to_string(SFML_VERSION_MAJOR) + "." +
                                 std::to_string(SFML_VERSION_MINOR) + "."));
}

TEST_CASE("a file that --record names moves aside") {
    const Scratch scratch;
    const std::string path = scratch.write("frames.txt", "16.7\n");
    CHECK(run_spikes(scratch, "--headless --record frames.txt").status == 0);
    CHECK(read_file(scratch.path("frames.1.txt")) == "16.7\n");
    CHECK(read_file(path).size() > 100);
}
