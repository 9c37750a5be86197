#include "read_replay.hpp"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <istream>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include <fixstep/detail/config/setting_text.hpp>
#include <fixstep/detail/input/place.hpp>
#include <fixstep/detail/text/numbers.hpp>
#include <fixstep/detail/text/text.hpp>
#include <fixstep/settings.hpp>

#include "../text/line_reader.hpp"
#include "change.hpp"
#include "format_1.hpp"
#include "replay_file.hpp"
#include "words.hpp"

namespace fixstep::detail {
namespace {

constexpr std::uint64_t max_replay_mebibytes = 1024;
constexpr std::uint64_t max_replay_substeps = 1'000'000'000;  // 27 hours at the highest rate
constexpr std::size_t max_replay_ids = 10'000;
constexpr int max_lines_in_substep = 100'000;
constexpr int max_lines_above = 100;

class ReplayReader {
public:
    ReplayReader(std::istream& input, const std::string& name)
        : lines_(input, name, max_replay_mebibytes) {}

    ReplayFile read() {
        read_heading();
        read_lines();
        file_.last_parts.push_back(file_.parts.size() - 1);
        if (format_ == 1 && !upgrade_format_1(file_)) {
            lines_.fail_file(needs_too_much_memory());
        }
        return std::move(file_);
    }

private:
    static std::string needs_too_much_memory() {
        return "this replay needs more than the limit of " + std::to_string(max_held_megabytes) +
               " MB of memory";
    }

    ReplayFile::Part& part() { return file_.parts.back(); }
    std::uint32_t serial() { return part().serial_of(substep_); }

    void read_lines() {
        while (!has_ended_ && next_line()) {
            const std::string first = lower_case(take_word());
            if (!lines_.line_is_ended() && lower_case(rest_) != "end") {
                file_.warnings.push_back(
                    lines_.about_line("the last line is cut short, and is left out"));
                return;
            }
            if (first == "note") {
                read_note();
            } else {
                read_event(first);
            }
        }
        if (!has_ended_) {
            file_.warnings.push_back(lines_.about_file(
                "it has no end line, so the game crashed or the file is cut short"));
        } else if (next_line()) {
            file_.warnings.push_back(
                lines_.about_line("this and what follows are after the end, and are left out"));
        }
    }

    bool next_line() {
        while (lines_.next()) {
            rest_ = trimmed(lines_.line());
            if (!rest_.empty() && rest_.front() != '#') {
                return true;
            }
        }
        return false;
    }

    std::string_view take_word() {
        const std::string_view word = rest_.substr(0, rest_.find_first_of(" \t\xC2\xA0"));
        rest_ = trimmed(rest_.substr(word.size()));
        return word;
    }

    /// A mail's own lines may stand above it.
    void read_heading() {
        for (int line = 0; line < max_lines_above && next_line(); ++line) {
            if (lower_case(take_word()) != "fixstep" || lower_case(take_word()) != "replay") {
                continue;
            }
            const auto format = parse_integer<int>(rest_);
            if (format > replay_format) {
                lines_.fail_line("this replay has format " + std::to_string(*format) +
                                 ", and needs a newer fixstep; this one reads up to format " +
                                 std::to_string(replay_format));
            }
            if (format >= 1) {
                format_ = *format;
                return;
            }
        }
        lines_.fail_file("this is no replay: it must start with the line \"fixstep replay " +
                         std::to_string(replay_format) + '"');
    }

    void read_note() {
        const auto piece = parse_note_piece(rest_);
        if (!piece) {
            lines_.fail_line(
                "a note must be in double quotes, with \\x and two digits for a special character");
        }
        file_.note += *piece;
        if (file_.note.size() > max_note_bytes) {
            lines_.fail_line("the note is longer than the limit of " +
                             std::to_string(max_note_bytes) + " bytes");
        }
    }

    void read_event(const std::string& number) {
        read_substep(number);
        check_limits();
        const std::string verb = lower_case(take_word());
        if (verb == "end") {
            end_part();
            has_ended_ = true;
        } else if (format_ >= 3 && (verb == "back" || verb == "rerun")) {
            end_part();
            if (verb == "back") {
                file_.last_parts.push_back(file_.parts.size() - 1);
            }
            begin_part();
        } else {
            read_line_of_substep(verb);
            part().end = substep_ + 1;
        }
        if (!rest_.empty()) {
            lines_.fail_line(in_quotes(rest_) + " is more than the line should hold");
        }
    }

    void read_line_of_substep(const std::string& verb) {
        const auto known = std::find_if(verb_words.begin(), verb_words.end(),
                                        [&](const VerbWords& words) { return words.name == verb; });
        if (known != verb_words.end()) {
            read_change(static_cast<Verb>(known - verb_words.begin()), known->operands);
        } else if (verb == "set") {
            read_setting();
        } else if (verb == "check") {
            read_check();
        } else if (verb == "restored") {
            file_.restores.push_back(serial());
        } else if (verb == "stopped") {
            file_.warnings = {lines_.about_line(
                "the rest of the game wasn't saved; probably it went back in time between frames")};
        } else if (verb != "reached") {
            lines_.fail_line(in_quotes(verb) +
                             " is not a word of a replay, such as press, release or check");
        }
    }

    void end_part() {
        if (substep_ < part().end) {
            lines_.fail_line("this line must come after the last substep, " +
                             std::to_string(part().end - 1));
        }
        part().end = substep_;
    }

    /// At the place that the rest of the line names.
    void begin_part() {
        const std::int32_t substep = take_whole();
        const std::int32_t number = take_whole();
        if (number < 1 || static_cast<std::size_t>(number) > file_.parts.size()) {
            lines_.fail_line("this line goes back to part " + std::to_string(number) +
                             ", but the parts above it are from 1 to " +
                             std::to_string(file_.parts.size()));
        }
        const std::size_t index = static_cast<std::size_t>(number) - 1;
        const ReplayFile::Part parent = file_.parts[index];
        const auto first = static_cast<std::uint32_t>(substep);
        if (first != 0 && (first <= parent.first || first > parent.end)) {
            lines_.fail_line("this line goes back to substep " + std::to_string(substep) +
                             ", but part " + std::to_string(number) +
                             " doesn't have the substep before that");
        }
        file_.parts.push_back({index, first, first, serial()});
        substep_ = first;
        last_pressed_.reset();
        if (first == 0) {
            settings_from_here() = Settings();
        } else if (const auto& then = file_.settings_at(parent.serial_of(first - 1));
                   &then != &file_.settings.back()) {
            const Settings earlier = then.settings;
            settings_from_here() = earlier;
        }
    }

    void read_substep(const std::string& text) {
        const auto substep = parse_integer<std::uint64_t>(text);
        if (!substep || *substep > max_replay_substeps) {
            lines_.fail_line(in_quotes(text) +
                             " is not the number of a substep, from 0 to the limit of " +
                             std::to_string(max_replay_substeps));
        }
        if (*substep < substep_) {
            lines_.fail_line("substep " + text + " comes after substep " +
                             std::to_string(substep_) + ", but they must be in order");
        }
        lines_in_substep_ = *substep == substep_ ? lines_in_substep_ + 1 : 1;
        substep_ = static_cast<std::uint32_t>(*substep);
    }

    void check_limits() {
        if (lines_in_substep_ > max_lines_in_substep) {
            lines_.fail_line("substep " + std::to_string(substep_) +
                             " has more than the limit of " + std::to_string(max_lines_in_substep) +
                             " lines");
        }
        if (serial() > max_replay_substeps) {
            lines_.fail_line("this replay's branches have more than the limit of " +
                             std::to_string(max_replay_substeps) + " substeps");
        }
        if (file_.bytes() > max_held_megabytes * 1'000'000) {
            lines_.fail_line(needs_too_much_memory());
        }
    }

    void read_change(Verb verb, Operands operands) {
        Change change{verb};
        change.serial = serial();
        Place& place = change.place;
        if (verb == Verb::repeat && rest_.empty() && last_pressed_) {
            change.id = *last_pressed_;
        } else if (has_id(operands)) {
            change.id = take_id();
        }
        if (operands == Operands::id_and_amount) {
            change.amount = take_float();
        } else if (operands == Operands::id_and_number || operands == Operands::number) {
            change.number = take_whole();
        } else if (operands == Operands::place || operands == Operands::point) {
            place.point = {take_float(), take_float()};
            place.pixel = nearest_pixel(place.point);
        }
        if (operands == Operands::pixel || (operands == Operands::place && !rest_.empty())) {
            place.pixel = {take_whole(), take_whole()};
        }
        if (verb == Verb::press || verb == Verb::repeat) {
            last_pressed_ = change.id;
        }
        file_.changes.push_back(change);
    }

    std::int32_t take_whole() {
        const std::string_view word = take_word();
        const auto number = parse_integer<std::int32_t>(word);
        if (!number) {
            lines_.fail_line(in_quotes(word) + " is not a whole number, such as 12");
        }
        return *number;
    }

    InputId take_id() {
        const std::string_view word = take_word();
        const auto id = parse_id(word);
        if (!id) {
            lines_.fail_line(in_quotes(word) +
                             " is not a button or an axis, such as 3 or key:Space");
        }
        if (ids_.insert(*id).second && ids_.size() > max_replay_ids) {
            lines_.fail_line("a replay may name at most " + std::to_string(max_replay_ids) +
                             " buttons and axes");
        }
        return *id;
    }

    float take_float() {
        const std::string_view word = take_word();
        const auto number = parse_number(word);
        constexpr double rounds_to_infinity = 0x1.ffffffp127;
        if (!number || number->decimal_mark == ',' ||
            std::abs(number->value) >= rounds_to_infinity) {
            lines_.fail_line(in_quotes(word) + " is not a number, such as 0.5");
        }
        return static_cast<float>(number->value);
    }

    void read_setting() {
        const std::string name = lower_case(take_word());
        const auto setting =
            std::find_if(known_.begin(), known_.end(),
                         [&](const SettingText& known) { return known.name == name; });
        if (setting == known_.end()) {
            lines_.fail_line(in_quotes(name) + " is not a setting");
        }
        setting->parse(settings_from_here(), lines_.about_line(name), take_word());
    }

    Settings& settings_from_here() {
        if (file_.settings.back().serial != serial()) {
            file_.settings.push_back({serial(), file_.settings.back().settings});
        }
        return file_.settings.back().settings;
    }

    void read_check() {
        const std::string_view word = take_word();
        const auto hash = word.size() == 16 ? parse_integer<std::uint64_t>(word, 16) : std::nullopt;
        if (!hash) {
            lines_.fail_line(in_quotes(word) + " is not a checksum of 16 hexadecimal digits");
        }
        file_.checks.push_back({serial(), *hash});
    }

    LineReader lines_;
    std::string_view rest_;  // of the line
    std::vector<SettingText> known_ = setting_texts({});
    std::set<InputId> ids_;
    std::optional<InputId> last_pressed_;
    ReplayFile file_;
    int format_ = 0;
    std::uint32_t substep_ = 0;
    int lines_in_substep_ = 0;
    bool has_ended_ = false;
};

}  // namespace

ReplayFile read_replay(std::istream& input, const std::string& name) {
    return ReplayReader(input, name).read();
}

}  // namespace fixstep::detail
