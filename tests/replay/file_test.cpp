#include <algorithm>
#include <cstddef>
#include <istream>
#include <sstream>
#include <stdexcept>
#include <streambuf>
#include <string>
#include <utility>
#include <vector>

#include "replay/game.hpp"
#include "support/catch.hpp"
#include "support/files.hpp"

#include <fixstep/accumulator.hpp>

using namespace fixstep;

namespace {

Replay replay_of(const std::string& content) {
    std::istringstream input(content);
    return {input, "a.replay"};
}

}  // namespace

TEST_CASE("an hour of keyboard play with a checksum each second is under 1 MB", "[slow]") {
    const Scratch scratch;
    Random random(1);
    Input input;
    Accumulator time;
    ReplayWriter writer(scratch.path("a.replay"), input, "level 1",
                        [&] { return time.totals().substeps; });
    int changes = 0;
    time.run_substeps(216'000, [&](Substep) {
        const detail::InputId key(detail::Device::key, 71 + static_cast<int>(random.below(4)));
        if (random.chance(8.0 / 60)) {  // eight changes a second
            input.down(key) ? input.release(key) : input.press(key);
            ++changes;
        }
        input.next(time);
    });
    writer.finish();
    REQUIRE(changes > 28'000);
    CHECK(read_file(scratch.path("a.replay")).size() < 1'000'000);
}

TEST_CASE("a crash loses a second at most, and a cut last line is left out with a warning") {
    const Scratch scratch;
    Game game;
    const ReplayWriter writer(scratch.path("a.replay"), game.input, "", game.checksum());
    game.physics.run_substeps(200, [&](Substep s) {
        game.input.set_axis(0, s.index >= 130 ? 0.125F : 0);
        game.before(s);
    });
    const std::string on_disk = read_file(scratch.path("a.replay"));
    const Replay crashed = replay_of(on_disk + std::string(GENERATE(0U, 100U), '\0'));
    CHECK(crashed.substeps() == 181);
    CHECK_THAT(crashed.warnings().at(0), contains("no end line"));

    for (std::size_t size = on_disk.find("60 check"); size < on_disk.size(); ++size) {
        Replay cut = replay_of(on_disk.substr(0, size));
        Game again;
        cut.play(again.input, again.checksum());
        again.play_back(cut, 60);
        REQUIRE(cut.matched());
        REQUIRE(std::equal(again.seen.begin(), again.seen.end(), game.seen.begin()));
        REQUIRE_THAT(
            cut.warnings().at(0),
            contains(on_disk[size - 1] == '\n' ? "no end line" : "is cut short, and is left out"));
    }
}

TEST_CASE("a mail's lines around a replay do no harm") {
    const Replay replay = replay_of(
        "Hello,\nfixstep replay attached\n\nfixstep replay 1\n# mine\n5\tpress\xC2\xA0key:space "
        "\n9 end\nRegards\n");
    CHECK(replay.substeps() == 9);
    CHECK_THAT(replay.warnings().at(0),
               contains("line 8: this and what follows are after the end"));
}

TEST_CASE("a damaged replay names the file, the line and the cause") {
    std::string many_ids;
    for (int id = 0; id <= 10'000; ++id) {
        many_ids += "0 tap " + std::to_string(id) + "\n";
    }
    const std::string long_note = "note \"" + std::string(40'000, 'a') + "\"\n";
    const auto [lines, message] = GENERATE_COPY(table<std::string, std::string>({
        {"x press 1\n", "line 2: \"x\" is not the number of a substep"},
        {"-1 press 1\n", "line 2: \"-1\" is not the number"},
        {"1000000001 end\n",
         "line 2: \"1000000001\" is not the number of a substep, from 0 to the limit"},
        {"5 press 1\n4 press 2\n", "line 3: substep 4 comes after substep 5"},
        {"5 press 1\n5 end\n", "line 3: this line must come after the last substep"},
        {"5 back 0 1\n", "line 2: \"back\" is not a word"},
        {"5 prss 1\n", "line 2: \"prss\" is not a word"},
        {"5 press key:Spaec\n", "line 2: \"key:Spaec\" is not a button"},
        {"5 press joystick0:256\n", "line 2: \"joystick0:256\" is not a button"},
        {"5 press 1 6 release 1\n", "line 2: \"6 release 1\" is more than"},
        {"5 axis 1 nan\n", "line 2: \"nan\" is not a number"},
        {"5 pointer 1e39 0\n", "line 2: \"1e39\" is not a number"},
        {"5 pointer 1\n", "line 2: \"\" is not a number"},
        {"5 move 1 2 3\n", "line 2: \"\" is not a whole number"},
        {"5 at 1 2 3.5 4\n", "line 2: \"3.5\" is not a whole number"},
        {"5 repeat\n", "line 2: \"\" is not a button"},
        {"5 check 12ab\n", "line 2: \"12ab\" is not a checksum"},
        {"0 set speed 2\n", "line 2: \"speed\" is not a setting"},
        {"0 set substep-hz 0\n", "line 2: substep-hz is 0, but must be"},
        {"note \"a\\q\"\n", "line 2: a note must be in double quotes"},
        {long_note + long_note, "line 3: the note is longer than the limit"},
        {many_ids, "line 10002: a replay may name at most 10000"},
    }));
    CHECK_THROWS_AS(replay_of("fixstep replay 1\n" + lines), std::runtime_error);
    CHECK_THROWS_WITH(replay_of("fixstep replay 1\n" + lines), contains("a.replay, " + message));
}

TEST_CASE("a line that goes back to a place that doesn't exist is a clear error") {
    const auto [lines, message] = GENERATE(table<std::string, std::string>({
        {"9 back 5 2\n",
         "line 2: this line goes back to part 2, but the parts above it are from 1 to 1"},
        {"9 rerun 5 0\n", "line 2: this line goes back to part 0"},
        {"9 back 10 1\n", "line 2: this line goes back to substep 10, but part 1 doesn't have"},
        {"9 back -1 1\n", "line 2: this line goes back to substep -1"},
        {"9 back 5 1\n7 back 5 2\n", "line 3: this line goes back to substep 5, but part 2"},
        {"9 back 5 1\n4 press 1\n", "line 3: substep 4 comes after substep 5"},
        {"9 press 1\n9 back 5 1\n", "line 3: this line must come after the last substep, 9"},
        {"9 back 5\n", "line 2: \"\" is not a whole number"},
        {"3 press 1\n9 back 5 1\n6 repeat\n", "line 4: \"\" is not a button"},
        {"999999999 back 0 1\n9 end\n", "line 3: this replay's branches have more than the limit"},
    }));
    CHECK_THROWS_WITH(replay_of("fixstep replay 3\n" + lines), contains("a.replay, " + message));
}

TEST_CASE("a wheel of format 1 turns in each substep, until its next line") {
    constexpr Input::Id wheel{detail::Device::wheel, 0};
    Replay replay = replay_of("fixstep replay 1\n1 axis wheel:0 2\n3 axis wheel:0 0\n5 end\n");
    Input input;
    Accumulator time;
    replay.play(input);
    std::vector<float> turns;
    time.run_substeps(5, [&](Substep) {
        input.next(time);
        turns.push_back(input.axis(wheel));
        CHECK(input.events().size() == (turns.back() != 0 ? 1U : 0U));
    });
    CHECK(turns == std::vector<float>{0, 2, 2, 0, 0});
    CHECK_THROWS_WITH(replay_of("fixstep replay 1\n0 axis wheel:0 1\n999999999 end\n"),
                      contains("more than the limit of 800 MB"));
}

TEST_CASE("a newer replay, another kind of file and a path that can't be used are refused") {
    CHECK_THROWS_WITH(replay_of("fixstep replay 4\n"),
                      contains("line 1: this replay has format 4, and needs a newer"));
    CHECK_THROWS_WITH(replay_of(GENERATE("", "16.7\n16.7\n")),
                      contains("a.replay: this is no replay"));
    const Scratch scratch;
    Input input;
    CHECK_THROWS_WITH(Replay(scratch.path("none.replay")),
                      contains("none.replay: must be a readable file"));
    CHECK_THROWS_WITH(ReplayWriter(scratch.path("no/folder"), input),
                      contains("must be a file that can be written"));

    const std::string kept = scratch.write("kept.replay", "old");
    CHECK_THROWS_WITH(ReplayWriter(kept, input, std::string(70'000, 'a')),
                      contains("the size of the note"));
    CHECK(read_file(kept) == "old");
}

TEST_CASE("an endless pipe of one substep's lines is refused") {
    struct Endless : std::streambuf {
        int_type underflow() override {
            text = gptr() == nullptr ? "fixstep replay 2\n" : "0 tap 1\n";
            setg(text.data(), text.data(), text.data() + text.size());
            return text[0];
        }
        std::string text;
    } endless;
    std::istream pipe(&endless);
    CHECK_THROWS_WITH(Replay(pipe, "pipe"), contains("more than the limit of 100000 lines"));
}
