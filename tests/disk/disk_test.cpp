// Replays on a full disk, in a game that is killed, and in two games at once. It needs POSIX.

#include <sys/stat.h>
#include <csignal>
#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include <sys/wait.h>
#include <unistd.h>

#include <fixstep/detail/base/fail.hpp>
#include <fixstep/history.hpp>
#include <fixstep/replay.hpp>

#include "history/wandering.hpp"
#include "replay/saved_files.hpp"
#include "src/text/open_file.hpp"
#include "support/catch.hpp"
#include "support/files.hpp"
#include "support/full_disk.hpp"
#include "support/random.hpp"

namespace {

template <class Work>
pid_t in_another_process(Work work) {
    const pid_t child = fork();
    if (child == 0) {
        work();
        _exit(0);
    }
    return child;
}

int status_of(pid_t child) {
    int status = 0;
    waitpid(child, &status, 0);
    return status;
}

}  // namespace

TEST_CASE("a disk that is full for two seconds loses nothing, and never damages the file") {
    const Scratch scratch;
    const std::string path = scratch.path("a.replay");
    SavingGame game(path);
    game.run(200);
    std::optional<FullDisk> full(std::in_place, std::filesystem::file_size(path) + 40);
    game.input.press(1);
    game.run(120);
    const Lengths meanwhile = matching_lengths(scratch);
    const bool abandons = GENERATE(false, true);
    if (abandons) {
        game.history.go_to(310);
        game.run(10);
    }
    full.reset();
    CHECK(meanwhile == Lengths{201});
    game.run(280);
    game.writer.finish();
    CHECK(matching_lengths(scratch) == (abandons ? Lengths{320, 600} : Lengths{600}));
}

TEST_CASE("finish throws on a full disk, and saves everything when there is room again") {
    const Scratch scratch;
    SavingGame game(scratch.path("a.replay"));
    std::optional<FullDisk> full(std::in_place, 0);
    game.run(50);
    const auto error = fixstep::detail::error_of([&] { game.writer.finish(); });
    full.reset();
    CHECK_THAT(error.value_or(""), contains("on a disk with room"));
    game.writer.finish();
    CHECK(matching_lengths(scratch) == Lengths{50});
}

TEST_CASE("every branch that a kill leaves plays and matches") {
    const int seed = GENERATE(range(0, 10));
    CAPTURE(seed);
    const Scratch scratch;
    const pid_t child = in_another_process([&] {
        Random random(seed);
        SavingGame game(scratch.path("a.replay"));
        game.run(5);
        game.history = fixstep::History(game.physics, 1s, game.input);
        game.flag.save(game.physics);
        const auto killer = game.physics.watch([&, left = 20 + random.below(600)]() mutable {
            if (--left == 0) {
                static_cast<void>(std::raise(SIGKILL));
            }
        });
        for (;;) {
            game.wander(random);
        }
    });
    REQUIRE(WIFSIGNALED(status_of(child)));
    CHECK(!matching_lengths(scratch).empty());
}

TEST_CASE("a game that goes back at random can be saved to a pipe") {
    const Scratch scratch;
    const std::string pipe = scratch.path("pipe");
    REQUIRE(mkfifo(pipe.c_str(), 0600) == 0);
    Random random(GENERATE(range(0, 3)));
    const pid_t child = in_another_process([&] {
        SavingGame game(pipe);
        for (int frame = 0; frame < 200; ++frame) {
            game.wander(random);
        }
        game.writer.finish();
    });
    const std::string path = scratch.write("a.replay", read_file(pipe));
    CHECK(status_of(child) == 0);
    CHECK(fixstep::Replay(path).warnings().empty());
    CHECK(matching_branches(path).size() > 3);
}

TEST_CASE("300 restores on a full disk keep one file open") {
    const Scratch scratch;
    SavingGame game(scratch.path("a.replay"));
    const std::ptrdiff_t open_at_first = count_of_files("/dev/fd");
    std::optional<FullDisk> full(std::in_place, 0);
    for (int restore = 0; restore < 300; ++restore) {
        game.run(2);
        game.flag.restore(game.physics);
    }
    const std::ptrdiff_t open_at_last = count_of_files("/dev/fd");
    full.reset();
    CHECK(open_at_last == open_at_first);
    game.writer.finish();
    CHECK(matching_lengths(scratch).size() == 300);
}

TEST_CASE("the empty files that a kill can leave are used by the next game") {
    const Scratch scratch;
    const auto save = [&](int substeps) {
        SavingGame game(scratch.path("a.replay"));
        game.run(substeps);
    };
    static_cast<void>(scratch.write("a.replay", ""));  // by a kill before its heading
    save(3);
    const std::string killed_before_its_move = scratch.write("a.1.replay", "");
    save(4);
    CHECK(matching_branches(killed_before_its_move) == std::vector<std::uint64_t>{3});
    CHECK(matching_lengths(scratch) == Lengths{3, 4});
}

TEST_CASE("an empty file that a living game holds is left to it") {
    const Scratch scratch;
    auto held = fixstep::detail::OpenFile::create(scratch.path("a.replay"));
    REQUIRE(held);
    SavingGame game(scratch.path("a.replay"));
    CHECK(held->append("its own") == 7);
    CHECK(read_file(scratch.path("a.1.replay")) == "its own");
}

TEST_CASE("two games that save 200 tries each to one path leave 400 files") {
    const Scratch scratch;
    const auto play = [&] {
        for (int number = 0; number < 200; ++number) {
            Game game;
            const fixstep::ReplayWriter writer(scratch.path("a.replay"), game.input, "",
                                               game.checksum());
            game.run(2);
        }
    };
    const pid_t child = in_another_process(play);
    play();
    CHECK(status_of(child) == 0);
    CHECK(matching_lengths(scratch).size() == 400);
}
