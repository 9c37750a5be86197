#include <fixstep/replay.hpp>

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <memory>
#include <string>
#include <tuple>
#include <utility>

#include <fixstep/detail/fail.hpp>
#include <fixstep/detail/hash.hpp>
#include <fixstep/detail/range.hpp>
#include <fixstep/settings/detail/setting_text.hpp>

#include "../text/line_writer.hpp"
#include "differences.hpp"

namespace fixstep {
namespace detail {

/// Writes what changed in each substep.
class ReplayRecorder final : public InputHook {
public:
    ReplayRecorder(const std::string& path, const std::string& note, Checksum checksum,
                   double check_every)
        : file_(path, "fixstep replay " + std::to_string(replay_format)),
          checksum_(std::move(checksum)),
          check_every_(std::min(check_every, 1.0)) {
        for (const std::string& piece : note_pieces(note)) {
            file_.add_line("note " + piece);
        }
        require_written();
    }

    ~ReplayRecorder() override { end(); }

    void on_substep(InputState& state, Settings& settings, const Progress& progress) override {
        const Progress last = std::exchange(last_, progress);
        if (substep_ > 0 && progress.restores_in_frames > last.restores_in_frames) {
            stop();
        }
        if (has_ended_) {
            return;
        }
        if (substep_ > 0 && progress.restores_in_substeps > last.restores_in_substeps) {
            write("restored");
        }
        write_settings(settings);
        for (const std::string& line : differences_.to(state)) {
            write(line);
        }
        if (checksum_) {
            hash_.add(checksum_());
        }
        if (substep_ == 0 ||
            ++unchecked_ >= std::floor(check_every_ * settings.substep_hz + 1e-6)) {
            write_check(substep_);
        }
        file_.flush();  // before the game's own code, which may crash on this very input
        ++substep_;
    }

    void end() {
        if (!std::exchange(has_ended_, true)) {
            if (unchecked_ > 0 && checksum_) {
                write_check(substep_ - 1);
            }
            write("end");
            file_.finish();
        }
    }

    void require_written() {
        file_.require_written();
        if (was_stopped_) {
            fail_input("fixstep: the replay ends at substep " + std::to_string(substep_) +
                       ", where the game went back in time between frames, which a replay can't "
                       "repeat; go back in `after`, or make a new writer with a new level");
        }
    }

private:
    /// What it has saved until now still matches.
    void stop() {
        if (!has_ended_) {
            was_stopped_ = true;
            file_.add_line(std::to_string(substep_ - 1) + " stopped");
            end();
        }
    }

    void write(const std::string& words) { file_.add_line(std::to_string(substep_) + ' ' + words); }

    void write_check(std::uint64_t substep) {
        std::string digits;
        for (int shift = 60; shift >= 0; shift -= 4) {
            digits += "0123456789abcdef"[(hash_.value() >> shift) % 16];
        }
        file_.add_line(std::to_string(substep) + (checksum_ ? " check " + digits : " reached"));
        unchecked_ = 0;
    }

    void write_settings(const Settings& now) {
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

    LineWriter file_;
    Checksum checksum_;
    double check_every_;
    Hash hash_;
    Settings settings_;
    Differences differences_;
    std::uint64_t substep_ = 0;
    int unchecked_ = 0;  // substeps since the last check line
    Progress last_;
    bool has_ended_ = false;
    bool was_stopped_ = false;
};

}  // namespace detail

ReplayWriter::ReplayWriter(const std::string& path, Input& input, const std::string& note,
                           detail::Checksum checksum, Elapsed check_every) {
    detail::Range{0, detail::max_note_bytes, "bytes"}.require("the size of the note",
                                                              static_cast<double>(note.size()));
    recorder_ = std::make_shared<detail::ReplayRecorder>(path, note, std::move(checksum),
                                                         check_every.seconds());
    input.hooks_.add_writer(recorder_);
}

void ReplayWriter::finish() {
    if (const auto recorder = std::exchange(recorder_, nullptr)) {
        recorder->end();
        recorder->require_written();
    }
}

}  // namespace fixstep
