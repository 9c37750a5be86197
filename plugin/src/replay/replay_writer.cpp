#include <fixstep/replay.hpp>

#include <algorithm>
#include <cmath>
#include <tuple>
#include <utility>

#include <fixstep/detail/hash.hpp>
#include <fixstep/detail/range.hpp>
#include <fixstep/settings/detail/setting_text.hpp>
#include <fixstep/text/detail/numbers.hpp>

#include "../text/line_writer.hpp"
#include "words.hpp"

namespace fixstep {
namespace detail {

/// Writes what changed in each substep.
class ReplayRecorder final : public InputHook {
public:
    ReplayRecorder(const std::string& path, const std::string& note, Checksum checksum,
                   double check_every)
        : file_(path), checksum_(std::move(checksum)), check_every_(std::min(check_every, 1.0)) {
        file_.add_line("fixstep replay " + std::to_string(replay_format));
        for (const std::string& piece : note_pieces(note)) {
            file_.add_line("note " + piece);
        }
        require_written();
    }

    ~ReplayRecorder() override { end(); }

    bool on_substep(InputState& state, Settings& settings) override {
        write_settings(settings);
        write_buttons(state);
        write_axes(state);
        write_pointer(state);
        last_ = state;
        if (checksum_) {
            hash_.add(checksum_());
        }
        if (substep_ == 0 ||
            ++unchecked_ >= std::floor(check_every_ * settings.substep_hz + 1e-6)) {
            write_check(substep_);
        }
        file_.flush();  // before the game's own code, which may crash on this very input
        ++substep_;
        return false;
    }

    void end() {
        if (!std::exchange(has_ended_, true)) {
            if (unchecked_ > 0 && checksum_) {
                write_check(substep_ - 1);
            }
            write("end");
            file_.flush();
        }
    }

    void require_written() { file_.require_written(); }

private:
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

    void write_buttons(const InputState& now) {
        for (const InputState::Button& button : last_.buttons.entries) {
            const InputState::Button later = now.buttons.get(button.id);
            if (button.held() && !later.down && !later.released) {
                write("forget " + id_text(button.id));
            }
        }
        for (const InputState::Button& button : now.buttons.entries) {
            if (button.pressed || button.released) {
                write((!button.pressed   ? "release "
                       : button.released ? "tap "
                                         : "press ") +
                      id_text(button.id));
            } else if (!last_.buttons.get(button.id).held()) {
                write("hold " + id_text(button.id));
            }
        }
    }

    void write_axes(const InputState& now) {
        for (const InputState::Axis& axis : last_.axes.entries) {
            if (axis.value != 0 && now.axes.get(axis.id).value == 0) {
                write("axis " + id_text(axis.id) + " 0");
            }
        }
        for (const InputState::Axis& axis : now.axes.entries) {
            if (axis.value != 0 && axis.value != last_.axes.get(axis.id).value) {
                write("axis " + id_text(axis.id) + " " + exact_text(axis.value));
            }
        }
    }

    void write_pointer(const InputState& now) {
        const auto same = [](float a, float b) {
            return a == b && std::signbit(a) == std::signbit(b);
        };
        const auto write_if_moved = [&](const char* verb, Vec2 from, Vec2 to) {
            if (!same(from.x, to.x) || !same(from.y, to.y)) {
                write(verb + exact_text(to.x) + " " + exact_text(to.y));
            }
        };
        write_if_moved("pointer-from ", last_.pointer, now.pointer_from);
        write_if_moved("pointer ", now.pointer_from, now.pointer);
    }

    LineWriter file_;
    Checksum checksum_;
    double check_every_;
    Hash hash_;
    Settings settings_;
    InputState last_;
    std::uint64_t substep_ = 0;
    int unchecked_ = 0;  // substeps since the last check line
    bool has_ended_ = false;
};

}  // namespace detail

ReplayWriter::ReplayWriter(const std::string& path, Input& input, const std::string& note,
                           detail::Checksum checksum, Elapsed check_every) {
    detail::Range{0, detail::max_note_bytes, "bytes"}.require("the size of the note",
                                                              static_cast<double>(note.size()));
    recorder_ = std::make_shared<detail::ReplayRecorder>(path, note, std::move(checksum),
                                                         check_every.seconds());
    input.writer_ = recorder_;
}

void ReplayWriter::finish() {
    if (const auto recorder = std::exchange(recorder_, nullptr)) {
        recorder->end();
        recorder->require_written();
    }
}

}  // namespace fixstep
