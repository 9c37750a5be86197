// How much the process grows under a History, at the usual cap. Run each in a process of its own.

#include <algorithm>
#include <chrono>
#include <cstddef>
#include <deque>
#include <memory>
#include <queue>
#include <string>
#include <unordered_map>
#include <utility>
#include <vector>

#include <benchmark/benchmark.h>

#include "support/process_memory.hpp"
#include "support/worlds.hpp"

#if FIXSTEP_BOX2D_VERSION != 31

#include <fixstep/history.hpp>
#include <fixstep/keep.hpp>

namespace {

template <class State>
void grow_with(benchmark::State& bench, int bodies, State state) {
    World world({0, -10});
    world.SetAllowSleeping(false);
    add_stacks(world, bodies);
    fixstep::Stepper physics(world);
    physics.run_substeps(20);
    const double earlier = resident_bytes();
    const fixstep::History past(physics, std::chrono::minutes(1), state);
    while (bench.KeepRunning()) {
        physics.step(substep_seconds);
    }
    bench.counters["grown, MB"] = (resident_bytes() - earlier) / 1e6;
    bench.counters["states"] = static_cast<double>(past.newest() - past.oldest());
}

template <class Value>
struct Holder {
    void keep(fixstep::Keep& keep) { keep(value); }
    Value value;
};

template <class Value>
auto holders(std::size_t count, const Value& value) {
    std::vector<std::shared_ptr<Holder<Value>>> all(count);
    std::generate(all.begin(), all.end(),
                  [&] { return std::make_shared<Holder<Value>>(Holder<Value>{value}); });
    return all;
}

void memory_cap(benchmark::State& state) {
    grow_with(state, static_cast<int>(state.range(0)), 0);
}

void memory_of_a_plain_struct(benchmark::State& state) {
    struct Level {
        std::vector<char> tiles = std::vector<char>(1'000'000);
    };
    grow_with(state, 1, Level());
}

void memory_of_deques(benchmark::State& state) {
    grow_with(state, 1, holders(10'000, std::deque<int>{1, 2, 3}));
}

void memory_of_queues(benchmark::State& state) {
    grow_with(state, 1, holders(10'000, std::queue<int>()));
}

void memory_of_an_emptied_map(benchmark::State& state) {
    std::unordered_map<int, int> map;
    for (int i = 0; i < 100'000; ++i) {
        map[i] = i;
    }
    map.clear();
    grow_with(state, 1, std::move(map));
}

void memory_of_short_vectors(benchmark::State& state) {
    grow_with(state, 2'000, holders(2'000, std::vector<int>{1, 2, 3}));
}

void memory_of_short_strings(benchmark::State& state) {
    const auto count = static_cast<std::size_t>(state.range(0));
    grow_with(state, static_cast<int>(count), holders(count, std::string(40, 'a')));
}

}  // namespace

BENCHMARK(memory_of_a_plain_struct)->Iterations(700);
BENCHMARK(memory_of_deques)->Iterations(200);
BENCHMARK(memory_of_queues)->Iterations(200);
BENCHMARK(memory_of_an_emptied_map)->Iterations(700);
BENCHMARK(memory_of_short_vectors)->Iterations(1'200);
BENCHMARK(memory_of_short_strings)->Arg(1'800)->Arg(2'000)->Iterations(1'200);
BENCHMARK(memory_cap)->Arg(1'000)->Arg(3'000)->Arg(10'000)->Iterations(3'600);

#endif
