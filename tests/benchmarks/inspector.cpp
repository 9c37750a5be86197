// What an inspector adds to a frame, in plain steps of the same world. It needs a display.

#include <chrono>
#include <vector>

#include <benchmark/benchmark.h>

#include <fixstep/sfml/inspector.hpp>

#include "support/timing.hpp"
#include "support/worlds.hpp"

namespace {

void inspector(benchmark::State& state, bool overlay) {
    World world({0, -10});
    world.SetAllowSleeping(false);
    add_stacks(world, 1'000);
    fixstep::Stepper physics(world);
    sf::RenderWindow window(sf::VideoMode({800, 600}), "inspector");
    const fixstep::sfml::Projection view(4, fixstep::sfml::YAxis::up, {0, 500});
    fixstep::InspectorSettings settings;
    settings.overlay = overlay;
    fixstep::sfml::Inspector inspector(settings);

    // Watches run in order, so these two clock the inspector's.
    auto start = std::chrono::steady_clock::now();
    std::chrono::duration<double> watching{};
    const auto first = physics.watch([&] { start = std::chrono::steady_clock::now(); });
    inspector.attach(physics);
    const auto last = physics.watch([&] { watching = std::chrono::steady_clock::now() - start; });

    std::vector<double> substep;
    std::vector<double> frame;
    while (state.KeepRunning()) {
        physics.step(substep_seconds);
        const double step = timed([&] { plain_step(world); });
        substep.push_back(watching.count() / step);
        window.clear();
        frame.push_back(timed([&] { inspector.end_frame(window, view); }) / step);
        window.display();
        state.SetIterationTime(step);
    }
    state.counters["substep"] = median(substep);
    state.counters["end_frame"] = median(frame);
}

/// A usual frame, beside one question about the mouse, which is a round trip to the X server.
void syncing(benchmark::State& state) {
    const sf::RenderWindow window(sf::VideoMode({800, 600}), "sync");
    fixstep::Input input;
    fixstep::sfml::sync(input, window);
    std::vector<double> ratios;
    while (state.KeepRunning()) {
        input.press(sf::Keyboard::Key::Right);
        input.press(sf::Keyboard::Key::Up);
        const double one = timed([&] { benchmark::DoNotOptimize(sf::Mouse::getPosition(window)); });
        const double all = timed([&] { fixstep::sfml::sync(input, window); });
        ratios.push_back(all / one);
        state.SetIterationTime(all);
    }
    state.counters["sync/getPosition"] = median(ratios);
    state.counters["has focus"] = window.hasFocus() ? 1 : 0;
}

/// Every body moves in every substep.
void looking_back(benchmark::State& state) {
    World world({0, -0.1F});
    for (int i = 0; i < 1'000; ++i) {
        add_box(world, {2 * static_cast<float>(i), 0});
    }
    world.SetAllowSleeping(false);
    fixstep::Stepper physics(world);
    fixstep::detail::Outlines outlines;
    while (state.KeepRunning()) {
        physics.step(substep_seconds);
        fixstep::detail::trace(simulation_of(physics)->engine, outlines);
        outlines.finish(substep_seconds);
    }
    state.counters["10 s, MB"] = static_cast<double>(outlines.bytes()) / 1e6;
}

}  // namespace

BENCHMARK_CAPTURE(inspector, no_flags, false)->Iterations(120)->UseManualTime();
BENCHMARK_CAPTURE(inspector, overlay, true)->Iterations(120)->UseManualTime();
BENCHMARK(looking_back)->Iterations(700);
BENCHMARK(syncing)->Iterations(2'000)->UseManualTime()->Unit(benchmark::kMicrosecond);
