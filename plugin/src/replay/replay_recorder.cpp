#include "replay_recorder.hpp"

#include <memory>
#include <optional>
#include <string>
#include <utility>

#include <fixstep/input/detail/input_hooks.hpp>
#include <fixstep/input/detail/input_state.hpp>
#include <fixstep/replay.hpp>
#include <fixstep/settings.hpp>
#include <fixstep/stepping/detail/loop.hpp>
#include <fixstep/stepping/detail/phase.hpp>

#include "destination.hpp"
#include "transcript.hpp"

namespace fixstep::detail {

ReplayRecorder::ReplayRecorder(Destination destination, const std::string& note, Checksum checksum,
                               double check_every)
    : tries_(std::move(destination)), transcript_(check_every), checksum_(std::move(checksum)) {
    tries_.append(Transcript::heading(note));
    start_ = std::make_shared<const Point>(transcript_, tries_.mark());
}

void ReplayRecorder::on_input(InputState& state, Settings& settings, bool is_rerun) {
    if (const auto point = std::exchange(went_to_, nullptr); point && !has_ended_) {
        go_on_from(*point, !is_rerun || had_left_the_end_);
    } else if (went_back_) {
        stop(
            "the game went back in time, and its Input wasn't kept with that state. Name the Input "
            "in your keep function, and make the writer as the level starts");
    }
    went_back_ = false;
    had_left_the_end_ = false;
    if (has_ended_) {
        return;
    }

    is_in_checksum_ = true;
    const auto checksum = checksum_ ? std::optional(checksum_()) : std::nullopt;
    is_in_checksum_ = false;
    tries_.append(transcript_.next(state, settings, checksum));
    flush();  // before the game's own code, which may crash on this very input
}

void ReplayRecorder::end_substep(Loop& loop) {
    started_at_ = started_at_.value_or(loop.moment().played - 1);
    if (is_in_checksum_) {
        stop("the checksum function threw, and the substep went on without it");
    }
}

void ReplayRecorder::follow_restore(Loop& loop) {
    if (loop.time.phase() == Phase::after) {
        transcript_.note_restore();
        return;
    }
    had_left_the_end_ = went_to_ ? !is_the_end(*went_to_) : went_back_;
    went_back_ = transcript_.substeps() > 0;
    went_to_ = nullptr;
}

std::shared_ptr<const InputHook::Bookmark> ReplayRecorder::bookmark() {
    if (went_back_ || went_to_ || has_ended_) {
        return went_to_;
    }
    return std::make_shared<const Point>(transcript_, tries_.mark());
}

void ReplayRecorder::go_to(const std::shared_ptr<const Bookmark>& bookmark, const Loop& loop) {
    if (bookmark) {
        went_to_ = std::static_pointer_cast<const Point>(bookmark);
    } else if (started_at_ == loop.moment().played) {
        went_to_ = start_;  // the state was saved just before this was made
    }
}

bool ReplayRecorder::is_the_end(const Point& point) const {
    return point.transcript.ending() == transcript_.ending() && tries_.is_at(*point.mark);
}

void ReplayRecorder::go_on_from(const Point& point, bool abandons) {
    if (!is_the_end(point)) {
        const bool keeps = abandons && transcript_.substeps() > 0;
        if ((keeps && !tries_.keep_a_copy(transcript_.ending())) || !tries_.go_to(*point.mark)) {
            stop("the game went back in time, and this kind of file can't");
            return;
        }
    }
    transcript_ = point.transcript;
}

void ReplayRecorder::end() {
    if (!std::exchange(has_ended_, true)) {
        tries_.append(transcript_.ending());
    }
    if (transcript_.substeps() > 0 || tries_.has_file()) {
        flush();
    }
}

void ReplayRecorder::stop(const std::string& why) {
    if (has_ended_) {
        return;
    }
    why_stopped_ = why;
    if (transcript_.substeps() > 0) {
        tries_.append(std::to_string(transcript_.substeps() - 1) + " stopped\n");
    }
    end();
}

std::optional<std::string> ReplayRecorder::trouble() const {
    if (!is_written_) {
        return unwritable(tries_.name());
    }
    if (why_stopped_) {
        return "fixstep: the replay ends at substep " + std::to_string(transcript_.substeps()) +
               ", where " + *why_stopped_;
    }
    return std::nullopt;
}

}  // namespace fixstep::detail
