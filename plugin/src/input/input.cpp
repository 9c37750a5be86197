#include <fixstep/input.hpp>

#include <chrono>
#include <cmath>
#include <optional>
#include <utility>

#include <fixstep/detail/is_finite.hpp>
#include <fixstep/detail/seconds.hpp>
#include <fixstep/input/detail/place.hpp>
#include <fixstep/pose.hpp>
#include <fixstep/settings.hpp>
#include <fixstep/stepping/detail/progress.hpp>

namespace fixstep {
namespace {

/// The waiting time, without what the cap will drop.
double time_to_run(double waiting, double dt, int substeps_left, const Settings& settings) {
    const double most = substeps_left * dt + detail::to_seconds(settings.max_backlog);
    return std::floor(waiting / dt + 1e-4) * dt > most + 1e-4 * dt ? most : waiting;
}

}  // namespace

Input::Input() {
    axes_.entries.reserve(32);
    live_.reserve();
    seen_.reserve();
}

void Input::add_to_axis(Id axis, float amount) {
    if (detail::is_finite(amount) && amount != 0) {
        queue_.add({Event::Kind::scroll, axis, amount, pointer_.newest()});
    }
}

void Input::move_pointer(Vec2 point, std::optional<detail::Pixel> pixel) {
    if (!detail::is_finite(point.x) || !detail::is_finite(point.y)) {
        return;
    }
    const bool is_first = !pointer_.is_known();
    pointer_.move(point, pixel);
    if (is_first) {
        queue_.place_all(pointer_.newest());
    }
}

void Input::discard_waiting() {
    queue_.discard(live_);
    pointer_.skip();
}

void Input::reset() {
    queue_.clear();
    axes_.entries.clear();
    pointer_.forget();
    live_.buttons.entries.clear();
    was_reset_ = true;
}

bool Input::next(const detail::Progress& progress, std::chrono::nanoseconds waiting,
                 Settings& settings) {
    was_reset_ = false;
    const detail::Progress last = std::exchange(last_, progress);
    if (last.in_substep && progress.finished == last.finished && progress.failed > last.failed) {
        return false;  // the same substep again
    }

    live_.begin_substep();
    for (auto& axis : live_.axes.entries) {
        axis.value = 0;
    }
    for (const auto& axis : axes_.entries) {
        live_.axes[axis.id].value = axis.value;
    }
    const double running_hz = progress.in_substep ? progress.substep_hz : settings.substep_hz;
    const double dt = 1 / running_hz;
    const double seconds = detail::to_seconds(waiting);
    pointer_.give_to(live_,
                     {dt, seconds, time_to_run(seconds, dt, progress.substeps_left, settings)},
                     queue_.give_to(live_));
    seen_ = live_;

    const auto player = hooks_.player.lock();
    if (player) {
        player->on_substep(seen_, settings, progress);
    }
    for (const auto& hook : hooks_.writers) {
        if (const auto writer = hook.lock()) {
            Settings running = settings;
            running.substep_hz = running_hz;  // a new rate counts from the next substep
            writer->on_substep(seen_, running, progress);
        }
    }
    return player != nullptr;
}

}  // namespace fixstep
