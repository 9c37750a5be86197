#include <fixstep/detail/loop/smoother.hpp>

#include <algorithm>
#include <array>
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
constexpr double usual_stray = 4e-3;      // a timestamp further off belongs to another grid
constexpr double shortest_miss = 3e-3;    // less late than this is noise even on a fast display
constexpr double shortest_jump = 1.5e-3;  // about half a refresh at 360 Hz
constexpr double negligible = 1e-6;       // the resolution of sf::Clock

constexpr double easing = 1.0 / 16;  // share of its distance to the line that a frame makes up

}  // namespace

void TwoLevels::add(double value) {
    values_[next_] = static_cast<float>(value);
    next_ = (next_ + 1) % static_cast<unsigned>(values_.size());
}

// Split at the middle, Gaussian noise has a sharpness of about 2.7.
bool TwoLevels::found(double sharpness) const {
    const auto [lowest, highest] = std::minmax_element(values_.begin(), values_.end());
    const float middle = (*lowest + *highest) / 2;
    std::array<double, 2> counts{};
    std::array<double, 2> sums{};
    double squares = 0;
    for (const double value : values_) {
        counts[value > middle ? 1 : 0] += 1;
        sums[value > middle ? 1 : 0] += value;
        squares += value * value;
    }
    if (std::min(counts[0], counts[1]) < 3) {
        return false;  // one or two may be chance
    }
    const double gap = sums[1] / counts[1] - sums[0] / counts[0];
    const double spread = squares - sums[0] * sums[0] / counts[0] - sums[1] * sums[1] / counts[1];
    return gap > shortest_jump &&
           gap > sharpness * std::sqrt(std::max(spread, 0.0) / (counts[0] + counts[1]));
}

double Smoother::lag_after(double frame, double substep) {
    if (frame <= 0) {
        return owed_;
    }
    owed_ += frame;
    double result = owed_;
    const double refreshes = fit(frame);
    noise_.add(frame, substep, refreshes > 0);
    if (refreshes > 0 && is_active()) {
        const double step = refreshes * period_;
        result = step + easing * (owed_ + offset_ - step);
    }
    owed_ -= std::max(result, 0.0);
    return owed_;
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

    // A hitch that ends off the grid moves its phase, and the period still holds. So does a capped
    // game's odd frame, a refresh longer or shorter than the rest. Two in a row are another
    // display.
    const bool jumped = std::abs(error) > std::max(1.3 * noise_limit, shortest_jump);
    if (trusted && (missed > 0 ? std::abs(error) > noise_limit : jumped)) {
        if (phase_points_ == 1) {
            return restart(frame);
        }
        offset_ = 0;
        phase_points_ = 1;
        return 0;
    }

    // Noise around a grid is predicted better from the line. Unsynced frames wander, and are
    // predicted better from the last timestamp.
    const double raw_error = frame - refreshes * period_;
    const double weight = 1.0 / std::min(points_ - 1, error_memory);
    grid_error_ += weight * (error * error - grid_error_);
    raw_error_ += weight * (raw_error * raw_error - raw_error_);
    const bool wanders =
        points_ >= full_trust && grid_error_ > raw_error_ + negligible * negligible;
    const bool blurred = points_ >= early_trust && noise > period_ / 5;
    const bool strays = std::abs(error) > std::clamp(noise_limit, usual_stray, 1.5 * usual_stray);

    // A cap that doesn't divide the refresh rate gives frames of two lengths. They look like large
    // noise around the cap's grid, but the display really shows them so.
    lengths_.add(raw_error);
    errors_.add(error);
    const double sharpness =
        points_ < 2 * full_trust ? 5 : 6.5;  // later, chance has many more tries
    const bool capped = points_ >= full_trust && noise >= close_fit &&
                        (lengths_.found(sharpness) || errors_.found(sharpness));
    if (wanders || blurred || strays || capped) {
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
