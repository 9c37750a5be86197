// Simulated and seeded, so the figures are the same on any machine. Each is the worst of the
// starting phases.

#include "support/pacing.hpp"

#include <algorithm>
#include <string>

#include <benchmark/benchmark.h>

namespace {

void pacing(benchmark::State& state, const Display& display, double noise) {
    const auto keep_worst = [&](const std::string& name, double value) {
        state.counters[name] = std::max(state.counters[name].value, value);
    };
    while (state.KeepRunning()) {
        int seed = 0;
        for (const double phase : starting_phases()) {
            const Pacing plain = simulate_pacing(false, display, phase, ++seed, noise);
            const Pacing smooth = simulate_pacing(true, display, phase, seed, noise);
            keep_worst("plain_judder", plain.judder());
            keep_worst("plain_uneven", plain.uneven);
            keep_worst("judder", smooth.judder());
            keep_worst("settled", smooth.judder(1000));
            keep_worst("uneven", smooth.uneven);
            keep_worst("drift", smooth.drift);
        }
    }
}

}  // namespace

BENCHMARK_CAPTURE(pacing, 59_94_hz, synced(59.94), 0.2e-3)->Iterations(1);
BENCHMARK_CAPTURE(pacing, 60_hz, synced(60), 0.2e-3)->Iterations(1);
BENCHMARK_CAPTURE(pacing, 75_hz, synced(75), 0.2e-3)->Iterations(1);
BENCHMARK_CAPTURE(pacing, 120_hz, synced(120), 0.2e-3)->Iterations(1);
BENCHMARK_CAPTURE(pacing, 144_hz, synced(144), 0.2e-3)->Iterations(1);
BENCHMARK_CAPTURE(pacing, 60_hz_missed, synced(60, 0.01), 0.2e-3)->Iterations(1);
BENCHMARK_CAPTURE(pacing, 144_hz_missed, synced(144, 0.01), 0.2e-3)->Iterations(1);
BENCHMARK_CAPTURE(pacing, 144_hz_noisy, synced(144), 1e-3)->Iterations(1);
BENCHMARK_CAPTURE(pacing, unsynced, unsynced(8e-3, 25e-3), 0.2e-3)->Iterations(1);
