// Code that the manual quotes: from a player's capture to a failing test to the fix.

#include <fixstep/testing.hpp>

#include "support/catch.hpp"
#include "support/files.hpp"
#include "support/worlds.hpp"

namespace {

using fixstep::testing::Record;
using std::chrono::nanoseconds;

struct Level : Crate {
    void pull_spring() { push(-20 * (body->GetPosition().x - 1)); }
};

struct BrokenGame : Level {
    void run_frame(nanoseconds elapsed, const Record& record) {
        pull_spring();
        physics.step(
            elapsed, [](fixstep::Substep) {},
            [&](fixstep::Substep) { record(fixstep::checksum(world)); });
    }
};

struct MendedGame : Level {
    void run_frame(nanoseconds elapsed, const Record& record) {
        physics.step(
            elapsed, [&](fixstep::Substep) { pull_spring(); },
            [&](fixstep::Substep) { record(fixstep::checksum(world)); });
    }
};

template <class Game>
fixstep::testing::CheckResult check_against(const std::string& path) {
    namespace testing = fixstep::testing;
    const testing::Capture capture = testing::read_capture(path);

    testing::CheckSettings settings;  // 600 substeps under the standard schedules
    settings.schedules.insert(settings.schedules.begin(),
                              testing::recorded(capture.frames, "the player's frames"));

    testing::CheckResult result =
        testing::check_frame_rates([] { return Game(); },
                                   [](Game& game, nanoseconds elapsed, const Record& record) {
                                       game.run_frame(elapsed, record);
                                   },
                                   settings);
    return result;
}

}  // namespace

TEST_CASE("the manual's broken game fails with the manual's message, and the mended one passes") {
    const Scratch scratch;
    const std::string path = scratch.write("player.csv", "16.7\n16.7\n16.7\n120\n16.7\n");
    const auto broken = check_against<BrokenGame>(path);
    CHECK(!broken.passed);
    CHECK_THAT(replaced(read_file(FIXSTEP_SOURCE_DIR "/docs/testing.md"), "\n", " "),
               contains(broken.message));
    CHECK(check_against<MendedGame>(path).passed);
}
