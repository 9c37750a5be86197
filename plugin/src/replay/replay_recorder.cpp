#include "replay_recorder.hpp"

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <string>
#include <tuple>
#include <utility>

#include <fixstep/detail/fail.hpp>
#include <fixstep/input/detail/input_state.hpp>
#include <fixstep/replay.hpp>
#include <fixstep/settings.hpp>
#include <fixstep/settings/detail/setting_text.hpp>
#include <fixstep/stepping/detail/loop.hpp>
#include <fixstep/stepping/detail/phase.hpp>
#include <fixstep/text/detail/paths.hpp>

#include "words.hpp"

namespace fixstep::detail {

ReplayRecorder::ReplayRecorder(const NamedPath& path, const std::string& note, Checksum checksum,
                               double check_every)
    : file_(path, "fixstep replay " + std::to_string(replay_format)),
      checksum_(std::move(checksum)),
      check_every_(std::min(check_every, 1.0)) {
    for (const std::string& piece : note_pieces(note)) {
        file_.add_line("note " + piece);
    }
    require_written();
}

void ReplayRecorder::follow_restore(Loop& loop) {
    const bool is_in_after = loop.time.phase() == Phase::after;
    (is_in_after ? went_back_in_after_ : went_back_in_frame_) = substep_ > 0;
}

void ReplayRecorder::on_input(InputState& state, Settings& settings) {
    if (went_back_in_frame_) {
        stop();
    }
    if (has_ended_) {
        return;
    }
    if (std::exchange(went_back_in_after_, false)) {
        write("restored");
    }
    write_settings(settings);
    for (const std::string& line : differences_.to(state)) {
        write(line);
    }
    if (checksum_) {
        hash_.add(checksum_());
    }
    if (substep_ == 0 || ++unchecked_ >= std::floor(check_every_ * settings.substep_hz + 1e-6)) {
        write_check(substep_);
    }
    file_.flush();  // before the game's own code, which may crash on this very input
    ++substep_;
}

void ReplayRecorder::end() {
    if (!std::exchange(has_ended_, true)) {
        if (unchecked_ > 0 && checksum_) {
            write_check(substep_ - 1);
        }
        write("end");
        file_.finish();
    }
}

void ReplayRecorder::require_written() {
    file_.require_written();
    if (was_stopped_) {
        fail_input("fixstep: the replay ends at substep " + std::to_string(substep_) +
                   ", where the game went back in time between frames, which a replay can't "
                   "repeat; go back in `after`, or make a new writer with a new level");
    }
}

void ReplayRecorder::stop() {
    if (!has_ended_) {
        was_stopped_ = true;
        file_.add_line(std::to_string(substep_ - 1) + " stopped");
        end();
    }
}

void ReplayRecorder::write_check(std::uint64_t substep) {
    std::string digits;
    for (int shift = 60; shift >= 0; shift -= 4) {
        digits += "0123456789abcdef"[(hash_.value() >> shift) % 16];
    }
    file_.add_line(std::to_string(substep) + (checksum_ ? " check " + digits : " reached"));
    unchecked_ = 0;
}

void ReplayRecorder::write_settings(const Settings& now) {
    const auto fields = [](const Settings& s) {
        const auto& [hz, cap, velocity, position, backlog, budget, smoothing, solver] = s;
        return std::tuple(hz, cap, velocity, position, backlog, budget, smoothing, solver);
    };
    if (substep_ > 0 && fields(now) == fields(settings_)) {
        return;
    }
    for (const SettingText& setting : setting_texts(now)) {
        if (substep_ == 0 || setting.print(now) != setting.print(settings_)) {
            write("set " + setting.name + " " + setting.print(now));
        }
    }
    settings_ = now;
}

}  // namespace fixstep::detail
