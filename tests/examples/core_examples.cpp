// Code that the manual quotes, for the parts that need no Box2D.

#include <array>
#include <cstdlib>
#include <iostream>

#include <fixstep/accumulator.hpp>
#include <fixstep/interpolated.hpp>
#include <fixstep/program_options.hpp>
#include <fixstep/slicer.hpp>
#include <fixstep/time_factor.hpp>

#include "support/catch.hpp"

namespace {

/// Stands in for a physics engine.
struct Engine {
    float x = 0;
    void step(float dt) { x += 6 * dt; }
    [[nodiscard]] fixstep::Pose player_pose() const { return {{x, 0}, 0}; }
};

fixstep::Settings with_no_parser(int argc, const char* const* argv) {
    try {
        return fixstep::program_options::parse(argc, argv);
    } catch (const boost::program_options::error& error) {
        std::cerr << "game: " << error.what() << '\n';
        std::exit(2);
    }
}

}  // namespace

TEST_CASE("the manual's Accumulator drives another engine") {
    Engine engine;
    const auto elapsed = 25ms;

    fixstep::Accumulator accumulator;
    fixstep::Interpolated<fixstep::Pose> player(engine.player_pose());

    // Each frame:
    accumulator.advance(elapsed, [&](fixstep::Substep s) {
        engine.step(s.dt);
        player.set(engine.player_pose());
    });
    const fixstep::Pose drawn = player.at(accumulator.alpha());

    CHECK(drawn.position.x == Approx(0.05));
}

TEST_CASE("the manual's slicer stops at a wall, and its time factor scales a speed") {
    const auto elapsed = 99ms;
    float x = 0;
    const auto move = [&](float dt) { x += 10 * dt; };
    const auto hits_something = [&] { return x > 0.5F; };

    fixstep::Slicer slicer;

    // Each frame:
    const fixstep::SlicedFrame frame = slicer.advance(elapsed, [&](float dt) {
        move(dt);
        return hits_something() ? fixstep::Flow::stop : fixstep::Flow::proceed;
    });

    CHECK(frame.tests == 2);
    double angle = 0;

    fixstep::TimeFactor factor;

    // Each frame:
    angle += 5 * factor.update(elapsed);

    CHECK(angle == Approx(10));
}

TEST_CASE("the manual's flags reach the settings") {
    const std::array<const char*, 2> words{"game", "--substep-hz=120"};
    const int argc = 2;
    const char* const* argv = words.data();
    CHECK(with_no_parser(argc, argv).substep_hz == 120);

    namespace po = boost::program_options;
    po::options_description options;

    fixstep::Settings settings;
    options.add(fixstep::program_options::describe(settings));

    po::variables_map values;
    po::store(po::parse_command_line(argc, argv, options), values);
    po::notify(values);  // fills in `settings`

    CHECK(settings.substep_hz == 120);
}
