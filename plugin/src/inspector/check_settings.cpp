#include <fixstep/detail/inspector/check_settings.hpp>

#include <filesystem>
#include <string>
#include <system_error>

#include <fixstep/detail/base/fail.hpp>
#include <fixstep/detail/base/seconds.hpp>
#include <fixstep/detail/loop/limits.hpp>
#include <fixstep/inspector/settings.hpp>

#include "../text/paths.hpp"

namespace fixstep::detail {

void check_inspector_settings(const InspectorSettings& settings, const std::string& config) {
    if (settings.fps && settings.fps != 0) {
        throttle_range.require("--fps, unless 0 for uncapped,", *settings.fps);
    }
    if (settings.fps && !settings.capture.empty()) {
        fail_input("--fps can't go with --capture, which gives the frame times; leave one out");
    }
    if (settings.branch && settings.replay.empty()) {
        fail_input("--branch chooses from a replay, so it needs --replay");
    }
    hitch_range.require("--hitch", to_milliseconds(settings.hitch));
    moment_range.require("--hitch-at", to_seconds(settings.hitch_at));
    speed_range.require("--time-scale", settings.time_scale);
    for (const std::string& other : {settings.replay, settings.capture, config}) {
        std::error_code missing;
        if (std::filesystem::equivalent(native_path(settings.save_replay), native_path(other),
                                        missing)) {
            fail_input("--save-replay would overwrite " + other + "; give it a file of its own");
        }
    }
}

}  // namespace fixstep::detail
