#include <fixstep/replay.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <fstream>
#include <istream>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include <fixstep/detail/base/range.hpp>
#include <fixstep/detail/input/input_parts.hpp>
#include <fixstep/input.hpp>
#include <fixstep/settings.hpp>

#include "../text/paths.hpp"
#include "branch.hpp"
#include "read_replay.hpp"
#include "replay_file.hpp"
#include "replay_player.hpp"

namespace fixstep {

Replay::Replay(const std::string& path) {
    std::ifstream file = detail::open_file(path);
    *this = Replay(file, path);
}

Replay::Replay(std::istream& file, const std::string& name) {
    const auto read = std::make_shared<const detail::ReplayFile>(detail::read_replay(file, name));
    const detail::Branch last(read, read->last_parts.size() - 1);
    player_ = std::make_shared<detail::ReplayPlayer>(last, nullptr);
}

std::size_t Replay::branches() const {
    return player_->branch().file()->last_parts.size();
}

void Replay::choose_branch(std::size_t number) {
    detail::Range{1, static_cast<double>(branches()), "in this replay"}.require(
        "the branch", static_cast<double>(number));
    player_->change_to({player_->branch().file(), number - 1});
}

void Replay::play(Input& input, detail::Checksum checksum) {
    player_ = std::make_shared<detail::ReplayPlayer>(player_->branch(), std::move(checksum));
    parts_of(input).hooks.player = player_;
}

const std::string& Replay::note() const {
    return player_->branch().file()->note;
}

Settings Replay::settings() const {
    return player_->branch().settings_at(0);
}

std::uint64_t Replay::substeps() const {
    return player_->branch().substeps();
}

const std::vector<std::string>& Replay::warnings() const {
    return player_->branch().file()->warnings;
}

std::uint64_t Replay::position() const {
    return std::min(player_->at().played, substeps());
}

bool Replay::matched() const {
    return player_->at().last_good && !player_->at().first_bad;
}

std::optional<std::uint64_t> Replay::differs_from() const {
    if (player_->at().differs_by_restore) {
        return player_->at().first_bad;
    }
    return player_->at().first_bad ? std::optional(player_->at().last_good.value_or(0))
                                   : std::nullopt;
}

std::string Replay::message() const {
    const std::uint64_t good = player_->at().last_good.value_or(0);
    if (const auto bad = player_->at().first_bad) {
        if (player_->at().differs_by_restore) {
            return "The world differs from the replay's, from substep " + std::to_string(*bad) +
                   ": only one of the two games went back in time there.";
        }
        if (*bad == 0) {
            return "The world differs from the replay's before the first substep.";
        }
        return "The world differs from the replay's, from substep " + std::to_string(good) +
               (*bad > good + 1
                    ? " at the earliest and " + std::to_string(*bad - 1) + " at the latest."
                    : ".");
    }
    if (!player_->at().last_good) {
        if (player_->branch().file()->checks.empty()) {
            return "Nothing was compared, because the replay has no checksums.";
        }
        if (player_->at().played == 0) {
            return "Nothing was compared, because no substep has called input.next.";
        }
        return "Nothing was compared, because the game gave the replay no checksum.";
    }
    if (!finished()) {
        return "Only " + std::to_string(position()) + " of the replay's " +
               std::to_string(substeps()) + " substeps have been played. The world matches up to " +
               "substep " + std::to_string(good) + ".";
    }
    return "The world matches the replay's, up to substep " + std::to_string(good) + " of " +
           std::to_string(substeps()) + ".";
}

}  // namespace fixstep
