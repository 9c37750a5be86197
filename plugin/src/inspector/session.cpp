#include <fixstep/inspector/detail/session.hpp>

#include <algorithm>
#include <chrono>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include <fixstep/accumulator.hpp>
#include <fixstep/clock.hpp>
#include <fixstep/inspector/detail/check_settings.hpp>
#include <fixstep/inspector/detail/messages.hpp>
#include <fixstep/inspector/detail/outlines.hpp>
#include <fixstep/inspector/detail/patch.hpp>
#include <fixstep/inspector/settings.hpp>
#include <fixstep/replay.hpp>
#include <fixstep/settings.hpp>
#include <fixstep/settings/detail/take_physics.hpp>
#include <fixstep/stepping/detail/backstage.hpp>
#include <fixstep/stepping/detail/steering.hpp>

#include "panel.hpp"
#include "replays.hpp"
#include "substep_count.hpp"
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

}  // namespace

Session::Session(InspectorSettings given, Clock clock)
    : settings(std::move(given)), count_(std::make_unique<SubstepCount>(0)) {
    settings.overlay = settings.overlay || !settings.replay.empty() || settings.pause_at;
    exit_on_error([&] {
        check_inspector_settings(settings);
        throttle_ = std::make_unique<Throttle>(settings, std::move(clock));
        replays_ = std::make_unique<Replays>(settings);
    });
}

Session::~Session() {
    if (!find_time_ && (replays_->are_used() || settings.pause_at)) {
        tell("replays and --pause-at had no effect, because the game never called attach");
    }
    end_level();
}

std::uint32_t Session::seed() const {
    return replays_->seed();
}

const std::string& Session::level() const {
    return replays_->level();
}

std::uint64_t Session::count() const {
    return count_->value();
}

std::size_t Session::back() const {
    return std::min(back_, outlines.depth());
}

void Session::end_level() {
    report();
    if (Accumulator* old = time()) {
        Backstage::steer(*old, {});
    }
    replays_->end_level();
}

void Session::attach(const Level& level) {
    end_level();
    find_time_ = level.time;
    has_input_ = level.input != nullptr && (settings.overlay || replays_->are_used());
    exit_on_error([&] {
        replays_->begin_level(level.name, has_input_ ? level.input : nullptr, level.checksum);
        Settings changed = time()->settings();
        if (settings.change_settings) {
            settings.change_settings(changed);
        }
        if (const Replay* replay = replays_->playing()) {
            take_physics(changed, replay->settings());
        }
        time()->set_settings(changed);
    });
    outlines = {};
    *count_ = SubstepCount(Backstage::moment_of(*time()).played);
    dropped_ = time()->totals().dropped;
    throttle_->begin_level();
    has_told_difference_ = false;
    if (settings.pause_at && !replays_->is_waiting()) {
        stop_at(settings.pause_at, true);
    } else {
        stop_at(std::nullopt, false);
    }
}

void Session::end_substep() {
    // A replay holds the substeps that call Input::next, and so not those that only settle a level.
    // With no replay to agree with, all that step() runs count too.
    const bool had_input = replays_->end_substep();
    const bool is_stepped = !replays_->are_used() && !progress_of(time()).in_run_substeps;
    count_->end_substep(Backstage::moment_of(*time()).played,
                        had_input || is_stepped || !has_input_);
    ++substeps_in_frame_;
    steer();
}

void Session::follow_restore() {
    const bool was_paused = is_paused();
    const std::uint64_t from = count_->played();
    const std::uint64_t to = Backstage::moment_of(*time()).played;
    outlines.drop_newest(to <= from ? from - to + 1 : UINT64_MAX);
    count_->go_to(to);
    if (was_paused) {
        stop_at_ = std::min(*stop_at_, count());
    }
    steer();
}

void Session::stop_at(std::optional<std::uint64_t> substep, bool hurries) {
    stop_at_ = substep;
    hurries_ = hurries;
    has_told_pause_ = false;
    back_ = 0;
    stop_at_end_of_replay();
    steer();
}

// It is a stop until it is passed, and again once the game has gone back before it.
void Session::stop_at_end_of_replay() {
    const Replay* replay = replays_->playing();
    if (!stop_at_ && replay != nullptr && (count() < replay->substeps() || count() == 0)) {
        stop_at_ = replay->substeps();
        steer();
    }
}

void Session::steer() const {
    Steering steering{settings.time_scale * (is_slow_ ? 0.1 : 1), std::nullopt, hurries_};
    if (stop_at_) {
        steering.allowed = *stop_at_ - std::min(*stop_at_, count());
    }
    if (Accumulator* steered = time()) {
        Backstage::steer(*steered, steering);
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
        // Several taps in one frame add up. A long run to --pause-at ends here instead.
        const bool adds_up = hurries_ && stop_at_ && *stop_at_ <= count() + 100;
        const std::uint64_t from = adds_up ? std::max(*stop_at_, count()) : count();
        stop_at(from + stride, true);
    } else if (number == back_key || number == forward_key) {
        const std::size_t wanted =
            number == back_key ? back() + stride : back() - std::min(back(), stride);
        if (!is_paused()) {
            stop_at(count(), false);
        }
        back_ = std::min(wanted, outlines.depth());
    } else if (is_repeat) {
        return;
    } else if (number == pause_key) {
        stop_at(is_paused() ? std::nullopt : std::optional(count()), false);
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
    const Replay* replay = replays_->playing();
    const bool pauses = is_paused() && !std::exchange(has_told_pause_, true);
    const bool differs =
        replay != nullptr && replay->differs_from() && !std::exchange(has_told_difference_, true);
    if (pauses || differs) {
        const std::string place = pauses ? "paused before substep " : "at substep ";
        const std::string verdict = replay != nullptr ? std::string(" ") + replay->message() : "";
        tell(place + std::to_string(count()) + "." + verdict);
    }
}

void Session::end_frame() {
    const bool throttles = settings.fps || !settings.capture.empty();
    if (!throttles && !settings.overlay && settings.hitch.count() == 0) {
        return;
    }
    stop_at_end_of_replay();
    report();
    const auto total = time() != nullptr ? time()->totals().dropped : dropped_;
    const auto dropped =
        std::max(total - std::exchange(dropped_, total), std::chrono::nanoseconds(0));
    const bool is_in_a_hurry = hurries_ && !is_paused() && time() != nullptr;
    throttle_->end_frame(std::exchange(substeps_in_frame_, 0), dropped, is_in_a_hurry);
}

std::vector<Line> Session::lines() const {
    return time() != nullptr ? outlines.lines(back(), time()->alpha()) : std::vector<Line>();
}

std::vector<Patch> Session::panel(unsigned width) const {
    std::string status =
        "substep " + std::to_string(count() - std::min<std::uint64_t>(back(), count()));
    if (back() > 0) {
        status += "  looking back";
    } else if (is_paused()) {
        status += "  paused";
    }
    if (is_slow_) {
        status += "  slow";
    }
    return draw_panel(width, status, throttle_->graph(), replays_->message());
}

}  // namespace fixstep::detail
