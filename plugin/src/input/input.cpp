#include <fixstep/input.hpp>

#include <chrono>
#include <cmath>
#include <memory>
#include <utility>

#include <fixstep/detail/is_finite.hpp>
#include <fixstep/detail/seconds.hpp>
#include <fixstep/input/detail/kept_input.hpp>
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
    seen_.reserve();
}

void Input::add_to_axis(Id axis, float amount) {
    if (detail::is_finite(amount) && amount != 0) {
        live_.queue.add({Event::Kind::scroll, axis, amount, live_.pointer.newest()});
    }
}

std::shared_ptr<const detail::KeptInput> Input::kept() {
    return std::make_shared<const detail::KeptInput>(live_, hooks_, seen_);
}

bool Input::next(const detail::Progress& progress, std::chrono::nanoseconds waiting,
                 Settings& settings) {
    live_.was_reset = false;
    if (progress.repeats(std::exchange(last_, progress))) {
        return false;
    }
    if (progress.repeats(hooks_.last_substep)) {  // the game has assigned to this input meanwhile
        hooks_.last_substep = progress;
        seen_ = hooks_.last_input;
        return false;
    }

    const double running_hz = progress.in_substep ? progress.substep_hz : settings.substep_hz;
    const double dt = 1 / running_hz;
    const double seconds = detail::to_seconds(waiting);
    live_.begin_substep({dt, seconds, time_to_run(seconds, dt, progress.substeps_left, settings)});
    const auto again = hooks_.again.lock();
    seen_ = again ? *again : live_.share;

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
    if (player || !hooks_.writers.empty()) {
        hooks_.last_substep = progress;
        hooks_.last_input = seen_;
    }
    return player != nullptr;
}

}  // namespace fixstep
