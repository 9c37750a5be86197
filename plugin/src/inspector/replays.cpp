#include "replays.hpp"

#include <cassert>
#include <functional>
#include <memory>
#include <optional>
#include <random>
#include <string>
#include <utility>

#include <fixstep/detail/fail.hpp>
#include <fixstep/detail/range.hpp>
#include <fixstep/input.hpp>
#include <fixstep/input/detail/input_hooks.hpp>
#include <fixstep/input/detail/input_state.hpp>
#include <fixstep/inspector/detail/messages.hpp>
#include <fixstep/inspector/settings.hpp>
#include <fixstep/replay.hpp>
#include <fixstep/settings.hpp>
#include <fixstep/stepping/detail/loop.hpp>
#include <fixstep/text/detail/paths.hpp>
#include <fixstep/text/detail/text.hpp>

#include "../replay/replay_recorder.hpp"
#include "level_note.hpp"
#include "replay_folder.hpp"

namespace fixstep::detail {
namespace {

constexpr double every_substep = 0;  // seconds between two checksums

}  // namespace

/// Sits on the input for one try at a level. It notes each Input::next, and saves it if asked to.
class Replays::Try final : public InputHook {
public:
    void on_input(InputState& state, Settings& settings) override {
        has_had_input = true;
        if (start_saving) {
            exit_on_error(std::exchange(start_saving, nullptr));
        }
        if (recorder) {
            recorder->on_input(state, settings);
        }
    }

    void follow_restore(Loop& loop) override {
        if (recorder) {
            recorder->follow_restore(loop);
        }
    }

    bool has_had_input = false;
    std::function<void()> start_saving;  // makes the recorder, at the first input
    std::optional<ReplayRecorder> recorder;
};

Replays::Replays(const InspectorSettings& settings)
    : seed_(std::random_device()()), save_path_(settings.save_replay) {
    if (settings.replay.empty()) {
        return;
    }
    const Replay& replay = replay_.emplace(settings.replay);
    Range{0, static_cast<double>(replay.substeps()), "in this replay"}.require(
        "--pause-at", static_cast<double>(settings.pause_at.value_or(0)));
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
        begin_saving(level, checksum);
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

void Replays::begin_saving(const std::string& level, const Replay::Checksum& checksum) {
    Range{0, 1024, "bytes"}.require("the size of the level's name",
                                    static_cast<double>(level.size()));
    const std::string note = text_of(LevelNote{seed_, level});
    if (names_a_folder(save_path_)) {
        make_folder(save_path_);
        try_->start_saving = [this, level, note, checksum] {
            try_->recorder.emplace(next_replay_in(save_path_, level), note, checksum,
                                   every_substep);
        };
        return;
    }
    try_->recorder.emplace(NamedPath{native_path(save_path_), save_path_}, note, checksum,
                           every_substep);
    if (++times_saved_ == 2) {
        tell(save_path_ +
             " is started again, and the earlier try in it is gone. To keep every try, give a "
             "folder: --save-replay replays/");
    }
}

void Replays::end_level() {
    const std::shared_ptr<Try> ended = std::exchange(try_, nullptr);
    if (ended && ended->recorder) {
        tell_errors([&] {
            ended->recorder->end();
            ended->recorder->require_written();
        });
    }
}

bool Replays::end_substep() {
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
