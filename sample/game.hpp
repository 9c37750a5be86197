#pragma once

#include <chrono>
#include <vector>

#include "pane.hpp"

namespace spikes {

/// Panes side by side, on the same frame times and the same keys, playing a scene in rounds.
/// The window and the headless run both drive this.
class Game {
public:
    Game(const std::vector<Mode>& modes, const MethodSettings& settings, SceneKind kind,
         Start start = {});

    /// Returns true if the frame ended a round, and the next has been set up.
    bool run_frame(std::chrono::nanoseconds elapsed);

    void start_round(SceneKind kind);

    /// Once the player has moved, a round lasts until every ghost is spiked.
    void set_button(fixstep::Latch Buttons::*button, bool down);
    void set_time_scale(double scale);
    void queue_substep();

    /// Whether every pane has simulated the whole of the scene in this round.
    [[nodiscard]] bool is_played_out() const;

    /// Frame time since the round began, after scaling.
    [[nodiscard]] std::chrono::nanoseconds round_time() const { return round_time_; }
    [[nodiscard]] const SceneKind& kind() const { return kind_; }
    [[nodiscard]] const std::vector<Pane>& panes() const { return panes_; }
    [[nodiscard]] std::vector<Run> runs() const;

private:
    std::vector<Pane> panes_;
    SceneKind kind_;
    Start start_;
    double time_scale_ = 1;
    bool steered_ = false;
    std::chrono::nanoseconds round_time_{0};
    std::chrono::nanoseconds decided_for_{0};
};

}  // namespace spikes
