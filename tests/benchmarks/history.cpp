// Going back, in plain steps of the same world. Each ratio is the median over the turns.

#include <algorithm>
#include <chrono>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <iterator>
#include <map>
#include <memory>
#include <string>
#include <vector>

#include <benchmark/benchmark.h>

#include "support/timing.hpp"
#include "support/worlds.hpp"

#if FIXSTEP_BOX2D_VERSION != 31

#include <fixstep/history.hpp>
#include <fixstep/keep.hpp>

#include "history/joints.hpp"
#include "history/owners.hpp"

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

/// Its destructor destroys its body, or else the game does.
template <bool Owns>
struct Mortal {
    Mortal(World& its_world, Body its_body) : world(&its_world), body(its_body) {}
    Mortal(const Mortal&) = delete;
    Mortal& operator=(const Mortal&) = delete;
    ~Mortal() {
        if constexpr (Owns) {
            world->DestroyBody(body);
        }
    }

    void keep(fixstep::Keep& keep) {
        keep(thing);
        if constexpr (Owns) {
            keep.owns(handle_of(body));
        }
    }

    Thing thing;
    World* world;
    Body body;
};

/// Each body has a kept object. In each substep, the top of one stack dies and is made anew.
template <bool Owns>
void deaths(benchmark::State& state) {
    World world({0, -10});
    world.SetAllowSleeping(false);
    std::vector<std::shared_ptr<Mortal<Owns>>> things;
    for (Body body : add_stacks(world, static_cast<int>(state.range(0)))) {
        things.push_back(std::make_shared<Mortal<Owns>>(world, body));
    }
    const auto replace_one = [&](fixstep::Substep substep) {
        auto& thing = things[static_cast<std::size_t>(10 * substep.index + 9) % things.size()];
        const b2Vec2 place = thing->body->GetPosition();
        if constexpr (!Owns) {
            world.DestroyBody(thing->body);
        }
        thing = std::make_shared<Mortal<Owns>>(world, add_box(world, place));
    };
    fixstep::Stepper physics(world);
    const fixstep::Checkpoint checkpoint(physics, things);
    fixstep::History past(physics, std::chrono::seconds(10), things);
    past.set_max_bytes(SIZE_MAX);
    physics.run_substeps(1'300, replace_one);  // so that each substep has a late destructor too
    state.counters["10 s, MB"] = static_cast<double>(past.bytes()) / 1e6;

    std::vector<double> ratios;
    while (state.KeepRunning()) {
        plain_step(world);
        const double step = timed([&] { plain_step(world); });
        physics.run_substeps(2, replace_one);
        constexpr int frames = 16;  // some do work for the others
        ratios.push_back(timed([&] { physics.run_substeps(frames, replace_one); }) / frames / step);
        state.SetIterationTime(step);
    }
    state.counters["frame"] = median(ratios);
}

/// Two bodies and a joint.
struct Pair {
    Pair(World& its_world, b2Vec2 place)
        : world(&its_world),
          a(add_box(its_world, place)),
          b(add_box(its_world, {place.x, place.y + 2})) {
        std::vector<Joint> made;
        add_joint(its_world, 5, a, a, b, made);
        joint = made[0];
    }
    Pair(const Pair&) = delete;
    Pair& operator=(const Pair&) = delete;
    ~Pair() {
        destroy_joint(*world, joint);
        world->DestroyBody(a);
        world->DestroyBody(b);
    }

    void keep(fixstep::Keep& keep) const {
        keep.owns(joint);
        keep.owns(handle_of(a));
        keep.owns(handle_of(b));
    }

    World* world;
    Body a;
    Body b;
    Joint joint{};
};

/// In seconds, from the deaths of half of the objects until their destructors have run.
double worst_substep_after_deaths(std::size_t count) {
    World world({0, 0});
    std::vector<std::shared_ptr<Pair>> pairs;
    pairs.reserve(count);
    for (std::size_t i = 0; i < count; ++i) {
        pairs.push_back(std::make_shared<Pair>(world, b2Vec2{3 * static_cast<float>(i), 0}));
    }
    fixstep::Stepper physics(world);
    const fixstep::History past(physics, std::chrono::milliseconds(100), pairs);
    physics.run_substeps(10);
    const std::weak_ptr<Pair> last = pairs.back();
    const auto drop_half = [&](fixstep::Substep) { pairs.resize(count / 2); };
    double worst = 0;
    while (!last.expired()) {
        worst = std::max(worst, timed([&] { physics.run_substeps(1, drop_half); }));
    }
    return worst;
}

void many_deaths_at_once(benchmark::State& state) {
    std::vector<double> few;
    std::vector<double> many;
    while (state.KeepRunning()) {
        few.push_back(worst_substep_after_deaths(1'000));
        many.push_back(worst_substep_after_deaths(10'000));
    }
    state.counters["of 1,000, ms"] = 1e3 * median(few);
    state.counters["of 10,000, ms"] = 1e3 * median(many);
    state.counters["growth"] = median(many) / median(few);
}

void history_sizes(benchmark::internal::Benchmark* run) {
    run->Arg(1'000)->Arg(10'000)->Iterations(40)->UseManualTime()->Unit(benchmark::kMicrosecond);
}

}  // namespace

BENCHMARK_CAPTURE(history, awake, false, false)->Arg(100)->Apply(history_sizes);
BENCHMARK_CAPTURE(history, kept, false, true)->Apply(history_sizes);
BENCHMARK_CAPTURE(history, asleep, true, false)->Apply(history_sizes);
BENCHMARK_TEMPLATE(deaths, false)->Name("history/deaths")->Apply(history_sizes);
BENCHMARK_TEMPLATE(deaths, true)->Name("history/deaths_with_owns")->Apply(history_sizes);
BENCHMARK(many_deaths_at_once)->Name("history/many_deaths_at_once")->Iterations(7);

#endif
