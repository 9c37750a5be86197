#include <algorithm>
#include <chrono>
#include <memory>
#include <string>
#include <vector>

#include <fixstep/box2d.hpp>
#include <fixstep/testing.hpp>

#include "game.hpp"
#include "headless.hpp"
#include "support/catch.hpp"

using namespace spikes;

namespace {

Options trials_of(const SceneKind& scene) {
    Options options;
    options.scene = scene;
    options.trials = 200;
    return options;
}

fixstep::Vec2 ghost_of(const Scene& scene) {
    const std::vector<Prop> props = scene.props({});
    const auto is_ghost = [](const Prop& prop) { return prop.look == Look::ghost; };
    return std::find_if(props.begin(), props.end(), is_ghost)->pose.position;
}

}  // namespace

TEST_CASE("in every scene, over 200 trials, variable fails some and fixed none", "[slow]") {
    Options options = trials_of(GENERATE(from_range(scene_kinds())));
    CAPTURE(std::string(options.scene.name));
    const std::vector<Run> runs = run_trials(options, {});
    CHECK(runs[0].spiked > 0);
    CHECK(runs[1].spiked == 0);

    // No outcome is scripted: substeps that are too long fail too.
    options.modes = {Mode::fixed};
    options.methods.fixed.substep_hz = 2;
    CHECK(run_trials(options, {})[0].spiked > 0);
}

TEST_CASE("at 5 fps with no hitch the plank shows the same contrast") {
    Options options = trials_of(plank_scene());
    options.fps = 5;
    options.hitch = 0ms;
    const std::vector<Run> runs = run_trials(options, {});
    CHECK(runs[0].spiked > 0);
    CHECK(runs[1].spiked == 0);
    CHECK(runs[1].game_seconds / runs[1].real_seconds == Approx(8.0 / 12));
}

TEST_CASE("with no hitch every mode is safe in every scene, and keeps game speed") {
    Options options = trials_of(GENERATE(from_range(scene_kinds())));
    options.modes = {Mode::variable, Mode::fixed, Mode::sliced, Mode::time_factor};
    options.trials = 10;
    options.hitch = 0ms;
    for (const Run& run : run_trials(options, {})) {
        CHECK(run.spiked == 0);
        CHECK(run.game_seconds == near(run.real_seconds, 0.02 * run.real_seconds));
    }
}

TEST_CASE("a mode's trials follow the seed, and not the other modes") {
    Options options = trials_of(plank_scene());
    options.trials = 20;
    const Run beside_variable = run_trials(options, {})[1];
    options.modes = {Mode::fixed};
    CHECK(run_trials(options, {})[0].dropped_seconds == beside_variable.dropped_seconds);
    options.seed = 2;
    CHECK(run_trials(options, {})[0].dropped_seconds != beside_variable.dropped_seconds);
}

TEST_CASE("each trial starts at another point of a capture") {
    fixstep::testing::Capture capture{std::vector<std::chrono::nanoseconds>(600, 16ms), "", {}};
    capture.frames[300] = 600ms;
    Options options = trials_of(floor_scene());
    options.capture = "a capture";
    const auto spiked = run_trials(options, capture)[0].spiked;
    CHECK(static_cast<double>(spiked) == near(200.0 * 157 / 600, 3));  // those that meet the hitch
}

TEST_CASE("every scene keeps Box2D's continuous collision, and passes the check in fixed mode") {
    const SceneKind kind = GENERATE(from_range(scene_kinds()));
    REQUIRE(kind.make({})->world().is_continuous());

    struct Played {
        std::unique_ptr<Scene> scene;
        std::unique_ptr<Method> method;
        int substeps = 0;
    };
    fixstep::Input unused_input;
    const auto check = [&](Mode mode) {
        const auto make = [&] {
            Played played{kind.make({}), nullptr};
            played.method = make_method(mode, {}, *played.scene, unused_input);
            return played;
        };
        return fixstep::testing::check_frame_rates(make, [](Played& game, auto elapsed,
                                                            auto& record) {
            // Input is read once a substep, so it serves as the hook.
            game.method->run_frame(elapsed, [&] {
                const fixstep::Vec2 ghost = ghost_of(*game.scene);
                record(fixstep::checksum(game.scene->world().get()) ^
                       std::hash<float>()(ghost.x + ghost.y));
                ++game.substeps;
                return Steering{game.substeps / 30 % 4 == 3 ? -0.2F : 0, game.substeps % 100 == 0};
            });
        });
    };
    REQUIRE(!check(Mode::variable).passed);
    const auto result = check(Mode::fixed);
    INFO(result.message);
    CHECK(result.passed);
}

TEST_CASE("the ghost jumps in every scene and mode, from a tap in a frame with no substep") {
    const SceneKind kind = GENERATE(from_range(scene_kinds()));
    Game game({Mode::variable, Mode::fixed, Mode::sliced, Mode::time_factor}, {}, kind);
    const auto run = [&](int frames) {
        for (int frame = 0; frame < frames; ++frame) {
            game.run_frame(4ms);
        }
    };
    run(1000);
    game.set_button(Button::jump, true);
    game.set_button(Button::jump, false);
    run(150);
    for (const Pane& pane : game.panes()) {
        CHECK(ghost_of(pane.scene()).y > 1.5F);
    }
}

TEST_CASE("a round repeats, with its hitch") {
    Options options;
    options.length = 15s;
    Recorder none({});
    const std::vector<Run> runs = run_headless(options, {}, none);
    CHECK(runs[0].spiked == 3);
    CHECK(runs[1].spiked == 0);
}

TEST_CASE("taps in a pause are forgotten when it ends") {
    Game game({Mode::variable, Mode::fixed}, {}, floor_scene());
    game.set_time_scale(0);
    for (int tap = 0; tap < 40; ++tap) {
        game.set_button(Button::right, true);
        game.run_frame(16ms);
        game.set_button(Button::right, false);
    }
    game.set_time_scale(1);
    for (int frame = 0; frame < 100; ++frame) {
        game.run_frame(16ms);
    }
    for (const Pane& pane : game.panes()) {
        CHECK(ghost_of(pane.scene()).x == 0);
    }
}

#if FIXSTEP_BOX2D_VERSION != 31
TEST_CASE("a rewind takes the ghost back out of the spikes, and it then lands safely") {
    const SceneKind kind = GENERATE(from_range(scene_kinds()));
    MethodSettings settings;
    settings.keeps_past = true;
    Game game({Mode::variable, Mode::fixed}, settings, kind);
    const fixstep::Vec2 start = ghost_of(game.panes()[0].scene());
    for (int frame = 0; frame < 150; ++frame) {
        const bool is_worst = frame == (kind.worst_moment + 16ms) / 16667us;
        game.run_frame(is_worst ? 500'000us : 16667us);
    }
    REQUIRE(game.panes()[0].scene().spiked());
    for (int frame = 0; frame < 200; ++frame) {
        game.rewind(16667us);
    }
    for (const Pane& pane : game.panes()) {
        CHECK(pane.scene().time() == 0);
        CHECK(!pane.scene().spiked());
        CHECK(ghost_of(pane.scene()).x == start.x);
        CHECK(ghost_of(pane.scene()).y == start.y);
    }
    for (int frame = 0; frame < 160; ++frame) {
        game.run_frame(16667us);
    }
    CHECK(!game.panes()[0].scene().spiked());
}
#endif
