#include <fixstep/inspector/detail/session.hpp>

#include <algorithm>
#include <chrono>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <functional>
#include <memory>
#include <optional>
#include <random>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include <fixstep/accumulator.hpp>
#include <fixstep/clock.hpp>
#include <fixstep/detail/fail.hpp>
#include <fixstep/detail/range.hpp>
#include <fixstep/inspector/detail/check_settings.hpp>
#include <fixstep/inspector/detail/messages.hpp>
#include <fixstep/inspector/detail/outlines.hpp>
#include <fixstep/inspector/detail/patch.hpp>
#include <fixstep/inspector/settings.hpp>
#include <fixstep/replay.hpp>
#include <fixstep/settings.hpp>
#include <fixstep/settings/detail/take_physics.hpp>
#include <fixstep/stepping/detail/backstage.hpp>
#include <fixstep/text/detail/numbers.hpp>
#include <fixstep/text/detail/text.hpp>

#include "panel.hpp"
#include "throttle.hpp"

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

}  // namespace

Session::Session(InspectorSettings given, Clock clock)
    : settings(std::move(given)), seed(std::random_device()()) {
    settings.overlay = settings.overlay || !settings.replay.empty() || settings.pause_at;
    exit_on_error([&] {
        check_inspector_settings(settings);
        throttle_ = std::make_unique<Throttle>(settings, std::move(clock));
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
    throttle_->begin_level();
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
        throttle_->ask_for_hitch();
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
    const auto total = time() != nullptr ? time()->totals().dropped : dropped_;
    const auto dropped =
        std::max(total - std::exchange(dropped_, total), std::chrono::nanoseconds(0));
    throttle_->end_frame(std::exchange(substeps_in_frame_, 0), dropped,
                         hurries_ && !is_paused() && time() != nullptr);
}

std::vector<Line> Session::lines() const {
    return time() != nullptr ? outlines.lines(back_, time()->alpha()) : std::vector<Line>();
}

std::vector<Patch> Session::panel(unsigned width) const {
    std::string status = "substep " + std::to_string(substeps_ - back_);
    if (back_ > 0) {
        status += "  looking back";
    } else if (is_paused()) {
        status += "  paused";
    }
    if (is_slow_) {
        status += "  slow";
    }
    return draw_panel(width, status, throttle_->graph(), replay_ ? replay_->message() : "");
}

}  // namespace fixstep::detail
