#include <fixstep/detail/config/setting_text.hpp>

#include <algorithm>
#include <chrono>
#include <string>
#include <string_view>
#include <vector>

#include <fixstep/detail/base/fail.hpp>
#include <fixstep/detail/base/range.hpp>
#include <fixstep/detail/base/seconds.hpp>
#include <fixstep/detail/loop/limits.hpp>
#include <fixstep/detail/text/numbers.hpp>
#include <fixstep/detail/text/text.hpp>
#include <fixstep/settings.hpp>

#include "../base/number_text.hpp"

namespace fixstep::detail {
namespace {

using Text = std::string_view;

bool parse_switch(Text label, Text text) {
    const std::string word = lower_case(text);
    if (word == "on" || word == "true" || word == "yes" || word == "1") {
        return true;
    }
    if (word == "off" || word == "false" || word == "no" || word == "0") {
        return false;
    }
    fail_input(std::string(label) + " is " + in_quotes(text) +
               ", but must be on or off (or true, false, yes, no, 1, 0)");
}

std::string help(const std::string& words, double default_value) {
    return words + " (default " + number_text(default_value) + ")";
}

SettingText whole_setting(const char* name, const char* words, int Settings::*field,
                          const Range& range, const Settings& defaults) {
    const std::string hint = std::to_string(Settings().*field) + " is usual";
    return {name, "N", help(words, defaults.*field),
            [=](Settings& settings, Text label, Text text) {
                settings.*field = parse_whole(label, text, range, hint);
            },
            [=](const Settings& settings) { return std::to_string(settings.*field); }};
}

SettingText time_setting(const char* name, const char* words,
                         std::chrono::nanoseconds Settings::*field, const Settings& defaults) {
    return {name, "MS", help(words, to_milliseconds(defaults.*field)),
            [=](Settings& settings, Text label, Text text) {
                settings.*field = from_milliseconds(parse_real(label, text, duration_range));
            },
            [=](const Settings& settings) {
                return exact_text(std::min(to_milliseconds(settings.*field), duration_range.high));
            }};
}

}  // namespace

std::vector<SettingText> setting_texts(const Settings& defaults) {
    return {
        {"substep-hz", "HZ", help("substeps a second, from 1 to 10000", defaults.substep_hz),
         [](Settings& settings, Text label, Text text) {
             settings.substep_hz = parse_real(label, text, substep_hz_range, "60 is usual");
         },
         [](const Settings& settings) { return exact_text(settings.substep_hz); }},
        whole_setting("max-substeps", "most substeps in one frame; 0 for automatic",
                      &Settings::max_substeps, max_substeps_range, defaults),
        whole_setting("velocity-iterations", "Box2D 2's velocity iterations a substep",
                      &Settings::velocity_iterations, iterations_range, defaults),
        whole_setting("position-iterations", "Box2D 2's position iterations a substep",
                      &Settings::position_iterations, iterations_range, defaults),
        whole_setting("solver-steps", "Box2D 3's solver steps a substep", &Settings::solver_steps,
                      iterations_range, defaults),
        time_setting("max-backlog", "milliseconds past the cap that later frames catch up on",
                     &Settings::max_backlog, defaults),
        time_setting("time-budget",
                     "real milliseconds that a frame may spend stepping; 0 for no limit",
                     &Settings::time_budget, defaults),
        {"smoothing", "",
         std::string("take timer noise out of frame times (default ") +
             (defaults.smoothing ? "on)" : "off)"),
         [](Settings& settings, Text label, Text text) {
             settings.smoothing = parse_switch(label, text);
         },
         [](const Settings& settings) { return std::string(settings.smoothing ? "on" : "off"); }},
    };
}

}  // namespace fixstep::detail
