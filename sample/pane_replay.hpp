#pragma once

#include <chrono>
#include <functional>
#include <memory>
#include <optional>
#include <string>

#include <fixstep/replay.hpp>

#include "pane.hpp"

namespace spikes {

/// Saves or plays the replay of one pane, which is in the fixed mode.
///
/// The note is the first scene's name. Rounds end by real time or by a key, which a replay knows
/// nothing of. So each round ends with a substep in which Button::end_round is pressed.
class PaneReplay {
public:
    /// The pane must outlive it.
    PaneReplay(Pane& pane, const std::string& path, const SceneKind& first_scene);
    PaneReplay(Pane& pane, std::shared_ptr<fixstep::Replay> replay);

    [[nodiscard]] const Pane& pane() const { return *pane_; }
    [[nodiscard]] bool plays() const { return replay_ != nullptr; }
    [[nodiscard]] bool has_played_out() const { return plays() && replay_->finished(); }

    /// When saving: call it before the pane restarts.
    void end_round(const SceneKind& next_scene);

    /// When playing: calls `on_input` in each substep. Returns the next scene if the round is over.
    std::optional<SceneKind> play_frame(std::chrono::nanoseconds elapsed,
                                        const std::function<void(const fixstep::Input&)>& on_input);

    /// When saving: says so once, if the file can't be written. The game can go on.
    void tell_of_trouble();

    /// False if some of the game couldn't be saved.
    [[nodiscard]] bool finish();

private:
    Pane* pane_;
    std::optional<fixstep::ReplayWriter> writer_;
    std::optional<std::string> told_trouble_;
    std::shared_ptr<fixstep::Replay> replay_;
};

}  // namespace spikes
