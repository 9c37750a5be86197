#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <utility>

#include <fixstep/detail/hash.hpp>
#include <fixstep/replay.hpp>

#include "replay_file.hpp"
#include "replayed_input.hpp"

namespace fixstep::detail {

/// Goes through a file, one substep at a time.
class ReplayPlayer final : public InputHook {
public:
    ReplayPlayer(std::shared_ptr<const ReplayFile> saved, Checksum checksum)
        : file(std::move(saved)), checksum_(std::move(checksum)) {}

    void on_substep(InputState& state, Settings& settings, const Progress& progress) override {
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

    std::shared_ptr<const ReplayFile> file;
    std::uint64_t played = 0;

    // The substeps at whose start the world was last known to match, and first known not to.
    std::optional<std::uint64_t> last_good;
    std::optional<std::uint64_t> first_bad;
    bool differs_by_restore = false;

private:
    /// A game that goes back for a reason outside its input doesn't do so again.
    void compare_restores(const Progress& progress) {
        const std::uint64_t count = progress.restores_in_frames + progress.restores_in_substeps;
        const bool went_back = std::exchange(restores_, count) < count && played > 0;
        if (!first_bad &&
            went_back != std::binary_search(file->restores.begin(), file->restores.end(), played)) {
            first_bad = played;
            differs_by_restore = true;
        }
    }

    void compare() {
        if (!checksum_ || first_bad) {
            return;
        }
        hash_.add(checksum_());
        for (; !first_bad && check_ < file->checks.size() && file->checks[check_].substep == played;
             ++check_) {
            (file->checks[check_].hash == hash_.value() ? last_good : first_bad) = played;
        }
    }

    void next_input() {
        input_.begin_substep();
        for (; change_ < file->changes.size() && file->changes[change_].substep == played;
             ++change_) {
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

    /// Format 1 holds a wheel's turn as the value of an axis. Its sum must stay as it is.
    void turn_wheels_into_events() {
        for (InputState::Axis& axis : input_.state.axes.entries) {
            if (axis.id.device == Device::wheel && axis.value != 0) {
                input_.state.add(input_.event(Happening::Kind::scroll, axis.id, axis.value));
                axis.added = 0;
            }
        }
    }

    const Settings& settings_at(std::uint64_t substep) {
        while (settings_ + 1 < file->settings.size() &&
               file->settings[settings_ + 1].substep <= substep) {
            ++settings_;
        }
        return file->settings[settings_].settings;
    }

    Checksum checksum_;
    Hash hash_;
    std::uint64_t restores_ = 0;
    ReplayedInput input_;
    std::size_t change_ = 0;  // these three are places in the file's lists
    std::size_t check_ = 0;
    std::size_t settings_ = 0;
};

}  // namespace fixstep::detail
