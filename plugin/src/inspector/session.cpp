#include <fixstep/detail/inspector/session.hpp>

#include <algorithm>
#include <chrono>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include <fixstep/clock.hpp>
#include <fixstep/detail/inspector/check_settings.hpp>
#include <fixstep/detail/inspector/filled_rect.hpp>
#include <fixstep/detail/inspector/messages.hpp>
#include <fixstep/detail/inspector/outlines.hpp>
#include <fixstep/detail/loop/loop.hpp>
#include <fixstep/detail/loop/phase.hpp>
#include <fixstep/detail/loop/rider.hpp>
#include <fixstep/detail/loop/take_physics.hpp>
#include <fixstep/inspector/settings.hpp>
#include <fixstep/replay.hpp>
#include <fixstep/settings.hpp>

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

/// Rides along with the level's loop, and passes its calls on.
class Session::SessionRider final : public Rider {
public:
    explicit SessionRider(Session& session) : session_(&session) {}

    void set_pace(Pace& pace) const override {
        pace.speed *= session_->settings.time_scale * (session_->is_slow_ ? 0.1 : 1);
        session_->count_->set_pace(pace);
    }
    void prepare_substep(Loop& loop) override {
        if (std::exchange(session_->owes_trace_, false)) {
            session_->trace(loop);
        }
    }
    void after_substep(Loop& loop) override { session_->after_substep(loop); }
    void follow_restore(Loop& loop) override { session_->follow_restore(loop); }

private:
    Session* session_;
};

Session::Session(InspectorSettings given, Clock clock)
    : settings(std::move(given)), count_(std::make_unique<SubstepCount>()) {
    settings.overlay = settings.overlay || !settings.replay.empty() || settings.pause_at;
    exit_on_error([&] {
        check_inspector_settings(settings);
        throttle_ = std::make_unique<Throttle>(settings, std::move(clock));
        replays_ = std::make_unique<Replays>(settings);
    });
}

Session::~Session() {
    if (!rider_ && (replays_->are_used() || settings.pause_at)) {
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
    return count_->count();
}

bool Session::is_paused() const {
    return count_->is_paused();
}

std::size_t Session::back() const {
    return std::min(back_, outlines_.depth());
}

void Session::end_level() {
    report();
    replays_->end_level();
}

void Session::attach(const Level& level) {
    end_level();
    const std::shared_ptr<Loop> loop = level.loop.lock();
    loop_ = loop;
    trace_ = level.trace;
    rider_ = std::make_shared<SessionRider>(*this);
    loop->add(rider_);
    has_input_ = level.input != nullptr && (settings.overlay || replays_->are_used());
    exit_on_error([&] {
        replays_->begin_level(level.name, has_input_ ? level.input : nullptr, level.checksum);
        Settings changed = loop->time.settings();
        if (settings.change_settings) {
            settings.change_settings(changed);
        }
        if (const Replay* replay = replays_->playing()) {
            take_physics(changed, replay->settings());
        }
        loop->time.set_settings(changed);
    });
    outlines_ = {};
    trace(*loop);
    *count_ = SubstepCount(loop->moment().played);
    dropped_ = loop->time.totals().dropped;
    throttle_->begin_level();
    has_told_difference_ = false;
    if (settings.pause_at && !replays_->is_waiting()) {
        stop_at(settings.pause_at, true);
    } else {
        stop_at(std::nullopt, false);
    }
}

void Session::after_substep(Loop& loop) {
    // A replay holds the substeps that call Input::next, and so not those that only settle a level.
    // With no replay to agree with, all that step() runs count too.
    const bool had_input = replays_->end_substep();
    const bool is_stepped = !replays_->are_used() && !loop.is_in_run_substeps();
    count_->end_substep(loop.moment().played, had_input || is_stepped || !has_input_);
    if (is_paused()) {
        loop.time.show({loop.time.alpha(), true});
    }
    ++substeps_in_frame_;
    trace(loop);
}

void Session::follow_restore(const Loop& loop) {
    if (loop.time.phase() != Phase::between_frames) {
        return;  // one inside a substep is part of it
    }
    const std::uint64_t from = count_->played();
    const std::uint64_t to = loop.moment().played;
    outlines_.drop_newest(to <= from ? from - to + (owes_trace_ ? 0 : 1) : UINT64_MAX);
    count_->follow_restore(to);
    trace(loop);
}

void Session::trace(const Loop& loop) {
    owes_trace_ = loop.may_have_lost_world();
    if (settings.overlay && !owes_trace_) {
        trace_(outlines_);
        outlines_.finish(1 / loop.time.settings().substep_hz);
    }
}

void Session::stop_at(std::optional<std::uint64_t> substep, bool hurries) {
    count_->stop = substep;
    count_->hurries = hurries;
    has_told_pause_ = false;
    back_ = 0;
    stop_at_end_of_replay();
}

// It is a stop until it is passed, and again once the game has gone back before it.
void Session::stop_at_end_of_replay() {
    const Replay* replay = replays_->playing();
    if (!count_->stop && replay != nullptr && (count() < replay->substeps() || count() == 0)) {
        count_->stop = replay->substeps();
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
        const bool adds_up = count_->hurries && count_->stop && *count_->stop <= count() + 100;
        const std::uint64_t from = adds_up ? std::max(*count_->stop, count()) : count();
        stop_at(from + stride, true);
    } else if (number == back_key || number == forward_key) {
        const std::size_t wanted =
            number == back_key ? back() + stride : back() - std::min(back(), stride);
        if (!is_paused()) {
            stop_at(count(), false);
        }
        back_ = std::min(wanted, outlines_.depth());
    } else if (is_repeat) {
        return;
    } else if (number == pause_key) {
        stop_at(is_paused() ? std::nullopt : std::optional(count()), false);
    } else if (number == slow_key) {
        is_slow_ = !is_slow_;
        stop_at(count_->stop, count_->hurries);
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
    const auto loop = loop_.lock();
    const auto total = loop ? loop->time.totals().dropped : dropped_;
    const auto dropped =
        std::max(total - std::exchange(dropped_, total), std::chrono::nanoseconds(0));
    const bool is_in_a_hurry = count_->hurries && !is_paused() && loop;
    throttle_->end_frame(std::exchange(substeps_in_frame_, 0), dropped, is_in_a_hurry);
}

std::vector<Line> Session::lines() const {
    const auto loop = loop_.lock();
    return loop ? outlines_.lines(back(), loop->time.alpha()) : std::vector<Line>();
}

std::vector<FilledRect> Session::panel(unsigned width) const {
    std::string status =
        "substep " + std::to_string(count() - std::min<std::uint64_t>(back(), count()));
    if (const auto loop = loop_.lock()) {
        status += "  cap " + std::to_string(loop->time.cap(loop->pace().speed));
    }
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
