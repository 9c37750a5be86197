#include "pane_replay.hpp"

#include <chrono>
#include <cstddef>
#include <functional>
#include <memory>
#include <optional>
#include <stdexcept>
#include <string>
#include <utility>

#include "messages.hpp"

namespace spikes {

PaneReplay::PaneReplay(Pane& pane, const std::string& path, const SceneKind& first_scene)
    : pane_(&pane) {
    writer_.emplace(path, pane.input(), std::string(first_scene.name),
                    [&pane] { return pane.scene().checksum(); });
}

PaneReplay::PaneReplay(Pane& pane, std::shared_ptr<fixstep::Replay> replay)
    : pane_(&pane), replay_(std::move(replay)) {
    replay_->play(pane.input(), [&pane] { return pane.scene().checksum(); });
}

void PaneReplay::end_round(const SceneKind& next_scene) {
    fixstep::Input& input = pane_->input();
    input.press(Button::end_round);
    input.release(Button::end_round);
    input.set_axis(next_scene_axis,
                   static_cast<float>(place_of_scene(next_scene.name).value_or(0)));
    pane_->run_substep();
}

std::optional<SceneKind> PaneReplay::play_frame(
    std::chrono::nanoseconds elapsed, const std::function<void(const fixstep::Input&)>& on_input) {
    const fixstep::Input& input = pane_->input();
    bool round_is_over = false;
    pane_->run_frame(elapsed, [&] {
        on_input(input);
        round_is_over = input.pressed(Button::end_round);
        return round_is_over || replay_->finished();
    });
    if (!round_is_over) {
        return std::nullopt;
    }
    const float place = input.axis(next_scene_axis);
    if (place < 0 || place >= static_cast<float>(scene_kinds().size())) {
        throw std::runtime_error("--replay goes on to a scene that this program doesn't have");
    }
    return scene_kinds()[static_cast<std::size_t>(place)];
}

void PaneReplay::tell_of_trouble() {
    const std::optional<std::string> trouble = writer_ ? trouble_of(*writer_) : std::nullopt;
    if (trouble && trouble != told_trouble_) {
        say(*trouble);
    }
    told_trouble_ = trouble;
}

bool PaneReplay::finish() {
    try {
        if (writer_) {
            writer_->finish();
        }
        return true;
    } catch (const std::runtime_error&) {
        tell_of_trouble();
        return false;
    }
}

}  // namespace spikes
