#include <algorithm>
#include <exception>
#include <iostream>
#include <optional>
#include <stdexcept>
#include <string>
#include <vector>

#include "headless.hpp"
#include "messages.hpp"
#include "report.hpp"
#include "window/display.hpp"
#include "window/screenshot.hpp"
#include "window/window.hpp"

namespace spikes {
namespace {

MaybeCapture load_capture(const Options& options) {
    if (!options.capture) {
        return std::nullopt;
    }
    auto capture = fixstep::testing::read_capture(*options.capture, options.process.value_or(""));
    for (const std::string& warning : capture.warnings) {
        say(warning);
    }
    return capture;
}

bool wants_window(const Options& options) {
    if (options.headless || options.trials) {
        return false;
    }
    if (can_open_window()) {
        return true;
    }
    say(std::string("there is no display, so this run is headless") +
        (options.screenshot ? " and saves no screenshot" : ""));
    return false;
}

/// False if a file couldn't be written whole, which has been said already.
bool run(const Options& options) {
    if (options.screenshot) {
        check_screenshot_path(*options.screenshot);
    }
    const MaybeCapture capture = load_capture(options);
    for (const std::string& remark : options.about_replay) {
        say(remark);
    }
    Recorder recorder(options.record);
    const bool windowed = wants_window(options);
    const std::vector<Run> runs = windowed         ? run_window(options, capture, recorder)
                                  : options.trials ? run_trials(options, capture)
                                                   : run_headless(options, capture, recorder);
    const bool is_recorded = recorder.flush();
    if (options.replay && options.json && !options.replay_matched()) {
        say(options.replay->message());
    }
    print_report(std::cout, options, capture, runs);
    const auto has_lost_input = [](const Run& each) { return each.has_lost_input; };
    return is_recorded && std::none_of(runs.begin(), runs.end(), has_lost_input);
}

}  // namespace
}  // namespace spikes

int main(int argc, char** argv) {
    try {
        const spikes::Options options = spikes::parse_options(argc, argv);
        bool is_saved = true;
        if (options.reply) {
            std::cout << *options.reply;
        } else {
            is_saved = spikes::run(options);
        }
        if (!std::cout.flush()) {
            throw std::runtime_error("the result couldn't be written to standard output");
        }
        return is_saved ? 0 : 2;
    } catch (const std::exception& error) {
        spikes::say(error.what());
        return 2;
    }
}
