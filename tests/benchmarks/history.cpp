// Going back, in plain steps of the same world. Each ratio is the median over the turns.

#include <algorithm>
#include <chrono>
#include <cstdint>
#include <functional>
#include <iterator>
#include <map>
#include <memory>
#include <string>
#include <vector>

#include <benchmark/benchmark.h>

#include "support/process_memory.hpp"
#include "support/timing.hpp"
#include "support/worlds.hpp"

#if FIXSTEP_BOX2D_VERSION != 31

#include <fixstep/history.hpp>
#include <fixstep/keep.hpp>

namespace {

struct Thing {
    void keep(fixstep::Keep& keep) { keep(health, age, kind); }

    float health = 1;
    double age = 0;
    int kind = 0;
};

/// If it `keeps`, each body has an object that goes back with it.
void history(benchmark::State& state, bool sleepy, bool keeps) {
    World world({0, -10});
    int count = 0;
    for (Body body : add_stacks(world, static_cast<int>(state.range(0)))) {
        body->SetSleepingAllowed(sleepy && count++ / 10 % 20 != 0);
    }
    fixstep::Stepper physics(world);
    physics.run_substeps(sleepy ? 240 : 20);
    std::vector<std::shared_ptr<Thing>> things;
    std::function<void(fixstep::Keep&)> kept;
    if (keeps) {
        std::generate_n(std::back_inserter(things), state.range(0),
                        [] { return std::make_shared<Thing>(); });
        kept = [&](fixstep::Keep& keep) { keep(things); };
    }
    fixstep::Checkpoint checkpoint(physics, kept);
    fixstep::History past(physics, std::chrono::seconds(10), kept);
    past.set_max_bytes(SIZE_MAX);
    for (int i = 0; i < 600; ++i) {
        physics.step(substep_seconds);
    }
    state.counters["10 s, MB"] = static_cast<double>(past.bytes()) / 1e6;

    std::map<std::string, std::vector<double>> ratios;
    while (state.KeepRunning()) {
        plain_step(world);  // untimed, to warm the world's own data
        const double step = timed([&] { plain_step(world); });
        const auto measure = [&](const char* name, auto work) {
            ratios[name].push_back(timed(work) / step);
        };
        measure("save", [&] { checkpoint.save(physics); });
        measure("restore", [&] { checkpoint.restore(physics); });
        physics.run_substeps(8);
        measure("frame", [&] { physics.step(substep_seconds); });
        measure("rollback of 8", [&] { past.rerun_from(past.newest() - 8, nothing); });
        state.SetIterationTime(step);
    }
    for (const auto& [name, values] : ratios) {
        state.counters[name] = median(values);
    }
}

/// How much the process grows in a minute, at the usual cap. Run each size in a process of its own.
void memory_cap(benchmark::State& state) {
    World world({0, -10});
    world.SetAllowSleeping(false);
    add_stacks(world, static_cast<int>(state.range(0)));
    fixstep::Stepper physics(world);
    physics.run_substeps(20);
    const double earlier = resident_bytes();
    const fixstep::History past(physics, std::chrono::minutes(1));
    while (state.KeepRunning()) {
        physics.step(substep_seconds);
    }
    state.counters["grown, MB"] = (resident_bytes() - earlier) / 1e6;
}

void history_sizes(benchmark::internal::Benchmark* run) {
    run->Arg(1'000)->Arg(10'000)->Iterations(40)->UseManualTime()->Unit(benchmark::kMicrosecond);
}

}  // namespace

BENCHMARK_CAPTURE(history, awake, false, false)->Arg(100)->Apply(history_sizes);
BENCHMARK_CAPTURE(history, kept, false, true)->Apply(history_sizes);
BENCHMARK_CAPTURE(history, asleep, true, false)->Apply(history_sizes);
BENCHMARK(memory_cap)->Arg(1'000)->Arg(3'000)->Arg(10'000)->Iterations(3'600);

#endif
