#pragma once

// Simulated displays, for the smoothing tests and for the figures in docs/performance.md.

#include <algorithm>
#include <chrono>
#include <cmath>
#include <cstddef>
#include <functional>
#include <vector>

#include <fixstep/accumulator.hpp>

#include "support/random.hpp"

/// The true length of a frame, in seconds.
using Display = std::function<double(int frame, Random&)>;

inline Display synced(double hz, double share_missed = 0) {
    return [=](int, Random& random) { return (random.chance(share_missed) ? 2 : 1) / hz; };
}

/// A game that limits itself to `fps`, and then waits for the display's next refresh.
inline Display capped(double fps, double hz) {
    const auto refresh_of = [=](int frame) {
        return std::ceil(frame * std::max(hz / fps, 1.0) - 1e-9);
    };
    return [=](int frame, Random&) { return (refresh_of(frame + 1) - refresh_of(frame)) / hz; };
}

inline Display unsynced(double shortest, double longest) {
    return [=](int, Random& random) { return random.real(shortest, longest); };
}

struct Pacing {
    std::vector<double> errors;  ///< Of each frame: the drawn time's advance less the true one, ms.
    double drift = 0;            ///< The drawn time's largest distance from the clock, ms.
    int uneven = 0;              ///< Frames with other than one substep.

    /// The root mean square of the errors.
    [[nodiscard]] double judder(std::size_t from = 0) const {
        double sum = 0;
        for (std::size_t i = from; i < errors.size(); ++i) {
            sum += errors[i] * errors[i];
        }
        return std::sqrt(sum / static_cast<double>(errors.size() - from));
    }
};

/// 60 Hz substeps, starting `phase` seconds into one, with Gaussian noise on each timestamp.
inline Pacing simulate_pacing(bool smoothing, const Display& display, double phase, int seed,
                              double noise = 0.2e-3, int frames = 100'000) {
    fixstep::Settings settings;
    settings.smoothing = false;
    fixstep::Accumulator accumulator(settings);
    const auto advance = [&](double elapsed) {
        return accumulator.advance(elapsed, [](fixstep::Substep) {}).substeps;
    };
    const auto drawn_time = [&] {
        const fixstep::Totals totals = accumulator.totals();
        return (static_cast<double>(totals.substeps) + accumulator.alpha()) / 60 +
               std::chrono::duration<double>(totals.dropped).count();
    };
    advance(phase);
    settings.smoothing = smoothing;
    accumulator.set_settings(settings);

    Random random(seed);
    Pacing pacing;
    double true_time = 0;
    double stamp = 0;
    for (int frame = 0; frame < frames; ++frame) {
        const double length = display(frame, random);
        true_time += length;
        const double new_stamp = std::max(true_time + random.gaussian(noise), stamp);
        const double drawn_before = drawn_time();
        pacing.uneven += advance(new_stamp - stamp) == 1 ? 0 : 1;
        stamp = new_stamp;
        pacing.errors.push_back(1000 * (drawn_time() - drawn_before - length));
        pacing.drift = std::max(pacing.drift, 1000 * std::abs(drawn_time() - phase - stamp));
    }
    return pacing;
}

/// All through a substep, and closely round its boundary.
inline std::vector<double> starting_phases() {
    std::vector<double> phases;
    phases.reserve(16);
    for (int i = 0; i < 8; ++i) {
        phases.push_back(i / 8.0 / 60);
    }
    for (const double offset : {-0.6, -0.5, -0.3, -0.01, 0.01, 0.3, 0.5, 0.6}) {
        phases.push_back(1.0 / 60 + offset / 1000);
    }
    return phases;
}
