#include "game.hpp"

#include <algorithm>

namespace spikes {

using std::chrono::nanoseconds;

Game::Game(const std::vector<Mode>& modes, const MethodSettings& settings, SceneKind kind,
           Start start)
    : kind_(kind), start_(start) {
    for (const Mode mode : modes) {
        panes_.emplace_back(mode, settings, kind, start);
    }
}

bool Game::run_frame(nanoseconds elapsed) {
    constexpr std::chrono::milliseconds time_to_read_the_verdict{2500};
    const bool decided = std::all_of(panes_.begin(), panes_.end(), [&](const Pane& pane) {
        return steered_ ? pane.scene().spiked() : pane.is_decided();
    });
    const bool over = decided && decided_for_ >= time_to_read_the_verdict && is_played_out();

    for (Pane& pane : panes_) {
        pane.run_frame(elapsed);
    }
    round_time_ += std::chrono::round<nanoseconds>(elapsed * time_scale_);
    decided_for_ += decided && time_scale_ > 0 ? elapsed : nanoseconds(0);
    if (over) {
        start_round(kind_);
    }
    return over;
}

void Game::start_round(SceneKind kind) {
    kind_ = kind;
    for (Pane& pane : panes_) {
        pane.restart(kind_, start_);
    }
    set_time_scale(time_scale_);
    steered_ = false;
    round_time_ = {};
    decided_for_ = {};
}

void Game::set_button(fixstep::Latch Buttons::*button, bool down) {
    steered_ = steered_ || down;
    for (Pane& pane : panes_) {
        fixstep::Latch& latch = pane.buttons().*button;
        down ? latch.press() : latch.release();
    }
}

void Game::set_time_scale(double scale) {
    const bool resumes = time_scale_ == 0 && scale > 0;
    time_scale_ = scale;
    for (Pane& pane : panes_) {
        if (resumes) {
            pane.forget_taps();
        }
        pane.method().set_time_scale(scale);
    }
}

void Game::queue_substep() {
    for (Pane& pane : panes_) {
        pane.method().queue_substep();
    }
}

bool Game::is_played_out() const {
    return std::all_of(panes_.begin(), panes_.end(),
                       [](const Pane& pane) { return pane.scene().time() >= scene_seconds; });
}

std::vector<Run> Game::runs() const {
    std::vector<Run> runs(panes_.size());
    std::transform(panes_.begin(), panes_.end(), runs.begin(),
                   [](const Pane& pane) { return pane.run(); });
    return runs;
}

}  // namespace spikes
