#include "replay_player.hpp"

#include <algorithm>
#include <cstdint>
#include <utility>

#include <fixstep/input/detail/happening.hpp>
#include <fixstep/input/detail/input_id.hpp>
#include <fixstep/input/detail/input_state.hpp>
#include <fixstep/settings.hpp>
#include <fixstep/settings/detail/take_physics.hpp>
#include <fixstep/stepping/detail/progress.hpp>

#include "change.hpp"

namespace fixstep::detail {

void ReplayPlayer::on_substep(InputState& state, Settings& settings, const Progress& progress) {
    if (played < file->substeps) {
        compare_restores(progress);
        compare();
    }
    next_input();
    state = input_.state;

    // Box2D reads the iterations after `before`, but this substep's length is fixed already.
    take_physics(settings, settings_at(played));
    settings.substep_hz = settings_at(++played).substep_hz;
}

void ReplayPlayer::compare_restores(const Progress& progress) {
    const std::uint64_t count = progress.restores_in_frames + progress.restores_in_substeps;
    const bool went_back = std::exchange(restores_, count) < count && played > 0;
    if (!first_bad &&
        went_back != std::binary_search(file->restores.begin(), file->restores.end(), played)) {
        first_bad = played;
        differs_by_restore = true;
    }
}

void ReplayPlayer::compare() {
    if (!checksum_ || first_bad) {
        return;
    }
    hash_.add(checksum_());
    for (; !first_bad && check_ < file->checks.size() && file->checks[check_].substep == played;
         ++check_) {
        if (file->checks[check_].hash == hash_.value()) {
            last_good = played;
        } else {
            first_bad = played;
        }
    }
}

void ReplayPlayer::next_input() {
    input_.begin_substep();
    for (; change_ < file->changes.size() && file->changes[change_].substep == played; ++change_) {
        const Change& change = file->changes[change_];
        if (file->format == 1 && change.verb == Verb::release) {
            input_.apply({Verb::forget, change.id});  // there, a button's last line wins
        }
        input_.apply(change);
    }
    if (file->format == 1) {
        turn_wheels_into_events();
    }
}

void ReplayPlayer::turn_wheels_into_events() {
    for (InputState::Axis& axis : input_.state.axes.entries) {
        if (axis.id.device == Device::wheel && axis.value != 0) {
            input_.state.add(input_.event(Happening::Kind::scroll, axis.id, axis.value));
            axis.added = 0;
        }
    }
}

const Settings& ReplayPlayer::settings_at(std::uint64_t substep) {
    while (settings_ + 1 < file->settings.size() &&
           file->settings[settings_ + 1].substep <= substep) {
        ++settings_;
    }
    return file->settings[settings_].settings;
}

}  // namespace fixstep::detail
