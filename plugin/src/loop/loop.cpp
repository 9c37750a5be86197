#include <fixstep/detail/loop/loop.hpp>

#include <algorithm>
#include <cassert>
#include <cstddef>
#include <functional>
#include <memory>
#include <optional>
#include <utility>

#include <fixstep/detail/base/fail.hpp>
#include <fixstep/detail/base/finally.hpp>
#include <fixstep/detail/base/range.hpp>
#include <fixstep/detail/loop/moment.hpp>
#include <fixstep/detail/loop/phase.hpp>
#include <fixstep/detail/loop/rider.hpp>
#include <fixstep/detail/loop/timestep.hpp>
#include <fixstep/elapsed.hpp>
#include <fixstep/frame.hpp>

namespace fixstep::detail {
namespace {

class Watcher final : public Rider {
public:
    explicit Watcher(std::function<void()> look) : look_(std::move(look)) {}

    void after_substep(Loop& /*loop*/) override {
        if (look_) {
            look_();
        }
    }

private:
    std::function<void()> look_;
};

}  // namespace

Exactly::Exactly(int substeps) : count(substeps) {
    Range{0, unbounded, ""}.require("the count of substeps", substeps);
}

Loop::Loop(Timestep timestep) : time(std::move(timestep)) {
    begin_moment();
}

void Loop::require_unblocked() const {
    if (is_blocked()) {
        fail_misuse(why_blocked_);
    }
}

void Loop::finish_last_frame() {
    if (time.phase() != Phase::between_frames) {
        fail_misuse(
            "fixstep: update, step or advance was called from its own callback; call it once a "
            "frame");
    }
    after_substep();  // if its `after` threw
}

void Loop::begin_frame(Elapsed elapsed) {
    is_in_run_substeps_ = false;
    if (const auto [speed, exactly] = pace(); exactly) {
        time.begin_frame(*exactly);
    } else {
        time.begin_frame(elapsed, speed);
    }
}

void Loop::begin_frame(Exactly exactly) {
    is_in_run_substeps_ = true;
    time.begin_frame(exactly.count);
}

std::optional<Substep> Loop::begin_substep() {
    const auto has_left = [](const Seat& seat) { return seat.rider.expired(); };
    seats_.erase(std::remove_if(seats_.begin(), seats_.end(), has_left), seats_.end());

    require_unblocked();
    tell(&Rider::prepare_substep);
    const bool is_held = is_closed_ || (!is_in_run_substeps_ && pace().exactly == 0);
    const std::optional<Substep> substep = is_held ? std::nullopt : time.begin_substep();
    if (substep) {
        tries_ = std::min(tries_ + 1, 2);
        for (Seat& seat : seats_) {
            seat.saw_begin = true;
        }
        tell(&Rider::begin_substep);
    }
    return substep;
}

void Loop::end_substep() {
    time.end_substep();
    ++now_.played;
    begin_moment();
    for (Seat& seat : seats_) {
        seat.awaits_after = seat.saw_begin;
    }
    tell(&Rider::end_substep);
}

void Loop::end_restored_substep() {
    time.set_index(time.totals().substeps + 1);
    begin_moment();
    tell(&Rider::end_substep);
}

// Here and in tell(), a rider may add others, so the vector may move.
void Loop::after_substep() {
    is_after_substep_ = true;
    const Finally leave([this] { is_after_substep_ = false; });
    for (std::size_t i = 0; i < seats_.size(); ++i) {  // NOLINT(modernize-loop-convert)
        const auto rider = seats_[i].rider.lock();
        if (std::exchange(seats_[i].awaits_after, false) && rider && !is_blocked()) {
            rider->after_substep(*this);
        }
    }
}

void Loop::tell(void (Rider::*call)(Loop&)) {
    for (std::size_t i = 0; i < seats_.size(); ++i) {  // NOLINT(modernize-loop-convert)
        if (const auto rider = seats_[i].rider.lock()) {
            (*rider.*call)(*this);
        }
    }
}

void Loop::add(const std::shared_ptr<Rider>& rider) {
    const auto is_its = [&](const Seat& seat) { return seat.rider.lock() == rider; };
    if (std::none_of(seats_.begin(), seats_.end(), is_its)) {
        seats_.push_back({rider});
    }
}

void Loop::add_owned(std::shared_ptr<Rider> rider) {
    assert(!owned_rider_);
    add(rider);
    owned_rider_ = std::move(rider);
}

std::shared_ptr<Rider> Loop::watch(std::function<void()> look) {
    auto watcher = std::make_shared<Watcher>(std::move(look));
    seats_.push_back({watcher});
    return watcher;
}

Pace Loop::pace() const {
    Pace pace;
    for (const Seat& seat : seats_) {
        if (const auto rider = seat.rider.lock()) {
            rider->set_pace(pace);
        }
    }
    return pace;
}

Moment Loop::moment() const {
    Moment moment = now_;
    moment.index = time.totals().substeps;
    return moment;
}

void Loop::reset() {
    time.reset();
    unblock();
    begin_moment();
    tell(&Rider::follow_reset);
}

void Loop::go_to(Moment moment) {
    assert(!is_in_substep());
    const bool is_in_after = time.phase() == Phase::after;
    time.set_index(moment.index);
    begin_moment();
    if (moment.id != 0) {
        now_.id = moment.id;
        now_.is_midway = moment.is_midway || is_in_after;
    }
    if (!is_in_after) {
        now_.played = moment.played;
    }
    tell(&Rider::follow_restore);
}

void Loop::close() {
    is_closed_ = true;
    seats_.clear();
    owned_rider_ = nullptr;
}

void Loop::begin_moment() {
    now_.id = ++last_id_;
    now_.is_midway = false;
    tries_ = 0;
}

bool Loop::is_in_substep() const {
    return time.phase() == Phase::before;
}

}  // namespace fixstep::detail
