#include "replay_player.hpp"

#include <algorithm>
#include <cstdint>
#include <memory>
#include <optional>
#include <utility>

#include <fixstep/input/detail/happening.hpp>
#include <fixstep/input/detail/input_hooks.hpp>
#include <fixstep/input/detail/input_id.hpp>
#include <fixstep/input/detail/input_state.hpp>
#include <fixstep/settings.hpp>
#include <fixstep/settings/detail/take_physics.hpp>
#include <fixstep/stepping/detail/loop.hpp>

#include "change.hpp"

namespace fixstep::detail {

void ReplayPlayer::prepare_substep(Loop& loop) {
    if (!loop.is_retry()) {
        Settings settings = loop.time.settings();
        settings.substep_hz = settings_at(at_.played).substep_hz;
        loop.time.set_settings(settings);
    }
}

void ReplayPlayer::on_input(InputState& state, Settings& settings, bool /*is_rerun*/) {
    if (at_.played < file->substeps) {
        const auto checksum =
            checksum_ && !at_.first_bad ? std::optional(checksum_()) : std::nullopt;
        compare_restores();
        if (checksum) {
            compare(*checksum);
        }
    }
    next_input();
    state = at_.input.state;

    // Box2D reads the iterations after `before`, but this substep's length is fixed already.
    take_physics(settings, settings_at(at_.played++));
}

std::shared_ptr<const InputHook::Bookmark> ReplayPlayer::bookmark() {
    return std::make_shared<const Position>(at_);
}

void ReplayPlayer::go_to(const std::shared_ptr<const Bookmark>& bookmark, const Loop& /*loop*/) {
    at_ = bookmark != nullptr ? static_cast<const Position&>(*bookmark) : Position();
}

void ReplayPlayer::compare_restores() {
    const bool went_back = std::exchange(at_.went_back, false) && at_.played > 0;
    if (!at_.first_bad &&
        went_back != std::binary_search(file->restores.begin(), file->restores.end(), at_.played)) {
        at_.first_bad = at_.played;
        at_.differs_by_restore = true;
    }
}

void ReplayPlayer::compare(std::uint64_t checksum) {
    at_.hash.add(checksum);
    for (; !at_.first_bad && at_.check < file->checks.size() &&
           file->checks[at_.check].substep == at_.played;
         ++at_.check) {
        if (file->checks[at_.check].hash == at_.hash.value()) {
            at_.last_good = at_.played;
        } else {
            at_.first_bad = at_.played;
        }
    }
}

void ReplayPlayer::next_input() {
    at_.input.begin_substep();
    for (; at_.change < file->changes.size() && file->changes[at_.change].substep == at_.played;
         ++at_.change) {
        const Change& change = file->changes[at_.change];
        if (file->format == 1 && change.verb == Verb::release) {
            at_.input.apply({Verb::forget, change.id});  // there, a button's last line wins
        }
        at_.input.apply(change);
    }
    if (file->format == 1) {
        turn_wheels_into_events();
    }
}

void ReplayPlayer::turn_wheels_into_events() {
    for (InputState::Axis& axis : at_.input.state.axes.entries) {
        if (axis.id.device == Device::wheel && axis.value != 0) {
            at_.input.state.add(at_.input.event(Happening::Kind::scroll, axis.id, axis.value));
            axis.added = 0;
        }
    }
}

const Settings& ReplayPlayer::settings_at(std::uint64_t substep) {
    while (at_.settings + 1 < file->settings.size() &&
           file->settings[at_.settings + 1].substep <= substep) {
        ++at_.settings;
    }
    return file->settings[at_.settings].settings;
}

}  // namespace fixstep::detail
