// The real rate and processor use of two frame limiters, on an empty frame.

#include <chrono>
#include <ctime>

#include <benchmark/benchmark.h>
#include <SFML/Window/Window.hpp>

#include <fixstep/frame_limiter.hpp>

namespace {

template <class EndFrame>
void measure(benchmark::State& state, EndFrame end_frame) {
    const auto fps = static_cast<double>(state.range(0));
    const auto frames = 10 * state.range(0);
    while (state.KeepRunning()) {
        end_frame();
        end_frame();
        const auto start = std::chrono::steady_clock::now();
        const std::clock_t processor_start = std::clock();
        for (auto frame = frames; frame > 0; --frame) {
            end_frame();
        }
        const double busy = static_cast<double>(std::clock() - processor_start) / CLOCKS_PER_SEC;
        const std::chrono::duration<double> spent = std::chrono::steady_clock::now() - start;
        state.counters["error_%"] = 100 * (static_cast<double>(frames) / spent.count() / fps - 1);
        state.counters["core_%"] = 100 * busy / spent.count();
    }
}

void limiter_fixstep(benchmark::State& state) {
    fixstep::FrameLimiter limiter(static_cast<double>(state.range(0)));
    measure(state, [&] { limiter.wait(); });
}

// The window is never opened, so display() runs only the limiter. SFML still wants a display.
void limiter_sfml(benchmark::State& state) {
    sf::Window window;
    window.setFramerateLimit(static_cast<unsigned>(state.range(0)));
    measure(state, [&] { window.display(); });
}

void usual_rates(benchmark::internal::Benchmark* run) {
    run->Arg(30)->Arg(60)->Arg(144)->Arg(240)->Iterations(1)->Unit(benchmark::kSecond);
}

}  // namespace

BENCHMARK(limiter_fixstep)->Apply(usual_rates);
BENCHMARK(limiter_sfml)->Apply(usual_rates);
