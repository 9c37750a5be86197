// Boost's INI parser reads neither UTF-16 nor quotes, and its errors give no line.

#include <fixstep/detail/config/config_file.hpp>

#include <algorithm>
#include <fstream>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include <fixstep/detail/base/fail.hpp>
#include <fixstep/detail/config/setting_text.hpp>
#include <fixstep/detail/text/numbers.hpp>
#include <fixstep/detail/text/text.hpp>
#include <fixstep/settings.hpp>

#include "../text/line_reader.hpp"
#include "../text/paths.hpp"

namespace fixstep::detail {
namespace {

/// `Substep_Hz`, `--substep-hz` and `substep hz` are one name.
std::string letters_of(std::string_view name) {
    return lower_case(unquoted(name), "-_ ");
}

std::string_view without_comment(std::string_view text) {
    return trimmed(text.substr(0, std::min(text.find_first_of("#;"), text.find("//"))));
}

struct Assignment {
    std::string_view name;
    std::string_view value;
    bool has_equals;
};

/// At `=`, or else at what people and spreadsheets put in its place.
Assignment split(std::string_view line) {
    auto at = line.find_first_of("=:;,\t#");
    if (at == npos || line[at] == '#') {
        line = without_comment(line);
        at = line.rfind(' ');
    }
    if (at == npos) {
        return {line, {}, false};
    }
    std::string_view value = trimmed(line.substr(at + 1));
    const bool tab_then_equals = line[at] == '\t' && starts_with(value, "=");
    value.remove_prefix(tab_then_equals ? 1 : 0);
    return {trimmed(line.substr(0, at)), unquoted(without_comment(value)),
            line[at] == '=' || tab_then_equals};
}

class ConfigReader {
public:
    ConfigReader(LineReader& lines, const Settings& settings)
        : lines_(&lines), known_(setting_texts(settings)), settings_(settings) {}

    Settings read() {
        while (lines_->next()) {
            read_line(trimmed(lines_->line()));
        }
        if (in_title_ && !title_error_.empty()) {
            fail_input(title_error_);
        }
        return settings_;
    }

private:
    void read_line(std::string_view line) {
        const std::string_view content = without_comment(line);
        if (content.empty()) {
            return;
        }
        if (content.front() == '[' && content.back() == ']') {
            in_title_ = false;
            return;
        }
        const Assignment assignment = split(line);
        const auto setting = std::find_if(known_.begin(), known_.end(), [&](const auto& known) {
            return letters_of(known.name) == letters_of(assignment.name);
        });
        if (setting != known_.end()) {
            in_title_ = false;
            assign(*setting, assignment.value);
        } else if (!in_title_ || assignment.has_equals || is_mistyped(line, assignment)) {
            lines_->fail_line(not_a_setting(assignment.name));
        } else if (title_error_.empty()) {
            title_error_ = lines_->about_line(not_a_setting(line));
        }
    }

    /// Words above the first setting are a title, unless they look meant as a setting.
    [[nodiscard]] bool is_mistyped(std::string_view line, const Assignment& assignment) const {
        const std::string value = lower_case(assignment.value);
        const bool is_value =
            parse_number(value) || value == "on" || value == "true" || value == "yes";
        return (is_value && assignment.name.find(' ') == npos) ||
               std::any_of(known_.begin(), known_.end(), [&](const auto& known) {
                   return starts_with(letters_of(line), letters_of(known.name));
               });
    }

    void assign(const SettingText& setting, std::string_view value) {
        const auto [earlier, is_new] = values_.emplace(setting.name, value);
        if (!is_new && earlier->second != value) {
            lines_->fail_line(setting.name + " is " + in_quotes(value) + " here and " +
                              in_quotes(earlier->second) + " above; keep one");
        }
        setting.parse(settings_, lines_->about_line(setting.name), value);
    }

    [[nodiscard]] std::string not_a_setting(std::string_view name) const {
        std::string names;
        for (const SettingText& setting : known_) {
            names += (names.empty() ? "" : ", ") + setting.name;
        }
        return in_quotes(name) + " is not a setting; write name = value, with one of " + names;
    }

    LineReader* lines_;
    std::vector<SettingText> known_;
    Settings settings_;
    std::map<std::string, std::string> values_;
    bool in_title_ = true;
    std::string title_error_;  // for a file that turns out to be nothing but title
};

}  // namespace

Settings read_config(const std::string& path, Settings settings) {
    std::ifstream file = open_file(path);
    LineReader lines(file, path, 1);
    return ConfigReader(lines, settings).read();
}

}  // namespace fixstep::detail
