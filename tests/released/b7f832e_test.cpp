// A program that uses every public header and name that the release b7f832e added. It must pass as
// it is with every later release, on Box2D 2.4 and 3.

#include <array>
#include <sstream>

#include <fixstep/accumulator.hpp>
#include <fixstep/box2d.hpp>
#include <fixstep/input.hpp>
#include <fixstep/program_options.hpp>
#include <fixstep/replay.hpp>
#include <fixstep/sfml.hpp>
#include <fixstep/sfml/feed.hpp>
#include <fixstep/sfml/projection.hpp>
#include <fixstep/testing.hpp>
#include <fixstep/testing/difference.hpp>
#include <fixstep/timer.hpp>

#ifdef B2_PI
#include <fixstep/box2d3/checksum.hpp>
#include <fixstep/box2d3/events.hpp>
#include <fixstep/box2d3/pose_of.hpp>
#include <fixstep/box2d3/stepper.hpp>
#else
#include <fixstep/box2d/pose_of.hpp>
#endif

#include "support/catch.hpp"
#include "support/files.hpp"
#include "support/sfml_events.hpp"
#include "support/worlds.hpp"

using namespace fixstep;
using namespace fixstep::sfml;

// The game's own names, which no released header may gain.
struct Event {};
struct State {};
struct Checkpoint {};
struct History {};
struct Watch {};
struct Inspector {};
struct InspectorSettings {};
struct Checksum {};
struct Drawn {};
struct Id {};
using OwnNames = std::tuple<Event, State, Checkpoint, History, Watch, Inspector, InspectorSettings,
                            Checksum, Drawn, Id>;

TEST_CASE("b7f832e: settings, helpers and the accumulator") {
    const Settings settings{100, 4, 6, 2, 1ms, 0ms, false, 5};
    const auto [hz, cap, velocity, position, backlog, budget, smoothing, solver] = settings;
    CHECK((hz == 100 && solver == 5 && settings.solver_steps == 5));

    Accumulator time(settings);
    Timer timer(20ms);
    int periods = 0;
    CHECK(time.run_substeps(2).substeps == 2);
    time.run_substeps(3, [&](Substep substep) { periods += timer.tick(substep) ? 1 : 0; });
    CHECK((periods == 1 && timer.done() && timer.seconds() == Approx(0.03)));
    CHECK(!timer.tick({0, 0.001F}));
    CHECK(!timer.tick({}));
    CHECK(!timer.tick({5}));
    timer.restart();
    CHECK(!timer.done());

    Interpolated<float> camera(0);
    camera.set(2);
    CHECK(camera.predicted(0.5) == 3);
    const b2Vec2 converted = Vec2{1, 2};
    CHECK(converted.y == 2);

    const std::array<const char*, 3> words{"game", "--solver-steps=7", "--config=own"};
    CHECK(program_options::parse(3, words.data(), settings, "").solver_steps == 7);
    Settings described;
    CHECK(program_options::describe(described, "physics").find_nothrow("physics", false));
}

TEST_CASE("b7f832e: input, with and without SFML") {
    enum Action { jump, steer, zoom };
    const Accumulator time;
    Input input;
    input.press(jump);
    input.press(7);
    input.release(7);
    input.set_axis(steer, 0.5F);
    input.add_to_axis(zoom, 2);
    input.move_pointer(Vec2{1, 2});
    input.move_pointer(sf::Vector2i(4, 2));
    Input copy = input;
    copy.next(time);
    CHECK((copy.pressed(jump) && copy.down(7) && copy.released(7)));
    CHECK((copy.axis(steer) == 0.5F && copy.axis(zoom) == 2));
    CHECK((copy.pointer().x == 4 && copy.pointer_motion().x == 3));
    copy.release_all();
    copy.next(time);
    CHECK(copy.released(jump));

    struct Target : sf::RenderTarget {
        Target() { setView(sf::View({50, 50}, {100, 100})); }
        [[nodiscard]] sf::Vector2u getSize() const override { return {100, 100}; }
    };
    const Projection view(10, YAxis::down);
    input.reset();
    feed(input, events::key(sf::Keyboard::Key::A, true));
    feed(input, events::pad_button(1, 2, true));
    feed(input, events::pad_axis(1, sf::Joystick::Axis::Y, 30));
    feed(input, events::move({20, 30}), Target(), view);
    input.next(time);
    CHECK((input.down(sf::Keyboard::Key::A) && input.down(joystick_button(1, 2))));
    CHECK(input.axis(joystick_axis(1, sf::Joystick::Axis::Y)) == 30);
    CHECK(input.pointer().y == Approx(3));
    CHECK(view.to_pixels(b2Vec2{1, 2}).y == 20);
    CHECK(view.transform({}, {{1, 0}, 0}).transformPoint({0, 0}).x == 10);

    // Something of the game's own that has a stepper's three calls.
    struct OwnTime {
        [[nodiscard]] static Settings settings() { return {}; }
        [[nodiscard]] static std::chrono::nanoseconds waiting() { return {}; }
        static void set_settings(Settings /*settings*/) {}
    } own;
    input.next(own);
    CHECK(input.down(sf::Keyboard::Key::A));
}

TEST_CASE("b7f832e: the stepper") {
    World world({0, 0});
    Body body = add_box(world, {0, 0});
    add_box(world, {1.5F, 0}, b2_kinematicBody, {0.1F, 1}, true);
    Stepper physics(world);
    physics.apply_force(*body, {60, 0});
    physics.apply_torque(*body, 0);
    CHECK(physics.run_substeps(1).substeps == 1);
    CHECK(physics.run_substeps(1, nothing).substeps == 1);
    CHECK(physics.run_substeps(9, nothing, [](Substep) { return Flow::stop; }).substeps == 1);
    CHECK(body->GetLinearVelocity().x == Approx(1));

    physics.step(1.5 / 60);
    const float x = pose_of(*body).position.x;
    CHECK(physics.predicted_pose(*body).position.x == Approx(x + 0.5 / 60));
    CHECK((physics.crossings(whole(body)).empty() && physics.crossed_sensors(whole(body)).empty()));
#ifdef B2_PI
    const SubstepEvents& batch = physics.events().at(0);
    CHECK((batch.substep.index == 3 && batch.bodies.moveCount > 0));
    CHECK((batch.contacts.beginCount == 0 && batch.sensors.beginCount == 0));
#ifdef B2_NULL_ID
    const auto [substep, contacts, sensors, bodies, joints] = batch;
    CHECK(joints.count == batch.joints.count);
#else
    const auto [substep, contacts, sensors, bodies] = batch;
#endif
    CHECK(substep.index == 3);
#else
    {
        const auto drawn = physics.as_drawn();
        CHECK(body->GetPosition().x == Approx(x - 0.5 / 60));
    }
#endif

    const std::string earlier = snapshot(world);
    physics.run_substeps(1);
    CHECK_THAT(testing::first_difference(earlier, snapshot(world)), contains("body 0"));
    const auto run_frame = [](Crate& game, auto elapsed, const testing::Record& record) {
        game.physics.step(elapsed, nothing, [&](Substep) { record(checksum(game.world)); });
    };
    const auto snapshot_of = [](Crate& game) { return snapshot(game.world); };
    CHECK(testing::check_frame_rates([] { return Crate(); }, run_frame, {20}, snapshot_of).passed);
}

TEST_CASE("b7f832e: replays") {
    const Scratch scratch;
    const std::string path = scratch.path("a.replay");
    Input input;
    Accumulator time({50});
    const auto sum = [] { return 7U; };
    const auto run = [&] { time.run_substeps(3, [&](Substep) { input.next(time); }); };
    { const ReplayWriter plain(path, input); }
    ReplayWriter writer(path, input, "level 1", sum, 0.0);
    ReplayWriter moved = std::move(writer);
    input.press(1);
    run();
    moved.finish();

    std::istringstream stream(read_file(path));
    CHECK(Replay(stream, "name").substeps() == 3);
    Replay replay(path);
    CHECK((replay.note() == "level 1" && replay.settings().substep_hz == 50));
    CHECK((replay.warnings().empty() && !replay.finished()));
    input.reset();
    replay.play(input, sum);
    run();
    CHECK((replay.finished() && replay.matched() && !replay.differs_from() && input.down(1)));

    replay = Replay(path, input, time, [] { return 8U; });
    run();
    CHECK((replay.differs_from() == 0U && !replay.message().empty()));
}
