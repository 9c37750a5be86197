#pragma once

#include <chrono>
#include <deque>
#include <optional>
#include <vector>

#include "options.hpp"
#include "pane_replay.hpp"

namespace spikes {

/// Panes side by side, on the same frame times and the same keys, playing a scene in rounds.
/// The window and the headless run both drive this.
class Game {
public:
    Game(const std::vector<Mode>& modes, const MethodSettings& settings, SceneKind kind,
         Start start = {});

    /// As the flags say, with a replay to save or to play if they name one.
    explicit Game(const Options& options);

    /// Returns true if the frame ended a round, and the next has been set up.
    bool run_frame(std::chrono::nanoseconds elapsed);

    /// In place of run_frame, if the methods keep their past.
    void rewind(std::chrono::nanoseconds elapsed);

    /// Does nothing while a replay plays, which has its own rounds.
    void start_round(SceneKind kind);

    /// Once the player has moved, a round lasts until every ghost is spiked.
    void set_button(Button button, bool down);
    void set_time_scale(double scale);
    void queue_substep();

    [[nodiscard]] bool plays_replay() const { return replay_ && replay_->plays(); }
    [[nodiscard]] bool replay_is_over() const { return replay_ && replay_->has_played_out(); }

    /// Ends the run, and gives runs().
    std::vector<Run> finish();

    /// Whether every pane has simulated the whole of the scene in this round.
    [[nodiscard]] bool is_played_out() const;

    /// Frame time since the round began, after scaling.
    [[nodiscard]] std::chrono::nanoseconds round_time() const { return round_time_; }
    [[nodiscard]] const SceneKind& kind() const { return kind_; }
    [[nodiscard]] const std::deque<Pane>& panes() const { return panes_; }
    [[nodiscard]] std::vector<Run> runs() const;

private:
    bool play_frame(std::chrono::nanoseconds elapsed);
    void restart(SceneKind kind);
    void hold_in_every_pane(Button button, bool down);

    std::deque<Pane> panes_;
    std::optional<PaneReplay> replay_;
    SceneKind kind_;
    Start start_;
    double time_scale_ = 1;
    bool steered_ = false;
    std::chrono::nanoseconds round_time_{0};
    std::chrono::nanoseconds decided_for_{0};
};

}  // namespace spikes
