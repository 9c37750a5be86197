#include "replay_player.hpp"

#include <algorithm>
#include <cstdint>
#include <memory>
#include <optional>
#include <utility>

#include <fixstep/detail/input/input_hooks.hpp>
#include <fixstep/detail/input/input_state.hpp>
#include <fixstep/detail/loop/loop.hpp>
#include <fixstep/detail/loop/take_physics.hpp>
#include <fixstep/settings.hpp>

#include "branch.hpp"
#include "change.hpp"
#include "replay_file.hpp"

namespace fixstep::detail {
namespace {

/// Visits those items of a file's list that belong to one substep.
template <class List, class Visit>
void for_each_in_substep(const List& list, std::uint32_t serial, Visit visit) {
    const auto is_earlier = [&](const auto& item) { return item.serial < serial; };
    for (auto item = std::partition_point(list.begin(), list.end(), is_earlier);
         item != list.end() && item->serial == serial; ++item) {
        visit(*item);
    }
}

}  // namespace

void ReplayPlayer::change_to(Branch branch) {
    branch_ = std::move(branch);
    at_ = Position();
}

void ReplayPlayer::prepare_substep(Loop& loop) {
    if (!loop.is_retry()) {
        Settings settings = loop.time.settings();
        settings.substep_hz = branch_.settings_at(at_.played).substep_hz;
        loop.time.set_settings(settings);
    }
}

void ReplayPlayer::on_input(InputState& state, Settings& settings, bool /*is_rerun*/) {
    at_.input.begin_substep();
    if (at_.played < branch_.substeps()) {
        const auto checksum =
            checksum_ && !at_.first_bad ? std::optional(checksum_()) : std::nullopt;
        const std::uint32_t serial = branch_.serial_of(at_.played);
        compare_restores(serial);
        if (checksum) {
            compare(serial, *checksum);
        }
        for_each_in_substep(branch_.file()->changes, serial,
                            [this](const Change& change) { at_.input.apply(change); });
    }
    state = at_.input.state;

    // Box2D reads the iterations after `before`, but this substep's length is fixed already.
    take_physics(settings, branch_.settings_at(at_.played++));
}

std::shared_ptr<const InputHook::Bookmark> ReplayPlayer::bookmark() {
    return std::make_shared<const Position>(at_);
}

void ReplayPlayer::go_to(const std::shared_ptr<const Bookmark>& bookmark, const Loop& /*loop*/) {
    at_ = bookmark != nullptr ? static_cast<const Position&>(*bookmark) : Position();
}

void ReplayPlayer::compare_restores(std::uint32_t serial) {
    const bool went_back = std::exchange(at_.went_back, false) && at_.played > 0;
    const auto& restores = branch_.file()->restores;
    if (!at_.first_bad &&
        went_back != std::binary_search(restores.begin(), restores.end(), serial)) {
        at_.first_bad = at_.played;
        at_.differs_by_restore = true;
    }
}

void ReplayPlayer::compare(std::uint32_t serial, std::uint64_t checksum) {
    at_.hash.add(checksum);
    for_each_in_substep(branch_.file()->checks, serial, [this](const ReplayFile::Check& check) {
        if (!at_.first_bad) {
            (check.hash == at_.hash.value() ? at_.last_good : at_.first_bad) = at_.played;
        }
    });
}

}  // namespace fixstep::detail
