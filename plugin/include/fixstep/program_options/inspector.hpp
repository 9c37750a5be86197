#pragma once

#include <cstdlib>
#include <iostream>
#include <memory>
#include <string>

#include <fixstep/detail/base/seconds.hpp>
#include <fixstep/detail/inspector/check_settings.hpp>
#include <fixstep/detail/inspector/messages.hpp>
#include <fixstep/detail/loop/limits.hpp>
#include <fixstep/detail/program_options/file_value.hpp>
#include <fixstep/detail/program_options/parse_own_flags.hpp>
#include <fixstep/detail/program_options/settings_binding.hpp>
#include <fixstep/detail/program_options/spellings.hpp>
#include <fixstep/detail/text/numbers.hpp>
#include <fixstep/inspector/settings.hpp>
#include <fixstep/program_options.hpp>
#include <fixstep/settings.hpp>

namespace fixstep::program_options {

/// The inspector's flags, and those of describe(), for a game with a Boost parser of its own. It
/// writes them into `settings`, and throws, as describe() does. `--inspector-help` prints them and
/// ends the program.
[[nodiscard]] inline boost::program_options::options_description describe_inspector(
    InspectorSettings& settings, const std::string& config_flag = "config") {
    namespace po = boost::program_options;
    using namespace detail;
    using Text = const std::string&;

    // The stepper isn't there yet, so its flags are first tried on spare settings.
    const auto spare = std::make_shared<Settings>();
    const auto binding = std::make_shared<SettingsBinding>(*spare);
    settings.change_settings = [spare, binding](Settings& given) { binding->change(given); };

    po::options_description options("Inspector", 100);
    const auto add = [&](const char* flag, const char* value, const char* help, auto read) {
        const auto notify = [read](Text text) {
            SettingsBinding::as_boost_error([&] { read(text); });
        };
        options.add_options()(spellings_of(flag).c_str(),
                              po::value<std::string>()->value_name(value)->notifier(notify), help);
    };
    const auto add_file = [&](const std::string& flag, const char* help, auto use) {
        const auto notify = [flag, use](Text path) {
            if (path.empty()) {
                throw po::error("--" + flag + " needs a file");
            }
            use(path);
        };
        options.add_options()(spellings_of(flag).c_str(), new FileValue(flag, notify), help);
    };
    add("fps", "N", "frames a second; 0 for uncapped",
        [&settings](Text text) { settings.fps = parse_fps(text); });
    add_file("capture", "make frames last as in this capture",
             [&settings](Text path) { settings.capture = path; });
    const auto has_length = std::make_shared<bool>(settings.hitch.count() > 0);
    add("hitch", "MS", "stall once for so many milliseconds, 3 s in",
        [&settings, has_length](Text text) {
            *has_length = true;
            settings.hitch = from_milliseconds(parse_real("--hitch", text, hitch_range));
        });
    add("hitch-at", "S", "seconds until the stall, which is 500 ms unless given",
        [&settings, has_length](Text text) {
            settings.hitch_at = from_seconds(parse_real("--hitch-at", text, moment_range));
            settings.hitch = *has_length ? settings.hitch : usual_hitch;
        });
    add("time-scale", "X", "multiply the game's speed", [&settings](Text text) {
        settings.time_scale = parse_real("--time-scale", text, speed_range);
    });
    add_file("save-replay", "save the input, checksums and seed; a folder keeps every try",
             [&settings](Text path) { settings.save_replay = path; });
    add_file("replay", "play a replay, and pause at its end",
             [&settings](Text path) { settings.replay = path; });
    add("branch", "N", "which try in the replay to play; by default the last",
        [&settings](Text text) {
            settings.branch = parse_whole("--branch", text, {0, 1e9, ""});
        });
    add("pause-at", "SUBSTEP", "run there fast, and pause before it", [&settings](Text text) {
        settings.pause_at = parse_whole("--pause-at", text, {0, 1e9, ""});
    });

    const auto show = [&settings](bool given) { settings.overlay = settings.overlay || given; };
    const auto help = [config_flag](bool given) {
        if (InspectorSettings unused; given) {
            std::cout << describe_inspector(unused, config_flag);
            std::exit(0);
        }
    };
    options.add_options()("overlay", po::bool_switch()->notifier(show),
                          "show frame times, shapes and the keys");
    options.add_options()("inspector-help", po::bool_switch()->notifier(help), "print this");
    return options.add(describe_settings(binding, *spare, config_flag));
}

/// For a game with no parser. Every other argument is left to the game. A bad flag or file prints
/// one line to standard error, and ends the program with status 2.
[[nodiscard]] inline InspectorSettings parse_inspector(int argc, const char* const* argv,
                                                       const std::string& config_flag = "config") {
    InspectorSettings settings;
    detail::exit_on_error([&] {
        const auto given =
            detail::parse_own_flags(argc, argv, describe_inspector(settings, config_flag));
        const bool has_config = given.count(config_flag) != 0;
        detail::check_inspector_settings(settings,
                                         has_config ? given[config_flag].as<std::string>() : "");
    });
    return settings;
}

}  // namespace fixstep::program_options
