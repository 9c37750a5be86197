#include <fixstep/settings/detail/setting_text.hpp>

#include <algorithm>

#include <fixstep/detail/fail.hpp>
#include <fixstep/detail/seconds.hpp>
#include <fixstep/settings/detail/limits.hpp>
#include <fixstep/text/detail/numbers.hpp>
#include <fixstep/text/detail/text.hpp>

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

std::string time_text(std::chrono::nanoseconds time) {
    return exact_text(std::min(to_milliseconds(time), duration_range.high));
}

std::string help(const std::string& words, double default_value) {
    return words + " (default " + number_text(default_value) + ")";
}

}  // namespace

std::vector<SettingText> setting_texts(const Settings& defaults) {
    return {
        {"substep-hz", "HZ", help("substeps a second, from 1 to 10000", defaults.substep_hz),
         [](Settings& settings, Text label, Text text) {
             settings.substep_hz = parse_real(label, text, substep_hz_range, "60 is usual");
         },
         [](const Settings& settings) { return exact_text(settings.substep_hz); }},
        {"max-substeps", "N", help("most substeps in one frame", defaults.max_substeps),
         [](Settings& settings, Text label, Text text) {
             settings.max_substeps = parse_whole(label, text, max_substeps_range, "8 is usual");
         },
         [](const Settings& settings) { return std::to_string(settings.max_substeps); }},
        {"velocity-iterations", "N",
         help("Box2D 2.4's velocity iterations a substep", defaults.velocity_iterations),
         [](Settings& settings, Text label, Text text) {
             settings.velocity_iterations =
                 parse_whole(label, text, iterations_range, "8 is usual");
         },
         [](const Settings& settings) { return std::to_string(settings.velocity_iterations); }},
        {"position-iterations", "N",
         help("Box2D 2.4's position iterations a substep", defaults.position_iterations),
         [](Settings& settings, Text label, Text text) {
             settings.position_iterations =
                 parse_whole(label, text, iterations_range, "3 is usual");
         },
         [](const Settings& settings) { return std::to_string(settings.position_iterations); }},
        {"solver-steps", "N", help("Box2D 3's solver steps a substep", defaults.solver_steps),
         [](Settings& settings, Text label, Text text) {
             settings.solver_steps = parse_whole(label, text, iterations_range, "4 is usual");
         },
         [](const Settings& settings) { return std::to_string(settings.solver_steps); }},
        {"max-backlog", "MS",
         help("milliseconds past the cap that later frames catch up on",
              to_milliseconds(defaults.max_backlog)),
         [](Settings& settings, Text label, Text text) {
             settings.max_backlog = from_milliseconds(parse_real(label, text, duration_range));
         },
         [](const Settings& settings) { return time_text(settings.max_backlog); }},
        {"time-budget", "MS",
         help("real milliseconds that a frame may spend stepping; 0 for no limit",
              to_milliseconds(defaults.time_budget)),
         [](Settings& settings, Text label, Text text) {
             settings.time_budget = from_milliseconds(parse_real(label, text, duration_range));
         },
         [](const Settings& settings) { return time_text(settings.time_budget); }},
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
