#include <fixstep/inspector/detail/session.hpp>

#include <algorithm>
#include <chrono>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <exception>
#include <filesystem>
#include <functional>
#include <optional>
#include <random>
#include <string>
#include <string_view>
#include <system_error>
#include <utility>
#include <vector>

#include <fixstep/detail/fail.hpp>
#include <fixstep/detail/range.hpp>
#include <fixstep/stepping/detail/backstage.hpp>
#include <fixstep/testing/capture.hpp>
#include <fixstep/text/detail/numbers.hpp>
#include <fixstep/text/detail/paths.hpp>

#include "font.hpp"

namespace fixstep::detail {
namespace {

enum FunctionKey {
    hide_key = 1,
    pause_key,
    substep_key,
    slow_key,
    hitch_key,
    back_key,
    forward_key
};
constexpr std::string_view seed_word = "seed ";

void tell(const std::string& message) {
    const char* start = starts_with(message, "fixstep: ") ? "" : "fixstep: ";
    std::fprintf(stderr, "%s%s\n", start, printable(message).c_str());
}

/// False if it threw. Built without exceptions, an error has printed its line and aborted.
bool tell_errors(const std::function<void()>& work) {
#if defined(__cpp_exceptions) || defined(_CPPUNWIND)
    try {
        work();
    } catch (const std::exception& error) {
        tell(error.what());
        return false;
    }
#else
    work();
#endif
    return true;
}

}  // namespace

void exit_on_error(const std::function<void()>& work) {
    if (!tell_errors(work)) {
        std::exit(2);
    }
}

void check_inspector_settings(const InspectorSettings& settings, const std::string& config) {
    if (settings.fps && settings.fps != 0) {
        throttle_range.require("--fps, unless 0 for uncapped,", *settings.fps);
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

Session::Session(InspectorSettings given, Clock clock)
    : settings(std::move(given)), seed(std::random_device()()), clock_(std::move(clock)) {
    settings.overlay = settings.overlay || !settings.replay.empty() || settings.pause_at;
    exit_on_error([&] {
        check_inspector_settings(settings);
        if (!settings.capture.empty()) {
            testing::Capture capture = testing::read_capture(settings.capture);
            std::for_each(capture.warnings.begin(), capture.warnings.end(), tell);
            capture_ = std::move(capture.frames);
        }
        if (!settings.replay.empty()) {
            const Replay& replay = replay_.emplace(settings.replay);
            Range{0, static_cast<double>(replay.substeps()), "in this replay"}.require(
                "--pause-at", static_cast<double>(settings.pause_at.value_or(0)));
            std::for_each(replay.warnings().begin(), replay.warnings().end(), tell);
            if (starts_with(replay.note(), seed_word)) {
                seed = parse_integer<std::uint32_t>(replay.note().substr(seed_word.size()))
                           .value_or(seed);
            }
        }
    });
}

Session::~Session() {
    if (!find_time_ && (replay_ || !settings.save_replay.empty() || settings.pause_at)) {
        tell("replays and --pause-at had no effect, because the game never called attach");
    }
    report();
    end_level();
}

void Session::end_level() {
    if (Accumulator* old = time()) {
        Backstage::steer(*old, {});
    }
    if (writer_) {
        tell_errors([&] { writer_->finish(); });
    }
}

void Session::attach(const Level& level) {
    end_level();
    find_time_ = level.time;
    exit_on_error([&] {
        if (level.input == nullptr && (replay_ || !settings.save_replay.empty())) {
            fail_misuse("a replay needs the game's input; call attach(physics, input)");
        }
        Settings changed = time()->settings();
        if (settings.change_settings) {
            settings.change_settings(changed);
        }
        if (replay_) {
            take_physics(changed, replay_->settings());
            replay_->play(*level.input, level.checksum);
        }
        time()->set_settings(changed);
        if (!settings.save_replay.empty()) {
            const std::string note = std::string(seed_word) + std::to_string(seed);
            writer_.emplace(settings.save_replay, *level.input, note, level.checksum, 0.0);
        }
    });
    outlines = {};
    substeps_ = 0;
    dropped_ = time()->totals().dropped;
    hitch_due_ = clock_.now() + settings.hitch_at;
    has_told_difference_ = false;
    stop_at(settings.pause_at, settings.pause_at.has_value());
}

void Session::end_substep() {
    if (++substeps_ == 1 && !replay_) {
        seed = std::random_device()();  // for the next level
    }
    ++substeps_in_frame_;
}

// A replay's end is a stop too, until it is passed.
void Session::stop_at(std::optional<std::uint64_t> substep, bool hurries) {
    const bool plays = replay_ && (substeps_ < replay_->substeps() || substeps_ == 0);
    stop_at_ = plays && !substep ? replay_->substeps() : substep;
    hurries_ = hurries;
    has_told_pause_ = false;
    back_ = 0;
    if (Accumulator* steered = time()) {
        Backstage::steer(
            *steered,
            {settings.time_scale * (is_slow_ ? 0.1 : 1),
             stop_at_ ? std::optional(*stop_at_ - std::min(*stop_at_, substeps_)) : std::nullopt,
             hurries});
    }
}

bool Session::take_key(int number, bool down, bool shift) {
    if (!settings.overlay || number < hide_key || number > forward_key) {
        return false;
    }
    const bool is_repeat = keys_down_[static_cast<std::size_t>(number)];
    keys_down_[static_cast<std::size_t>(number)] = down;
    if (down) {
        use_key(number, is_repeat, shift);
    }
    return true;
}

void Session::use_key(int number, bool is_repeat, bool shift) {
    const std::size_t stride = shift ? 10 : 1;
    if (number == substep_key) {
        stop_at(
            (hurries_ && stop_at_ <= substeps_ + 100 ? std::max(*stop_at_, substeps_) : substeps_) +
                stride,
            true);
    } else if (number == back_key || number == forward_key) {
        const std::size_t back =
            number == back_key ? back_ + stride : back_ - std::min(back_, stride);
        if (!is_paused()) {
            stop_at(substeps_, false);
        }
        back_ = std::min(back, outlines.depth());
    } else if (is_repeat) {
        return;
    } else if (number == pause_key) {
        stop_at(is_paused() ? std::nullopt : std::optional(substeps_), false);
    } else if (number == slow_key) {
        is_slow_ = !is_slow_;
        stop_at(stop_at_, hurries_);
    } else if (number == hitch_key) {
        hitch_asked_ = true;
    } else if (number == hide_key) {
        is_hidden = !is_hidden;
    }
}

void Session::report() {
    const bool pauses = is_paused() && !std::exchange(has_told_pause_, true);
    const bool differs =
        replay_ && replay_->differs_from() && !std::exchange(has_told_difference_, true);
    if (pauses || differs) {
        const std::string place = pauses ? "paused before substep " : "at substep ";
        const std::string verdict = replay_ ? std::string(" ") + replay_->message() : "";
        tell(place + std::to_string(substeps_) + "." + verdict);
    }
}

void Session::end_frame() {
    const bool throttles = settings.fps || !settings.capture.empty();
    if (!throttles && !settings.overlay && settings.hitch.count() == 0) {
        return;
    }
    report();
    if (!pacer_) {
        pacer_.emplace(settings.fps.value_or(0), std::move(capture_), clock_);
        hitch_due_ = hitch_due_.value_or(clock_.now() + settings.hitch_at);
    }

    // This frame's substeps ran on the time of the frame before.
    const auto dropped = time() != nullptr ? time()->totals().dropped : dropped_;
    graph_.add(last_frame_, std::exchange(substeps_in_frame_, 0),
               std::max(dropped - std::exchange(dropped_, dropped), std::chrono::nanoseconds(0)));

    std::chrono::nanoseconds stall{0};
    if (std::exchange(hitch_asked_, false)) {
        stall = settings.hitch.count() > 0 ? settings.hitch : usual_hitch;
    } else if (hitch_due_ <= clock_.now()) {
        stall = settings.hitch;
        hitch_due_ = std::chrono::nanoseconds::max();
    }
    if (!hurries_ || is_paused() || time() == nullptr) {
        last_frame_ = pacer_->end_frame(stall);
    }
}

std::vector<Line> Session::lines() const {
    return time() != nullptr ? outlines.lines(back_, time()->alpha()) : std::vector<Line>();
}

std::vector<Patch> Session::panel(unsigned width) const {
    constexpr std::uint32_t plain = 0xE8E6E0FF;
    constexpr std::uint32_t notice = 0xFAC850FF;
    constexpr std::size_t columns = 47;
    const float zoom = width >= 600 ? 2 : 1;
    std::vector<Patch> patches{{0, 0, zoom * (6 * columns + 8), 0, 0x0E0E18C8}};
    float y = 4 * zoom;
    const auto write = [&](std::string text, std::uint32_t colour) {
        for (; !text.empty(); y += 9 * zoom) {
            const std::size_t end = text.size() > columns ? text.rfind(' ', columns) : npos;
            draw_text(text.substr(0, end), 4 * zoom, y, zoom, colour, patches);
            text.erase(0, end == npos ? npos : end + 1);
        }
    };

    write(std::to_string(std::lround(graph_.fps())) + " fps  substep " +
              std::to_string(substeps_ - back_) +
              (back_ > 0     ? "  looking back"
               : is_paused() ? "  paused"
                             : "") +
              (is_slow_ ? "  slow" : ""),
          notice);
    write(graph_.longest(), plain);
    graph_.draw({4 * zoom, y, zoom * 6 * columns, 28 * zoom, 0}, patches);
    y += 30 * zoom;
    write("F1 hide  F2 pause  F3 one substep  F4 slow", plain);
    write("F5 hitch  F6 back  F7 forward  Shift: 10 times", plain);
    write(replay_ ? replay_->message() : "", notice);
    patches.front().height = y + 2 * zoom;
    return patches;
}

}  // namespace fixstep::detail
