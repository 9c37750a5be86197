#include <fixstep/detail/smoother.hpp>

#include <algorithm>
#include <cmath>

namespace fixstep::detail {
namespace {

// Counts of timestamps. Unsynced frames can pass for a grid by chance, so a fit is trusted early
// only if it is close.
constexpr int early_trust = 16;
constexpr int full_trust = 48;
constexpr int memory = 256;  // more would be slow to follow a wandering refresh
constexpr int error_memory = 64;

// Seconds.
constexpr double close_fit = 0.4e-3;
constexpr double usual_stray = 4e-3;    // a timestamp further off belongs to another grid
constexpr double shortest_miss = 3e-3;  // less late than this is noise even on a fast display
constexpr double negligible = 1e-6;     // the resolution of sf::Clock

constexpr double easing = 1.0 / 16;  // share of its distance to the line that a frame makes up

}  // namespace

double Smoother::smooth(double frame) {
    if (frame <= 0) {
        return 0;
    }
    owed_ += frame;
    double result = owed_;
    if (const double refreshes = fit(frame); refreshes > 0) {
        const double step = refreshes * period_;
        result = step + easing * (owed_ + offset_ - step);
    }
    result = std::max(result, 0.0);
    owed_ -= result;
    return result;
}

double Smoother::fit(double frame) {
    if (points_ == 0) {
        return restart(frame);
    }
    const double noise = std::sqrt(grid_error_);
    const double noise_limit = 5 * noise + negligible;
    const bool trusted = points_ >= (noise < close_fit ? early_trust : full_trust);

    const double late = frame - offset_ - period_;
    const bool is_miss = late > std::max(shortest_miss, std::min(noise_limit, 0.7 * period_));
    const double missed = is_miss ? std::round(late / period_) : 0;
    const double refreshes = 1 + missed;
    const double error = late - missed * period_;

    // Any frames fit a grid that is fine enough. On the real one, most last a single refresh.
    misses_in_a_row_ = missed > 0 ? misses_in_a_row_ + 1 : 0;
    if (misses_in_a_row_ > points_ / 12) {
        return restart(frame);
    }

    // A hitch that ends off the grid moves its phase, and the period still holds. Two in a row
    // are a slower display.
    if (trusted && missed > 0 && std::abs(error) > noise_limit) {
        if (phase_points_ == 1) {
            return restart(frame);
        }
        offset_ = 0;
        phase_points_ = 1;
        return 0;
    }

    // Noise round a grid is predicted better from the line. Unsynced frames wander, and are
    // predicted better from the last timestamp.
    const double raw_error = frame - refreshes * period_;
    const double weight = 1.0 / std::min(points_ - 1, error_memory);
    grid_error_ += weight * (error * error - grid_error_);
    raw_error_ += weight * (raw_error * raw_error - raw_error_);
    const bool wanders =
        points_ >= full_trust && grid_error_ > raw_error_ + negligible * negligible;
    const bool blurred = points_ >= early_trust && noise > period_ / 5;
    const bool strays = std::abs(error) > std::clamp(noise_limit, usual_stray, 1.5 * usual_stray);
    if (wanders || blurred || strays) {
        return restart(frame);
    }

    add_point(error, refreshes);
    return trusted ? refreshes : 0;
}

// Recursive least squares for a line through evenly spaced points.
void Smoother::add_point(double error, double refreshes) {
    points_ = std::min(points_ + 1, memory);
    phase_points_ = std::min(phase_points_ + 1, memory);
    const double n = points_;
    const double phase_gain = std::max((4 * n - 2) / (n * (n + 1)), 1.0 / phase_points_);
    const double period_gain = 6 / (n * (n + 1));
    offset_ = (phase_gain - 1) * error;
    period_ = std::max(period_ + period_gain * error / refreshes, negligible);
}

double Smoother::restart(double frame) {
    period_ = std::max(frame, negligible);
    offset_ = 0;
    points_ = 2;
    phase_points_ = 2;
    misses_in_a_row_ = 0;
    grid_error_ = 0;
    raw_error_ = 0;
    return 0;
}

}  // namespace fixstep::detail
