// A program that uses every public header and name of the first release, and files that it stored.
// It must pass as it is with every later release.

namespace fixstep {
class Accumulator;
class Stepper;
struct Settings;
}  // namespace fixstep

#include <array>
#include <sstream>

#include <fixstep/accumulator.hpp>
#include <fixstep/box2d.hpp>
#include <fixstep/box2d/checksum.hpp>
#include <fixstep/box2d/stepper.hpp>
#include <fixstep/clock.hpp>
#include <fixstep/elapsed.hpp>
#include <fixstep/frame.hpp>
#include <fixstep/frame_limiter.hpp>
#include <fixstep/interpolated.hpp>
#include <fixstep/latch.hpp>
#include <fixstep/pose.hpp>
#include <fixstep/program_options.hpp>
#include <fixstep/settings.hpp>
#include <fixstep/sfml.hpp>
#include <fixstep/slicer.hpp>
#include <fixstep/testing.hpp>
#include <fixstep/testing/capture.hpp>
#include <fixstep/testing/check.hpp>
#include <fixstep/testing/schedule.hpp>
#include <fixstep/time_factor.hpp>

#include "support/catch.hpp"

namespace {

using fixstep::Substep;
using std::chrono::nanoseconds;
constexpr const char* stored_config = FIXSTEP_SOURCE_DIR "/tests/released/0.1.0.ini";
constexpr const char* stored_frames = FIXSTEP_SOURCE_DIR "/tests/released/0.1.0-frames.txt";

/// What Accumulator and Stepper have in common. Each has run 25 ms at 100 Hz.
template <class Timed>
void use_controls(Timed& timed, fixstep::Frame frame) {
    const auto [substeps, alpha, simulated, dropped, stopped] = frame;
    CHECK((substeps == 2 && simulated == 20ms && dropped == 0ms && !stopped));
    CHECK((frame.substeps == 2 && frame.simulated == 20ms && frame.dropped == 0ms));
    CHECK((!frame.stopped && frame.alpha == alpha && timed.alpha() == alpha));
    CHECK(timed.waiting() == 5ms);

    const fixstep::Totals totals = timed.totals();
    const auto [all, lost, capped] = totals;
    CHECK((all == totals.substeps && lost == totals.dropped && capped == totals.capped_frames));

    timed.set_time_scale(0);
    timed.queue_substep();
    timed.set_settings({50});
    timed.set_clock(fixstep::Clock{});
    timed.reset();
    CHECK((timed.time_scale() == 0 && timed.settings().substep_hz == 50 && timed.waiting() == 0s));
}

}  // namespace

TEST_CASE("0.1.0: the core") {
    fixstep::Accumulator accumulator(fixstep::Settings{100, 8, 8, 3, 0ms, 0ms, false});
    use_controls(accumulator, accumulator.advance(25ms, [](Substep substep) {
        const auto [index, dt] = substep;
        return index == substep.index && dt == substep.dt ? fixstep::Flow::proceed
                                                          : fixstep::Flow::stop;
    }));
    CHECK(fixstep::Elapsed(0.5F).seconds() + fixstep::Elapsed(0.5).seconds() == 1);

    nanoseconds time{0};
    fixstep::Clock clock;
    clock.now = [&] { return time; };
    clock.sleep_until = [&](nanoseconds deadline) { time = deadline; };
    fixstep::FrameLimiter limiter(50);
    limiter = fixstep::FrameLimiter(100, clock);
    limiter.wait();
    limiter.wait();
    CHECK(time == 10ms);

    fixstep::Interpolated<fixstep::Vec2> point({9, 9});
    point.jump({0, 0});
    point.set({2, 4});
    const auto [x, y] = point.at(0.5);
    CHECK((x == 1 && y == 2 && point.current().x == 2));

    fixstep::Latch latch;
    latch.press();
    latch.release();
    const fixstep::Latch::State state = latch.take();
    const auto [down, pressed, released] = state;
    CHECK((down && pressed && !released && state.down && state.pressed && !state.released));
    latch.clear();

    fixstep::SlicerSettings slices{20ms, 3};
    CHECK((slices.threshold == 20ms && slices.max_slices == 3));
    const fixstep::SlicedFrame sliced = fixstep::Slicer(slices).advance(50ms, [](float) {});
    const auto [tests, skipped, simulated, dropped, stopped] = sliced;
    CHECK((tests == 3 && skipped == 2 && simulated == 50ms && dropped == 0ms && !stopped));
    CHECK((sliced.tests == 3 && sliced.frames_skipped == 2 && !sliced.stopped));
    CHECK(sliced.simulated + sliced.dropped == 50ms);

    fixstep::TimeFactorSettings factors{10ms, 100ms};
    CHECK((factors.target == 10ms && factors.limit == 100ms));
    fixstep::TimeFactor factor(factors);
    CHECK(factor.update(30ms) == Approx(2));
    CHECK(factor.value() == Approx(2));
}

TEST_CASE("0.1.0: Box2D and SFML") {
    b2World world({0, 0});
    b2BodyDef definition;
    definition.type = b2_dynamicBody;
    definition.linearVelocity = {10, 0};
    b2Body* body = world.CreateBody(&definition);
    const b2CircleShape shape;
    const b2Fixture* fixture = body->CreateFixture(&shape, 0);

    fixstep::Stepper first(world);
    fixstep::Stepper physics(std::move(first));
    physics = fixstep::Stepper(world, {100});
    const std::uint64_t at_start = fixstep::checksum(world);
    physics.step(0.0);
    physics.step(0.0F, [](Substep) {});
    const fixstep::Frame frame = physics.step(
        25ms, [](Substep) {}, [](Substep) {});
    CHECK(fixstep::checksum(world) != at_start);
    const std::vector<b2Fixture*> crossed = physics.crossed_sensors(*fixture);
    CHECK(crossed.empty());

    const fixstep::Pose pose = physics.draw_pose(*body);
    const auto [position, angle] = pose;
    CHECK(position.x + pose.position.y + angle + pose.angle == Approx(0.15));
    use_controls(physics, frame);

    using fixstep::sfml::YAxis;
    const fixstep::sfml::Projection view(10, YAxis::up, {100, 200});
    sf::Transformable sprite;
    view.place(sprite, {{1, 2}, 0});
    CHECK((sprite.getPosition() == sf::Vector2f(110, 180)));
    CHECK((view.to_pixels({1, 2}) == sf::Vector2f(110, 180)));
    CHECK(view.to_metres({110, 180}).y == 2);
    CHECK(view.pixels_per_metre() == 10);
    CHECK(fixstep::sfml::Projection(1, YAxis::down).to_degrees(b2_pi) == Approx(180));
}

TEST_CASE("0.1.0: flags, and a config file") {
    const std::array<const char*, 3> from_file{"game", "--config", stored_config};
    const std::array<const char*, 8> from_flags{"game",
                                                "--substep-hz=120",
                                                "--max-substeps=5",
                                                "--velocity-iterations=6",
                                                "--position-iterations=2",
                                                "--max-backlog=250.5",
                                                "--time-budget=12.5",
                                                "--smoothing"};
    for (const fixstep::Settings& settings :
         {fixstep::program_options::parse(3, from_file.data()),
          fixstep::program_options::parse(8, from_flags.data(), {30})}) {
        CHECK((settings.substep_hz == 120 && settings.max_substeps == 5 && settings.smoothing));
        CHECK((settings.velocity_iterations == 6 && settings.position_iterations == 2));
        CHECK((settings.max_backlog == 250'500us && settings.time_budget == 12'500us));
    }

    namespace po = boost::program_options;
    fixstep::Settings settings;
    settings.smoothing = true;
    const po::options_description options = fixstep::program_options::describe(settings);
    const std::array<const char*, 2> off{"game", "--no-smoothing"};
    po::variables_map values;
    po::store(po::parse_command_line(2, off.data(), options), values);
    po::notify(values);
    CHECK(!settings.smoothing);
    CHECK((values["no-smoothing"].as<bool>() && !values["smoothing"].as<bool>()));
}

TEST_CASE("0.1.0: the testing library, and a recording") {
    namespace testing = fixstep::testing;
    const testing::Capture capture = testing::read_capture(stored_frames);
    const auto& [frames, stream, warnings] = capture;
    CHECK((stream == capture.stream && warnings.empty() && capture.warnings.empty()));
    REQUIRE(frames.size() == 15);
    CHECK(frames.front() == 1349842ns);
    CHECK(frames.back() == 1153948ns);

    std::stringstream list;
    testing::write_frame_time(list, 5ms);
    CHECK(testing::read_capture(list, "list", "").frames == std::vector<nanoseconds>{5ms});

    const testing::Schedule own{"own", [](std::uint64_t) { return nanoseconds(9ms); }};
    CHECK(
        (own.name == "own" && own.frame_time(0) == 9ms && !testing::standard_schedules().empty()));
    testing::CheckSettings settings{50, {}};
    settings.substeps = 60;
    settings.schedules = {own, testing::jittered(60, 1ms, 2), testing::random_frames(1ms, 9ms, 2),
                          testing::from_frame(testing::recorded(capture.frames, "stored"), 3),
                          testing::with_hitch(testing::steady(30), 100ms, 200ms, 9)};
    const testing::CheckResult result = testing::check_frame_rates(
        [] { return fixstep::Accumulator(); },
        [](fixstep::Accumulator& game, nanoseconds elapsed, const testing::Record& record) {
            game.advance(elapsed, [&](Substep substep) { record(substep.index); });
        },
        settings);
    const auto& [passed, schedule, substep, message] = result;
    CHECK((passed && schedule.empty() && substep == 0 && !message.empty()));
    CHECK((result.passed && result.schedule.empty() && result.substep == 0));
    CHECK(result.message == message);
}
