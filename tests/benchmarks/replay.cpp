// A replay of ten hours beside one of one hour, to show that time and memory are linear.

#include <chrono>
#include <filesystem>
#include <string>

#include <malloc.h>

#include <benchmark/benchmark.h>

#include <fixstep/accumulator.hpp>
#include <fixstep/replay.hpp>

#include "support/files.hpp"
#include "support/random.hpp"
#include "support/timing.hpp"
#include "support/worlds.hpp"

#if FIXSTEP_BOX2D_VERSION != 31
#include <fixstep/history.hpp>
#endif

namespace {

struct Cost {
    double file_megabytes;
    double memory_megabytes;  // it has no peak above this, since nothing large is copied to grow
    double seconds;           // to read it and to play it, with no game
};

double megabytes_in_use() {
    const auto heap = mallinfo2();
    return static_cast<double>(heap.uordblks + heap.hblkhd) / 1e6;
}

/// Eight changes of a key each second and, if asked, a mouse that never rests.
Cost cost_of(int hours, bool with_mouse) {
    const Scratch scratch;
    const std::string path = scratch.path("a.replay");
    const int substeps = hours * 216'000;
    fixstep::Input input;
    fixstep::Accumulator time;
    Random random(1);
    fixstep::ReplayWriter writer(path, input, "", [] { return 0U; });
    time.run_substeps(substeps, [&](fixstep::Substep) {
        const fixstep::detail::InputId key(fixstep::detail::Device::key,
                                           71 + static_cast<int>(random.below(4)));
        if (random.chance(8.0 / 60)) {
            input.down(key) ? input.release(key) : input.press(key);
        }
        if (with_mouse) {
            input.move_pointer({random.single(-20, 20), random.single(-20, 20)});
        }
        input.next(time);
    });
    writer.finish();

    const double memory_at_start = megabytes_in_use();
    const auto start = std::chrono::steady_clock::now();
    const fixstep::Replay replay(path, input, time, [] { return 0U; });
    time.run_substeps(substeps, [&](fixstep::Substep) { input.next(time); });
    const std::chrono::duration<double> spent = std::chrono::steady_clock::now() - start;
    return {static_cast<double>(std::filesystem::file_size(path)) / 1e6,
            megabytes_in_use() - memory_at_start, spent.count()};
}

void replay(benchmark::State& state, bool with_mouse) {
    while (state.KeepRunning()) {
        const Cost one = cost_of(1, with_mouse);
        const Cost ten = cost_of(10, with_mouse);
        state.counters["file MB"] = ten.file_megabytes;
        state.counters["memory MB"] = ten.memory_megabytes;
        state.counters["memory ten/one"] = ten.memory_megabytes / one.memory_megabytes;
        state.counters["seconds"] = ten.seconds;
        state.counters["time ten/one"] = ten.seconds / one.seconds;
    }
}

#if FIXSTEP_BOX2D_VERSION != 31

struct Costs {
    Cost to_write;  // its memory is measured at the end
    Cost to_read;
};

/// A mouse that never rests, and a rollback of 8 in each frame or a rewind in every ten seconds.
Costs costs_of_going_back(int minutes, bool with_rollbacks) {
    const Scratch scratch;
    const std::string path = scratch.path("a.replay");
    Costs costs{};
    double memory_at_start = megabytes_in_use();
    MovingCrate crate;
    fixstep::Input input;
    fixstep::ReplayWriter writer(path, input, "", [&] { return fixstep::checksum(crate.world); });
    fixstep::History history(crate.physics, 1.0, input);
    const fixstep::Checkpoint first(crate.physics, input);
    const auto before = [&](fixstep::Substep) { input.next(crate.physics); };
    crate.physics.run_substeps(8, before);
    Random random(1);
    costs.to_write.seconds = timed([&] {
        for (int frame = 1; frame <= minutes * 3600; ++frame) {
            frame % 16 < 8 ? input.press(0) : input.release(0);
            input.move_pointer({random.single(-20, 20), random.single(-20, 20)});
            crate.physics.step(substep_seconds, before);
            if (with_rollbacks) {
                history.rerun_from(history.newest() - 8, before);
            } else if (frame % 600 == 0) {
                history.go_to(history.oldest());
            }
        }
    });
    costs.to_write.memory_megabytes = megabytes_in_use() - memory_at_start;
    writer.finish();
    costs.to_write.file_megabytes = static_cast<double>(std::filesystem::file_size(path)) / 1e6;

    memory_at_start = megabytes_in_use();
    costs.to_read.seconds = timed([&] {
        fixstep::Input played;
        fixstep::Accumulator time;
        const fixstep::Replay replay(path, played, time, [] { return 0U; });
        time.run_substeps(static_cast<int>(replay.substeps()),
                          [&](fixstep::Substep) { played.next(time); });
        costs.to_read.memory_megabytes = megabytes_in_use() - memory_at_start;
    });
    return costs;
}

void replay_going_back(benchmark::State& state, bool with_rollbacks) {
    while (state.KeepRunning()) {
        const Costs tenth = costs_of_going_back(6, with_rollbacks);
        const Costs hour = costs_of_going_back(60, with_rollbacks);
        state.counters["file MB"] = hour.to_write.file_megabytes;
        state.counters["file 60/6"] = hour.to_write.file_megabytes / tenth.to_write.file_megabytes;
        const auto report = [&](const std::string& name, const Cost& longer, const Cost& shorter) {
            state.counters[name + " MB"] = longer.memory_megabytes;
            state.counters[name + " MB 60/6"] = longer.memory_megabytes / shorter.memory_megabytes;
            state.counters[name + " time 60/6"] = longer.seconds / shorter.seconds;
        };
        report("write", hour.to_write, tenth.to_write);
        report("read", hour.to_read, tenth.to_read);
    }
}

BENCHMARK_CAPTURE(replay_going_back, rewinds, false)->Iterations(1);
BENCHMARK_CAPTURE(replay_going_back, rollbacks, true)->Iterations(1);

#endif

}  // namespace

BENCHMARK_CAPTURE(replay, keys, false)->Iterations(1);
BENCHMARK_CAPTURE(replay, keys_and_mouse, true)->Iterations(1);
