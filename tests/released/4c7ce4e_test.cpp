// A program that uses every public header and name that the release 4c7ce4e added. It must pass as
// it is with every later release, on Box2D 2.4 and 3.

#include <array>
#include <chrono>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <tuple>
#include <type_traits>
#include <utility>
#include <vector>

#include <fixstep/input/event.hpp>
#include <fixstep/inspector/settings.hpp>
#include <fixstep/program_options/inspector.hpp>
#include <fixstep/sfml/events.hpp>
#include <fixstep/sfml/inspector.hpp>
#include <fixstep/stepping/controls.hpp>
#include <fixstep/version.hpp>

#if FIXSTEP_BOX2D_VERSION != 31
#include <fixstep/history.hpp>
#include <fixstep/history/checkpoint.hpp>
#endif

#include "support/catch.hpp"
#include "support/files.hpp"
#include "support/no_window.hpp"
#include "support/sfml_events.hpp"
#include "support/worlds.hpp"

using namespace fixstep;

// The game's own names, which no released header may gain.
struct Event {};
struct State {};
struct Keep {};
struct Pixel {};
struct Level {};
struct Phase {};
struct Picture {};
struct Timeline {};
struct Watch {};
using OwnNames = std::tuple<Event, State, Keep, Pixel, Level, Phase, Picture, Timeline, Watch>;

static_assert(FIXSTEP_VERSION_MAJOR > 0 || FIXSTEP_VERSION_MINOR >= 3);
static_assert(FIXSTEP_VERSION_PATCH >= 0);
static_assert(std::is_same_v<Stepper::Watch, std::shared_ptr<const void>>);
static_assert(std::is_same_v<sfml::InspectorSettings, InspectorSettings>);
static_assert(std::is_same_v<Replay::Checksum, ReplayWriter::Checksum>);

TEST_CASE("4c7ce4e: events in order, and a timer that takes dt") {
    Accumulator time;
    Input input;
    const Input::Id jump = 3;
    input.move_pointer(Vec2{1, 2});
    input.press(jump);
    input.add_to_axis(4, 2);
    input.next(time);
    const std::vector<Input::Event>& happened = input.events();
    REQUIRE(happened.size() == 2);
    CHECK(happened[0].is_press(jump));
    CHECK(happened[0].kind() == Input::Event::Kind::press);
    CHECK(happened[0].pointer().y == 2);
    CHECK(happened[1].kind() == Input::Event::Kind::scroll);
    CHECK(happened[1].amount() == 2);
    const bool is_wheel = happened[1].button() == 4;
    CHECK(is_wheel);
    CHECK(Input::Event::Kind::release != Input::Event::Kind::repeat);

    input.press(5);
    input.discard_waiting();
    input.next(time);
    CHECK(input.held(5));
    CHECK(!input.pressed(5));

    Timer timer(0.5);
    CHECK(!timer.tick(0.25F));
    CHECK(timer.tick(0.25));
}

TEST_CASE("4c7ce4e: SFML's events come back in substeps") {
    Accumulator time;
    Input input;
    const NoWindow window({100, 100}, {100, 100});
    const sfml::Projection view(10, sfml::YAxis::down);
    sfml::feed(input, events::move({20, 30}), window, view, window.getView());
    input.next(time);
    CHECK(input.pointer().x == Approx(2));
    std::string texts;
    for (const sf::Event& event : sfml::events(input)) {
        texts += events::text_of(event);
    }
    CHECK(texts == "move 20 30");
}

TEST_CASE("4c7ce4e: a watch, and a replay's position") {
    const Scratch scratch;
    MovingCrate crate;
    Input input;
    const auto before = [&](Substep) { input.next(crate.physics); };
    int looks = 0;
    Stepper::Watch watch = crate.physics.watch([&] { ++looks; });
    {
        const ReplayWriter::Checksum sum = [] { return 1U; };
        const ReplayWriter writer(scratch.path("r"), input, "", sum);
        crate.physics.run_substeps(3, before);
    }
    watch = {};
    const Replay replay(scratch.path("r"), input, crate.physics);
    crate.physics.run_substeps(2, before);
    CHECK(replay.position() == 2);
    CHECK(looks == 3);
#if FIXSTEP_BOX2D_VERSION == 24
    const Stepper::Drawn drawn = crate.physics.as_drawn();
    CHECK(crate.body->GetPosition().x == Approx(0.5));
#endif
}

/// It needs a window, so it is only compiled.
void end_frames(sfml::Inspector& inspector, sf::RenderWindow& window) {
    inspector.end_frame(window);
    inspector.end_frame(window, sfml::Projection(1));
}

TEST_CASE("4c7ce4e: the inspector and its flags") {
    const Scratch scratch;
    const std::string path = scratch.path("r");
    const std::array<const char*, 9> words{"game",         "--fps=30",       "--hitch=100",
                                           "--hitch-at=2", "--time-scale=2", "--pause-at=5",
                                           "--overlay",    "--save-replay",  path.c_str()};
    const InspectorSettings settings = program_options::parse_inspector(9, words.data(), "config");
    const auto& [change_settings, fps, capture, hitch, hitch_at, time_scale, overlay, save_replay,
                 replay, pause_at] = settings;
    CHECK(settings.fps.value_or(0) == 30);
    CHECK(settings.hitch == 100ms);
    CHECK(settings.hitch_at == 2s);
    CHECK(settings.time_scale == 2);
    CHECK(settings.overlay);
    CHECK(settings.save_replay == path);
    CHECK(settings.pause_at.value_or(0) == 5);
    CHECK(settings.capture.empty());
    CHECK(settings.replay.empty());
    Settings changed;
    settings.change_settings(changed);
    CHECK(change_settings != nullptr);

    InspectorSettings described;
    const auto options = program_options::describe_inspector(described, "");
    for (const char* flag : {"capture", "replay", "inspector-help", "substep-hz"}) {
        CHECK(options.find_nothrow(flag, false) != nullptr);
    }

    Crate crate;
    Input input;
    std::uint32_t seed = 0;
    {
        sfml::Inspector inspector(settings);
        seed = inspector.seed();
        inspector.attach(crate.physics, input);
        crate.physics.step(1s, [&](Substep) { input.next(crate.physics); });
        CHECK(inspector.feed(events::key(sf::Keyboard::Key::F1, true)));
    }
    CHECK(Replay(path).substeps() == 5);
    described.replay = path;
    CHECK(sfml::Inspector(described).seed() == seed);

    sfml::Inspector plain;
    sfml::Inspector moved = std::move(plain);
    moved.attach(crate.physics);
}

#if FIXSTEP_BOX2D_VERSION != 31

TEST_CASE("4c7ce4e: checkpoints and histories") {
    MovingCrate crate;
    Checkpoint start(crate.physics);
    start.save(crate.physics);
    Checkpoint copy = start;
    copy = start;

    // A struct is copied whole, whatever it can be called with.
    struct Rules {
        int score = 0;
        void keep() {}
    } rules;
    const auto before = [&](Substep) { ++rules.score; };
    History plain(crate.physics, 1.0);
    History made(crate.physics, 10s, rules);
    History history = std::move(made);
    history.set_max_bytes(history.bytes() + 10'000'000);
    crate.physics.run_substeps(10, before);

    CHECK(history.rerun_from(8, before).substeps == 2);
    CHECK(history.rerun_from(8, before, nothing).substeps == 2);
    history.go_to(6);
    CHECK(rules.score == 6);
    const Frame frame = history.rewind(2.5 * substep_seconds);
    CHECK(frame.substeps == 2);
    CHECK(history.oldest() == 0);
    CHECK(history.newest() == 10);

    std::as_const(copy).restore(crate.physics);
    CHECK(crate.body->GetPosition().x == 0);
}

struct CallableRules {
    int score = 0;

    template <class Archive>
    void operator()(Archive& archive) {
        archive.no_such_member(score);
    }
};

TEST_CASE("4c7ce4e: a history copies a struct that has a call operator") {
    Crate crate;
    CallableRules rules;
    History history(crate.physics, 1s, rules);
    crate.physics.run_substeps(2, [&](Substep) { ++rules.score; });
    history.go_to(1);
    CHECK(rules.score == 1);
}

#endif
