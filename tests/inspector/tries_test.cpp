// The replays that an inspector saves and plays, in a game with levels.

#include <algorithm>
#include <cstdint>
#include <filesystem>
#include <set>
#include <string>
#include <vector>

#include <sys/wait.h>
#include <unistd.h>

#include <fixstep/replay.hpp>

#include "ending.hpp"
#include "game.hpp"
#include "support/catch.hpp"
#include "support/files.hpp"

namespace {

using fixstep::sfml::Inspector;

/// So many substeps, with a kick in the first. Returns their checksums.
std::vector<std::uint64_t> try_level(Inspector& inspector, const std::string& name, int substeps,
                                     bool kicks = true) {
    Level level;
    inspector.attach(level.physics, level.input, name);
    if (kicks) {
        level.input.press(Key::Space);
    }
    for (int frame = 0; frame < substeps; ++frame) {
        level.step(substep_seconds);
    }
    return level.sums;
}

std::vector<std::string> files_in(const std::string& folder) {
    std::vector<std::string> names;
    for (const auto& file : std::filesystem::directory_iterator(folder)) {
        names.push_back(file.path().filename().string());
    }
    std::sort(names.begin(), names.end());
    return names;
}

}  // namespace

TEST_CASE("a folder keeps every try, in the order played, over several runs") {
    const Scratch scratch;
    const std::string folder = scratch.path("new/replays");
    {
        Inspector inspector(flags({"--save-replay", folder + "/"}));
        try_level(inspector, "Zoo", 240);
        try_level(inspector, "Zoo", 0);
        try_level(inspector, "../cave 2: \"deep\"\n", 2);
        try_level(inspector, "", 3);
    }
    std::filesystem::remove(folder + "/try-000002-cave-2-deep.replay");
    {
        Inspector inspector(flags({"--save-replay", folder}));
        try_level(inspector, "../cave 2: \"deep\"\n", 4);
    }
    const std::vector<std::string> names = files_in(folder);
    REQUIRE(names == std::vector<std::string>{"try-000001-zoo.replay", "try-000003.replay",
                                              "try-000004-cave-2-deep.replay"});
    CHECK(fixstep::Replay(folder + "/" + names[0]).substeps() == 240);
    CHECK(Inspector(flags({"--replay", folder + "/" + names[2]})).level() ==
          "../cave 2: \"deep\"\n");
    CHECK(Inspector(flags({"--replay", folder + "/" + names[1]})).level().empty());
    CHECK(Inspector().level().empty());
}

TEST_CASE("one file gets the newest try, and the others stand beside it") {
    const Scratch scratch;
    const Ending ending = ending_of([&] {
        Inspector inspector(flags({"--save-replay", scratch.path("replays")}));
        for (const int substeps : {600, 0, 5}) {
            try_level(inspector, "", substeps);
        }
    });
    CHECK(ending.printed.empty());
    CHECK(fixstep::Replay(scratch.path("replays")).substeps() == 5);
    CHECK(fixstep::Replay(scratch.path("replays.1")).substeps() == 600);
}

TEST_CASE("an empty try that a kill has left in the folder goes, and other files stay") {
    const Scratch scratch;
    const std::string killed = scratch.write("try-000001-cave.replay", "");
    const std::string other = scratch.write("notes.txt", "");
    const Inspector inspector(flags({"--save-replay", scratch.path("")}));
    CHECK(!std::filesystem::exists(killed));
    CHECK(std::filesystem::exists(other));
}

TEST_CASE("--branch chooses a try, and the inspector says when a replay has several") {
    const Scratch scratch;
    const std::string path = scratch.write("r", "fixstep replay 3\n9 back 5 1\n7 end\n");
    const auto substeps_with = [](const std::vector<std::string>& words) {
        Inspector inspector(flags(words));
        return try_level(inspector, "", 20).size();
    };
    CHECK(substeps_with({"--replay", path}) == 7);
    CHECK(substeps_with({"--replay", path, "--branch", "1"}) == 9);

    const auto ending_with = [&](const std::vector<std::string>& words) {
        return ending_of([&] { substeps_with(words); });
    };
    CHECK_THAT(ending_with({"--replay", path}).printed, contains("has 2 branches, and number 2"));
    CHECK_THAT(ending_with({"--branch", "1"}).printed, contains("needs --replay"));
    const Ending refused = ending_with({"--replay", path, "--branch", "3"});
    CHECK(refused.status == 2);
    CHECK_THAT(refused.printed, contains("--branch is 3, but must be from 1 to 2"));
}

TEST_CASE("two games that save 200 tries each into one folder leave 400 files") {
    const Scratch scratch;
    const auto play = [&] {
        Inspector inspector(flags({"--save-replay", scratch.path("")}));
        for (int number = 0; number < 200; ++number) {
            try_level(inspector, "", 2);
        }
    };
    const pid_t other = fork();
    play();
    if (other == 0) {
        _exit(0);
    }
    int status = 0;
    waitpid(other, &status, 0);
    CHECK(status == 0);
    int whole = 0;
    for (const auto& file : std::filesystem::directory_iterator(scratch.path(""))) {
        whole += fixstep::Replay(file.path().string()).substeps() == 2 ? 1 : 0;
    }
    CHECK(whole == 400);
}

TEST_CASE("a folder that can't be written is told of once, and its tries are saved when it can") {
    const Scratch scratch;
    const std::string folder = scratch.path("replays");
    const Ending ending = ending_of([&] {
        Inspector inspector(flags({"--save-replay", folder + "/"}));
        std::filesystem::remove(folder);
        const std::string in_the_way = scratch.write("replays", "");
        try_level(inspector, "", 30);
        try_level(inspector, "", 40);
        std::filesystem::remove(in_the_way);
        try_level(inspector, "", 50);
    });
    CHECK(ending.status == 0);
    CHECK_THAT(ending.printed, contains("on a disk with room"));
    CHECK(std::count(ending.printed.begin(), ending.printed.end(), '\n') == 1);
    std::multiset<std::uint64_t> lengths;
    for (const auto& file : std::filesystem::directory_iterator(folder)) {
        lengths.insert(fixstep::Replay(file.path().string()).substeps());
    }
    CHECK(lengths == std::multiset<std::uint64_t>{30, 40, 50});
}

TEST_CASE("a replay of another level names both, and waits for its own") {
    const Scratch scratch;
    std::vector<std::uint64_t> kicked;
    std::vector<std::uint64_t> left_alone;
    {
        Inspector inspector(flags({"--save-replay", scratch.path("r")}));
        kicked = try_level(inspector, "level 2", 10);
        Inspector plain;
        left_alone = try_level(plain, "", 15, false);
    }
    const auto words = std::vector<std::string>{"--replay", scratch.path("r"), "--pause-at", "10"};
    const Ending ending = ending_of([&] {
        Inspector inspector(flags(words));
        try_level(inspector, "level 1", 15);
    });
    CHECK(ending.printed ==
          "fixstep: The replay is of level \"level 2\", but this is \"level 1\". It waits for its "
          "level.\n");

    Inspector inspector(flags(words));
    CHECK(try_level(inspector, "level 1", 15, false) == left_alone);
    CHECK(try_level(inspector, "level 2", 15, false) == kicked);
    CHECK(try_level(inspector, "", 15, false) == kicked);

    // The game has one input for all its levels, and the replay lets go of it.
    Level level;
    inspector.attach(level.physics, level.input, "level 2");
    inspector.attach(level.physics, level.input, "level 3");
    level.step(5 * substep_seconds);
    CHECK(level.sums.back() == left_alone[4]);
}

TEST_CASE("a replay with no level plays in any, with its seed") {
    const Scratch scratch;
    const std::string path = scratch.write("r", "fixstep replay 2\nnote \"seed 42\"\n3 end\n");
    Inspector inspector(flags({"--replay", path}));
    CHECK(inspector.seed() == 42);
    CHECK(try_level(inspector, "level 1", 10).size() == 3);
}

TEST_CASE("substeps that settle a level with no input don't count") {
    const Scratch scratch;
    const auto play = [&](const std::vector<std::string>& words, int frames) {
        Inspector inspector(flags(words));
        Level level;
        inspector.attach(level.physics, level.input);
        level.physics.run_substeps(60);
        for (int frame = 0; frame < frames; ++frame) {
            level.step(substep_seconds);
        }
        return level.sums.size();
    };
    play({"--save-replay", scratch.path("r")}, 120);
    CHECK(play({"--replay", scratch.path("r")}, 200) == 120);
    CHECK(play({"--replay", scratch.path("r"), "--pause-at", "30"}, 200) == 30);
    CHECK(play({"--pause-at", "30"}, 200) == 30);
    const Ending ending = ending_of([&] { play({"--replay", scratch.path("r")}, 200); });
    CHECK_THAT(ending.printed, contains("paused before substep 120. The world matches"));
}

TEST_CASE("a game that attaches its input and never asks it can still be paused") {
    Inspector inspector(flags({"--pause-at", "3"}));
    Level level;
    inspector.attach(level.physics, level.input);
    CHECK(level.physics.step(0.1).substeps == 3);
    CHECK(level.physics.step(0.1).substeps == 0);
}

TEST_CASE("a key that was down when the window lost focus works the next time") {
    Inspector inspector(flags({"--overlay"}));
    Level level;
    inspector.attach(level.physics);
    inspector.feed(events::key(Key::F2, true));
    REQUIRE(level.physics.step(0.1).substeps == 0);
    CHECK(!inspector.feed(events::lose_focus()));
    inspector.feed(events::key(Key::F2, true));
    CHECK(level.physics.step(0.1).substeps == 6);
}
