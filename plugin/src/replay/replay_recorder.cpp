#include "replay_recorder.hpp"

#include <memory>
#include <optional>
#include <string>
#include <utility>

#include <fixstep/detail/input/input_hooks.hpp>
#include <fixstep/detail/input/input_state.hpp>
#include <fixstep/detail/loop/loop.hpp>
#include <fixstep/detail/loop/phase.hpp>
#include <fixstep/replay.hpp>
#include <fixstep/settings.hpp>

#include "destination.hpp"
#include "transcript.hpp"

namespace fixstep::detail {

ReplayRecorder::ReplayRecorder(Destination destination, const std::string& note, Checksum checksum,
                               double check_every)
    : name_(std::move(destination.name)),
      text_(std::move(destination.open)),
      transcript_(check_every),
      checksum_(std::move(checksum)),
      start_(std::make_shared<const Point>(transcript_)) {
    text_.append(Transcript::heading(note));
}

void ReplayRecorder::on_input(InputState& state, Settings& settings, bool is_rerun) {
    if (went_back_ && !went_to_) {
        stop(
            "the game went back in time, and its Input wasn't kept with that state. Name the Input "
            "in your keep function, and make the writer as the level starts");
    }
    if (has_ended_) {
        return;
    }

    is_in_checksum_ = true;
    const auto checksum = checksum_ ? std::optional(checksum_()) : std::nullopt;
    is_in_checksum_ = false;

    if (const auto point = std::exchange(went_to_, nullptr)) {
        go_on_from(*point, is_rerun && !had_left_the_end_);
    }
    went_back_ = false;
    had_left_the_end_ = false;
    text_.append(transcript_.next(state, settings, checksum));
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
    had_left_the_end_ = went_to_ ? !transcript_.is_at_same_place(went_to_->transcript) : went_back_;
    went_back_ = transcript_.substeps() > 0;
    went_to_ = nullptr;
}

std::shared_ptr<const InputHook::Bookmark> ReplayRecorder::bookmark() {
    if (went_back_ || went_to_ || has_ended_) {
        return went_to_;
    }
    return std::make_shared<const Point>(transcript_);
}

void ReplayRecorder::go_to(const std::shared_ptr<const Bookmark>& bookmark, const Loop& loop) {
    if (bookmark) {
        went_to_ = std::static_pointer_cast<const Point>(bookmark);
    } else if (started_at_ == loop.moment().played) {
        went_to_ = start_;  // the state was saved just before this was made
    }
}

void ReplayRecorder::go_on_from(const Point& point, bool is_rerun) {
    if (transcript_.is_at_same_place(point.transcript)) {
        transcript_ = point.transcript;
    } else {
        text_.append(transcript_.go_back_to(point.transcript, is_rerun, ++parts_));
    }
}

void ReplayRecorder::end() {
    if (!std::exchange(has_ended_, true)) {
        text_.append(transcript_.ending());
    }
    if (transcript_.substeps() > 0 || text_.has_file()) {
        flush();
    }
}

void ReplayRecorder::stop(const std::string& why) {
    if (has_ended_) {
        return;
    }
    why_stopped_ = why;
    if (transcript_.substeps() > 0) {
        text_.append(std::to_string(transcript_.substeps() - 1) + " stopped\n");
    }
    end();
}

std::optional<std::string> ReplayRecorder::trouble() const {
    if (!is_written_) {
        return unwritable(name_);
    }
    if (why_stopped_) {
        return "fixstep: the replay ends at substep " + std::to_string(transcript_.substeps()) +
               ", where " + *why_stopped_;
    }
    return std::nullopt;
}

}  // namespace fixstep::detail
