#pragma once

#include <cmath>
#include <cstddef>
#include <cstdint>
#include <random>

/// Seeded, and the same with every compiler, which the standard distributions are not.
class Random {
public:
    explicit Random(int seed) : engine_(static_cast<std::uint64_t>(seed)) {}

    double real(double low, double high) {
        return low + (high - low) * static_cast<double>(engine_() >> 11U) * 0x1p-53;
    }

    float single(double low, double high) { return static_cast<float>(real(low, high)); }
    std::size_t below(std::size_t count) { return static_cast<std::size_t>(engine_() % count); }
    bool chance(double share) { return real(0, 1) < share; }

    double gaussian(double deviation) {
        const double radius = std::sqrt(-2 * std::log(1 - real(0, 1)));
        return deviation * radius * std::cos(real(0, 6.283185307179586));
    }

    /// Seconds: mostly an ordinary frame, often a very short one, now and then a hitch.
    double frame_time() {
        return chance(0.02) ? real(0.1, 2) : chance(0.4) ? real(0, 0.006) : real(0.006, 0.06);
    }

private:
    std::mt19937_64 engine_;
};
