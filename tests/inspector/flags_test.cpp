#include <chrono>
#include <cstdint>
#include <cstdio>
#include <functional>
#include <string>
#include <utility>
#include <vector>

#include "ending.hpp"
#include "game.hpp"
#include "support/catch.hpp"
#include "support/fake_clock.hpp"
#include "support/files.hpp"

TEST_CASE("a bad flag or file gets one line that names it, and status 2") {
    const Scratch scratch;
    const std::string replay = scratch.write("short.replay", "fixstep replay 2\n5 end\n");
    const std::vector<std::pair<std::vector<std::string>, std::string>> cases{
        {{"--fps", "-5"}, "--fps is -5"},
        {{"--fps"}, "--fps"},
        {{"--replay", "--overlay"}, "--replay needs a file, but is followed by --overlay"},
        {{"--save-replay", "--overlay"}, "--save-replay needs a file"},
        {{"--config", "--overlay"}, "--config needs a file"},
        {{"--hitch", "-1"}, "--hitch is -1"},
        {{"--hitch-at=soon"}, "--hitch-at is \"soon\""},
        {{"--time-scale", "0"}, "--time-scale is 0"},
        {{"--pause-at", "-3"}, "--pause-at is -3"},
        {{"--pause-at", "1.5"}, "whole number"},
        {{"--substep-hz", "0"}, "--substep-hz is 0"},
        {{"--config", scratch.path("none.ini")}, "none.ini"},
        {{"--capture", scratch.write("bad.txt", "16\nabc\n16\n")}, "line 2"},
        {{"--fps", "30", "--capture", scratch.write("good.txt", "16\n")}, "leave one out"},
        {{"--replay", scratch.path("none.replay")}, "none.replay"},
        {{"--replay", replay, "--pause-at", "6"}, "from 0 to 5"},
        {{"--replay", replay, "--save-replay", replay}, "would overwrite"},
        {{"--save-replay", replay + "/"}, "must be a folder that can be made"},
        {{"--save-replay", scratch.path("no/folder")}, "can be written"}};
    for (const auto& each : cases) {
        const Ending ending = ending_of([&] {
            Level level;
            fixstep::sfml::Inspector(flags(each.first)).attach(level.physics, level.input);
        });
        INFO(each.second << " in " << ending.printed);
        CHECK(ending.status == 2);
        CHECK(ending.printed.find(each.second) != std::string::npos);
        CHECK(ending.printed.find('\n') == ending.printed.size() - 1);
    }
    CHECK(read_file(replay) == "fixstep replay 2\n5 end\n");
}

TEST_CASE("only the settings that are given change the stepper") {
    const Scratch scratch;
    Level level;
    fixstep::Settings own;
    own.max_substeps = 30;
    level.physics.set_settings(own);
    const std::string config = scratch.write("a.ini", "solver-steps = 7\nsubstep-hz = 30\n");
    fixstep::sfml::Inspector inspector(
        flags({"--substep-hz", "100", "--config", config, "--time-scale", "2"}));
    inspector.attach(level.physics);
    CHECK(level.physics.settings().max_substeps == 30);
    CHECK(level.physics.settings().solver_steps == 7);
    level.physics.set_time_scale(0.25);
    CHECK(level.physics.step(0.2).substeps == 10);
}

TEST_CASE("the inspector's flags join a game's own parser") {
    namespace po = boost::program_options;
    fixstep::InspectorSettings settings;
    po::options_description options;
    options.add_options()("level", po::value<int>());
    options.add(fixstep::program_options::describe_inspector(settings));
    po::variables_map values;
    const std::vector<std::string> words{"--level", "3", "--fps", "12", "--overlay"};
    po::store(po::command_line_parser(words).options(options).run(), values);
    po::notify(values);
    CHECK(values["level"].as<int>() == 3);
    CHECK(settings.fps == 12);
    CHECK(settings.overlay);
}

TEST_CASE("a file's name comes through Boost's wide parser as UTF-8") {
    namespace po = boost::program_options;
    fixstep::InspectorSettings settings;
    const po::options_description options = fixstep::program_options::describe_inspector(settings);
    const std::vector<std::wstring> words{L"--replay", L"\u0438\u0433\u0440\u0430.replay"};
    po::variables_map values;
    po::store(po::wcommand_line_parser(words).options(options).run(), values);
    po::notify(values);
    CHECK(settings.replay == "\xD0\xB8\xD0\xB3\xD1\x80\xD0\xB0.replay");
}

TEST_CASE("a replay gives each level its seed, and says from which substep a game differs") {
    const Scratch scratch;
    std::uint32_t seed = 0;
    {
        fixstep::sfml::Inspector inspector(flags({"--save-replay", scratch.path("r")}));
        for (int number = 0; number < 2; ++number) {
            Level level;
            seed = inspector.seed();
            inspector.attach(level.physics, level.input);
            level.step(0.1);
            CHECK(inspector.seed() != seed);  // the next level's; alike once in four billion
            level.input.press(Key::Space);
            level.step(0.1);
        }
    }
    CHECK(fixstep::sfml::Inspector(flags({"--replay", scratch.path("r")})).seed() == seed);

    const float kick = GENERATE(5.0F, 6.0F);
    const Ending ending = ending_of([&] {
        Level level;
        level.kick = kick;
        fixstep::sfml::Inspector inspector(flags({"--replay", scratch.path("r")}));
        inspector.attach(level.physics, level.input);
        level.step(0.13);
        level.step(0.13);
    });
    INFO(ending.printed);
    CHECK(ending.printed.find(kick == 5 ? "matches" : "from substep 6.") != std::string::npos);
}

TEST_CASE("a moment alone stalls for 500 ms, and a length of 0 stays 0") {
    CHECK(flags({"--hitch-at", "2"}).hitch == 500ms);
    CHECK(flags({"--hitch-at", "2", "--hitch", "0"}).hitch == 0ms);
    CHECK(flags({"--hitch", "0", "--hitch-at", "2"}).hitch == 0ms);
}

TEST_CASE("the stall comes once, at its moment") {
    FakeClock time;
    fixstep::detail::Session session(flags({"--fps", "10", "--hitch", "700", "--hitch-at", "0.25"}),
                                     time.clock());
    std::vector<std::chrono::nanoseconds> frames;
    for (int frame = 0; frame < 6; ++frame) {
        const auto start = time.now;
        session.end_frame();
        frames.push_back(time.now - start);
    }
    CHECK(frames == decltype(frames){100ms, 100ms, 100ms, 700ms, 100ms, 100ms});
}

TEST_CASE("a length alone stalls three seconds in") {
    FakeClock time;
    fixstep::detail::Session session(flags({"--fps", "1", "--hitch", "5000"}), time.clock());
    std::vector<std::chrono::nanoseconds> frames;
    for (int frame = 0; frame < 5; ++frame) {
        const auto start = time.now;
        session.end_frame();
        frames.push_back(time.now - start);
    }
    CHECK(frames == decltype(frames){1s, 1s, 1s, 5s, 1s});
}

TEST_CASE("the inspector's flags may be spelled with underscores") {
    CHECK(flags({"--hitch_at", "2"}).hitch_at == 2s);
    CHECK(flags({"--save_replay=a.replay"}).save_replay == "a.replay");
}
