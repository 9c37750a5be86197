#include "game.hpp"

#include <algorithm>
#include <chrono>
#include <vector>

namespace spikes {

using std::chrono::nanoseconds;

Game::Game(const std::vector<Mode>& modes, const MethodSettings& settings, SceneKind kind,
           Start start)
    : kind_(kind), start_(start) {
    for (const Mode mode : modes) {
        panes_.emplace_back(mode, settings, kind, start);
    }
}

Game::Game(const Options& options) : Game(options.modes, options.methods, options.scene) {
    const auto fixed = std::find_if(panes_.begin(), panes_.end(), [](const Pane& pane) {
        return pane.run().mode == Mode::fixed;
    });
    if (options.replay) {
        replay_.emplace(*fixed, options.replay);
    } else if (options.save_replay) {
        replay_.emplace(*fixed, *options.save_replay, kind_);
    }
}

bool Game::run_frame(nanoseconds elapsed) {
    round_time_ += std::chrono::round<nanoseconds>(elapsed * time_scale_);
    if (plays_replay()) {
        return play_frame(elapsed);
    }
    constexpr std::chrono::milliseconds time_to_read_the_verdict{2500};
    const bool decided = std::all_of(panes_.begin(), panes_.end(), [&](const Pane& pane) {
        return steered_ ? pane.scene().spiked() : pane.is_decided();
    });
    const bool over = decided && decided_for_ >= time_to_read_the_verdict && is_played_out();

    for (Pane& pane : panes_) {
        pane.run_frame(elapsed);
    }
    if (replay_) {
        replay_->tell_of_trouble();
    }
    decided_for_ += decided && time_scale_ > 0 ? elapsed : nanoseconds(0);
    if (over) {
        start_round(kind_);
    }
    return over;
}

void Game::rewind(nanoseconds elapsed) {
    for (Pane& pane : panes_) {
        pane.rewind(elapsed);
    }
    decided_for_ = {};
}

// The other panes get the replay's keys too, and show what those would have done there.
bool Game::play_frame(nanoseconds elapsed) {
    const auto next_scene = replay_->play_frame(elapsed, [this](const fixstep::Input& input) {
        for (const Button button : {Button::left, Button::right, Button::jump}) {
            hold_in_every_pane(button, input.down(button));
            hold_in_every_pane(button, input.held(button));
        }
    });
    for (Pane& pane : panes_) {
        if (&pane != &replay_->pane()) {
            pane.run_frame(elapsed);
        }
    }
    if (next_scene) {
        restart(*next_scene);
    }
    return next_scene.has_value();
}

void Game::start_round(SceneKind kind) {
    if (plays_replay()) {
        return;
    }
    if (replay_) {
        replay_->end_round(kind);
    }
    restart(kind);
}

void Game::restart(SceneKind kind) {
    kind_ = kind;
    for (Pane& pane : panes_) {
        pane.restart(kind_, start_);
    }
    set_time_scale(time_scale_);
    steered_ = false;
    round_time_ = {};
    decided_for_ = {};
}

void Game::set_button(Button button, bool down) {
    if (!plays_replay()) {
        steered_ = steered_ || down;
        hold_in_every_pane(button, down);
    }
}

void Game::hold_in_every_pane(Button button, bool down) {
    for (Pane& pane : panes_) {
        down ? pane.input().press(button) : pane.input().release(button);
    }
}

void Game::set_time_scale(double scale) {
    const bool resumes = time_scale_ == 0 && scale > 0;
    time_scale_ = scale;
    for (Pane& pane : panes_) {
        pane.method().set_time_scale(scale);
        if (resumes) {
            pane.input().discard_waiting();  // taps in the pause are forgotten
        }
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

std::vector<Run> Game::finish() {
    const bool is_saved = !replay_ || replay_->finish();
    std::vector<Run> all = runs();
    for (Run& run : all) {
        run.has_lost_input = run.mode == Mode::fixed && !is_saved;
    }
    return all;
}

std::vector<Run> Game::runs() const {
    std::vector<Run> runs(panes_.size());
    std::transform(panes_.begin(), panes_.end(), runs.begin(),
                   [](const Pane& pane) { return pane.run(); });
    return runs;
}

}  // namespace spikes
