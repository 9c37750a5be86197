#include "replays.hpp"

#include <algorithm>
#include <cassert>
#include <cstddef>
#include <memory>
#include <optional>
#include <random>
#include <string>
#include <utility>

#include <fixstep/detail/base/fail.hpp>
#include <fixstep/detail/base/range.hpp>
#include <fixstep/detail/input/input_hooks.hpp>
#include <fixstep/detail/input/input_parts.hpp>
#include <fixstep/detail/input/input_state.hpp>
#include <fixstep/detail/inspector/messages.hpp>
#include <fixstep/detail/loop/loop.hpp>
#include <fixstep/detail/text/text.hpp>
#include <fixstep/input.hpp>
#include <fixstep/inspector/settings.hpp>
#include <fixstep/replay.hpp>
#include <fixstep/settings.hpp>

#include "../replay/destination.hpp"
#include "../replay/replay_recorder.hpp"
#include "../text/paths.hpp"
#include "branch_flag.hpp"
#include "level_note.hpp"
#include "replay_folder.hpp"

namespace fixstep::detail {
namespace {

constexpr double every_substep = 0;  // seconds between two checksums

}  // namespace

/// Sits on the input for one try at a level, and notes each Input::next.
class Replays::Try final : public InputHook {
public:
    void on_input(InputState& /*state*/, Settings& /*settings*/, bool /*is_rerun*/) override {
        has_had_input = true;
    }

    bool has_had_input = false;
};

Replays::Replays(const InspectorSettings& settings)
    : seed_(std::random_device()()), save_path_(settings.save_replay) {
    if (names_a_folder(save_path_)) {
        prepare_folder(save_path_);
    } else if (!save_path_.empty()) {
        file_ = file_destination({native_path(save_path_), save_path_});
    }
    if (settings.replay.empty()) {
        return;
    }
    Replay& replay = replay_.emplace(settings.replay);
    const auto about_branches = use_branch_flag(replay, settings.branch);
    Range{0, static_cast<double>(replay.substeps()), "in this replay"}.require(
        "--pause-at", static_cast<double>(settings.pause_at.value_or(0)));
    if (about_branches) {
        tell(*about_branches);
    }
    for (const std::string& warning : replay.warnings()) {
        tell(warning);
    }
    const LevelNote note = parse_level_note(replay.note());
    seed_ = note.seed.value_or(seed_);
    level_ = note.level;
}

void Replays::begin_level(const std::string& level, Input* input,
                          const Replay::Checksum& checksum) {
    assert(!try_);
    is_seed_used_ = false;
    if (input == nullptr) {
        if (are_used()) {
            fail_misuse("a replay needs the game's input; call attach(physics, input)");
        }
        return;
    }
    try_ = std::make_shared<Try>();
    parts_of(*input).hooks.writers.push_back(try_);
    if (replay_) {
        begin_playing(level, *input, checksum);
    }
    if (!save_path_.empty()) {
        begin_saving(level, *input, checksum);
    }
}

void Replays::begin_playing(const std::string& level, Input& input,
                            const Replay::Checksum& checksum) {
    is_playing_ = level.empty() || level_.empty() || level == level_;
    if (is_playing_) {
        waiting_message_.clear();
        replay_->play(input, checksum);
        return;
    }
    Input unused;
    replay_->play(unused);  // so that it lets go of the game's
    const std::string message = "The replay is of level " + in_quotes(level_) + ", but this is " +
                                in_quotes(level) + ". It waits for its level.";
    if (std::exchange(waiting_message_, message) != message) {
        tell(message);
    }
}

void Replays::begin_saving(const std::string& level, Input& input,
                           const Replay::Checksum& checksum) {
    Range{0, 1024, "bytes"}.require("the size of the level's name",
                                    static_cast<double>(level.size()));
    recorders_.push_back(std::make_shared<ReplayRecorder>(
        file_ ? *file_ : folder_destination(save_path_, level), text_of(LevelNote{seed_, level}),
        checksum, every_substep));
    parts_of(input).hooks.writers.push_back(recorders_.back());
}

void Replays::end_level() {
    try_ = nullptr;
    look_after_files();
}

void Replays::look_after_files() {
    const std::size_t ended = recorders_.size() - (try_ && !recorders_.empty() ? 1 : 0);
    std::optional<std::string> trouble;
    for (std::size_t i = 0; i < recorders_.size(); ++i) {
        if (i < ended) {
            recorders_[i]->end();
        }
        trouble = trouble ? trouble : recorders_[i]->trouble();
    }
    if (trouble && trouble != told_trouble_) {
        tell(*trouble);
    }
    told_trouble_ = trouble;

    const auto is_written = [](const auto& recorder) { return recorder->is_written(); };
    const auto last = recorders_.begin() + static_cast<std::ptrdiff_t>(ended);
    recorders_.erase(std::remove_if(recorders_.begin(), last, is_written), last);
}

bool Replays::end_substep() {
    look_after_files();
    if (!std::exchange(is_seed_used_, true) && !replay_) {
        seed_ = std::random_device()();  // for the next level
    }
    return try_ && std::exchange(try_->has_had_input, false);
}

std::string Replays::message() const {
    if (is_waiting()) {
        return waiting_message_;
    }
    return replay_ ? replay_->message() : "";
}

}  // namespace fixstep::detail
