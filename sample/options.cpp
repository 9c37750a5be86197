#include "options.hpp"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <sstream>
#include <stdexcept>
#include <string>
#include <string_view>
#include <system_error>
#include <vector>

#include <SFML/Config.hpp>

#include <fixstep/detail/base/seconds.hpp>
#include <fixstep/detail/loop/limits.hpp>
#include <fixstep/detail/text/numbers.hpp>
#include <fixstep/detail/text/text.hpp>
#include <fixstep/program_options.hpp>
#include <fixstep/version.hpp>

#include "src/base/number_text.hpp"
#include "src/inspector/branch_flag.hpp"
#include "src/text/paths.hpp"

namespace spikes {
namespace {

namespace fs = std::filesystem;
namespace po = boost::program_options;
using namespace fixstep::detail;
using Text = const std::string&;

po::typed_value<std::string>* value(const char* name, const std::function<void(Text)>& read) {
    return po::value<std::string>()->value_name(name)->notifier(read);
}

/// A time in milliseconds, within `range`.
template <class Time>
po::typed_value<std::string>* milliseconds(const char* flag, Range range, Time& time) {
    return value(
        "MS", [=, &time](Text text) { time = from_milliseconds(parse_real(flag, text, range)); });
}

po::typed_value<std::string>* words(const char* name, std::optional<std::string>& stored) {
    return value(name, [&stored](Text text) { stored = text; });
}

po::typed_value<std::string>* output_file(std::optional<OutputFile>& stored) {
    return value("FILE", [&stored](Text text) { stored = {native_path(text), text}; });
}

template <class Names>
std::string list_of(const Names& names) {
    std::string list;
    for (const std::string_view name : names) {
        list += (list.empty() ? "" : name == names.back() ? " or " : ", ") + std::string(name);
    }
    return list;
}

template <class Names>
std::size_t index_of(const char* flag, Text text, const Names& names) {
    const auto found = std::find(names.begin(), names.end(), lower_case(text));
    if (found == names.end()) {
        throw std::invalid_argument(std::string(flag) + " is " + in_quotes(text) +
                                    ", but must be " + list_of(names));
    }
    return static_cast<std::size_t>(found - names.begin());
}

std::vector<std::string_view> scene_names() {
    std::vector<std::string_view> names;
    for (const SceneKind& kind : scene_kinds()) {
        names.push_back(kind.name);
    }
    return names;
}

std::vector<Mode> parse_modes(const std::vector<std::string>& names) {
    if (names.size() > mode_names.size()) {
        throw std::invalid_argument("--mode is given " + std::to_string(names.size()) +
                                    " times, but there is room for at most 4 panes");
    }
    std::vector<Mode> modes(names.size());
    std::transform(names.begin(), names.end(), modes.begin(), [](Text name) {
        return static_cast<Mode>(index_of("--mode", name, mode_names));
    });
    return modes;
}

po::options_description scene_flags(Options& o) {
    po::options_description flags("What to run");
    auto add = flags.add_options();
    add("scene",
        value(
            "NAME",
            [&](Text text) { o.scene = scene_kinds()[index_of("--scene", text, scene_names())]; }),
        (list_of(scene_names()) + " (default plank)").c_str());
    add("mode",
        po::value<std::vector<std::string>>()->value_name("NAME")->notifier(
            [&](const std::vector<std::string>& names) { o.modes = parse_modes(names); }),
        (list_of(mode_names) + "; repeat for more panes (default variable and fixed)").c_str());
    add("blend",
        value("NAME",
              [&](Text text) {
                  o.blend = static_cast<Blend>(index_of("--blend", text, blend_names));
              }),
        ("how the fixed mode draws: " + list_of(blend_names) + " (default interpolated)").c_str());
    add("seconds",
        value(
            "S",
            [&](Text text) {
                o.length = from_seconds(parse_real("--seconds", text, {0.001, 86'400, "seconds"}));
            }),
        "end the run, or each trial, after this many seconds");
    add("replay", po::value<std::string>()->value_name("FILE"),
        "play a saved replay, with its scene and settings, and compare the fixed pane with it");
    add("branch",
        value("N",
              [&](Text text) {
                  o.branch = parse_whole("--branch", text, {0, 1e9, ""});
              }),
        "which try in the replay to play (default the last)");
    add("headless", po::bool_switch(&o.headless), "no window: simulate the frame times");
    add("trials",
        value("N",
              [&](Text text) {
                  o.trials = parse_whole("--trials", text, {1, 1'000'000, "trials"});
              }),
        "headless: vary the start and the hitch N times, and count failures");
    add("seed",
        value("N",
              [&](Text text) {
                  const double seed = parse_whole("--seed", text, {0, INT32_MAX, ""});
                  o.seed = static_cast<std::uint64_t>(seed);
              }),
        "for trials and for simulated uncapped frames (default 1)");
    return flags;
}

po::options_description frame_flags(Options& o) {
    po::options_description flags("Frame times");
    auto add = flags.add_options();
    add("fps", value("N", [&](Text text) { o.fps = parse_fps(text); }),
        "frames a second; 0 for uncapped (default 60, or the display's with --vsync)");
    add("vsync", po::bool_switch(&o.vsync), "wait for the display's refresh");
    add("hitch", milliseconds("--hitch", hitch_range, o.hitch),
        ("milliseconds to stall once a round; 0 for none (default " +
         std::to_string(default_hitch.count()) + "; in trials 50 to 2000; with a capture 0)")
            .c_str());
    add("capture", words("FILE", o.capture),
        "take frame times from PresentMon, CapFrameX, OCAT, FrameView, MangoHud, FRAPS, "
        "Afterburner or a list of milliseconds");
    add("process", words("NAME", o.process),
        "the capture's program to take, by name or id (default the busiest game)");
    return flags;
}

po::options_description method_flags(MethodSettings& m) {
    const auto with_default = [](const std::string& help, double number) {
        return help + " (default " + number_text(number) + ")";
    };
    po::options_description flags("The sliced and time-factor modes");
    auto add = flags.add_options();
    add("slice-threshold", milliseconds("--slice-threshold", frame_time_range, m.sliced.threshold),
        with_default("milliseconds in the longest slice", to_milliseconds(m.sliced.threshold))
            .c_str());
    add("max-slices",
        value("N",
              [&](Text text) {
                  m.sliced.max_slices = parse_whole("--max-slices", text, max_slices_range);
              }),
        with_default("most whole slices in one frame", m.sliced.max_slices).c_str());
    add("factor-target", milliseconds("--factor-target", frame_time_range, m.time_factor.target),
        with_default("milliseconds in a frame of factor 1", to_milliseconds(m.time_factor.target))
            .c_str());
    add("factor-limit", milliseconds("--factor-limit", frame_time_range, m.time_factor.limit),
        with_default("milliseconds at which the factor gives up",
                     to_milliseconds(m.time_factor.limit))
            .c_str());
    return flags;
}

po::options_description output_flags(Options& o) {
    po::options_description flags("Output");
    auto add = flags.add_options();
    add("json", po::bool_switch(&o.json), "print the result as JSON");
    add("screenshot", output_file(o.screenshot), "save the window's last frame");
    add("record", output_file(o.record), "save the run's frame times, in milliseconds");
    add("save-replay", words("FILE", o.save_replay),
        "save the keys of each substep of the fixed pane");
    add("help,h", "print this");
    add("version", "print the version, with those of Box2D and SFML");
    return flags;
}

void refuse_if(bool wrong, const char* message) {
    if (wrong) {
        throw std::invalid_argument(message);
    }
}

/// Where writing to `path` would end up, even through a link to a file that isn't there yet.
fs::path resolved(fs::path path) {
    std::error_code error;
    for (int links = 0; links < 40 && fs::is_symlink(path, error); ++links) {
        path = path.parent_path() / fs::read_symlink(path, error);
    }
    const fs::path whole = fs::weakly_canonical(fs::absolute(path, error), error);
    return error ? path : whole;
}

bool is_same_file(const fs::path& a, const fs::path& b) {
    std::error_code missing;
    return !a.empty() && !b.empty() &&
           (resolved(a) == resolved(b) || fs::equivalent(a, b, missing));
}

void check_combination(const Options& o, const po::variables_map& given) {
    const auto file_of = [&](const char* flag) {
        return given.count(flag) != 0 ? native_path(given[flag].as<std::string>()) : fs::path();
    };
    for (const char* output : {"record", "screenshot", "save-replay"}) {
        for (const char* other :
             {"record", "screenshot", "save-replay", "replay", "capture", "config"}) {
            if (std::string_view(output) != other &&
                is_same_file(file_of(output), file_of(other))) {
                throw std::invalid_argument("--" + std::string(output) +
                                            " would overwrite the file of --" + other +
                                            "; give it one of its own");
            }
        }
    }
    refuse_if(o.process && !o.capture, "--process chooses from a capture, so it needs --capture");
    refuse_if(o.fps && o.capture,
              "--fps can't go with --capture, which gives the frame times; leave one out");
    refuse_if(o.screenshot && (o.headless || o.trials),
              "--screenshot needs the window, so it can't go with --headless or --trials");
    refuse_if(o.record && o.trials, "--record saves one run, so it can't go with --trials");
    const bool plays = given.count("replay") != 0;
    refuse_if(o.branch && !plays, "--branch chooses from a replay, so it needs --replay");
    refuse_if(plays && o.save_replay, "--replay can't go with --save-replay");
    refuse_if((plays || o.save_replay) && o.trials,
              "a replay is of one run, so it can't go with --trials");
    refuse_if(
        (plays || o.save_replay) && std::count(o.modes.begin(), o.modes.end(), Mode::fixed) == 0,
        "a replay is of the fixed pane, so it needs --mode fixed");
}

std::string version_text() {
    std::ostringstream text;
    text << "spikes " << FIXSTEP_VERSION_MAJOR << '.' << FIXSTEP_VERSION_MINOR << '.'
         << FIXSTEP_VERSION_PATCH << "\nBox2D " << box2d_version() << "\nSFML "
         << SFML_VERSION_MAJOR << '.' << SFML_VERSION_MINOR << '.' << SFML_VERSION_PATCH << '\n';
    return text.str();
}

void load_replay(Options& o, Text path) {
    o.replay = std::make_shared<fixstep::Replay>(path);
    o.about_replay = o.replay->warnings();
    if (const auto remark = use_branch_flag(*o.replay, o.branch)) {
        o.about_replay.push_back(*remark);
    }
    const auto scene = place_of_scene(lower_case(o.replay->note()));
    if (!scene) {
        throw std::invalid_argument(path + ": this replay is of " + in_quotes(o.replay->note()) +
                                    ", but must be of " + list_of(scene_names()));
    }
    o.scene = scene_kinds()[*scene];
    o.methods.fixed = o.replay->settings();
}

}  // namespace

Options parse_options(int argc, const char* const* argv) {
    Options options;
    po::options_description flags(100);
    flags.add(scene_flags(options))
        .add(frame_flags(options))
        .add(fixstep::program_options::describe(options.methods.fixed))
        .add(method_flags(options.methods))
        .add(output_flags(options));

    // An abbreviation that works today would stop working when a flag is added.
    const int style =
        po::command_line_style::default_style ^ po::command_line_style::allow_guessing;
    po::variables_map given;
    try {
        const auto parsed = po::command_line_parser(argc, argv).options(flags).style(style).run();
        for (Text word : po::collect_unrecognized(parsed.options, po::include_positional)) {
            throw po::error(in_quotes(word) + " is not a flag");
        }
        po::store(parsed, given);
    } catch (const po::error& error) {
        throw std::invalid_argument(std::string(error.what()) + "; --help lists what is allowed");
    }

    if (given.count("help") != 0) {
        std::ostringstream help;
        help << "Usage: spikes [flags]\n"
                "Shows a long frame dropping a ghost onto spikes, and fixed substeps preventing "
                "it.\n"
             << flags;
        options.reply = help.str();
    } else if (given.count("version") != 0) {
        options.reply = version_text();
    } else {
        po::notify(given);
        check_combination(options, given);
        if (given.count("replay") != 0) {
            load_replay(options, given["replay"].as<std::string>());
        }
    }
    return options;
}

}  // namespace spikes
