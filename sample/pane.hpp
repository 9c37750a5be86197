#pragma once

#include <chrono>
#include <cstdint>
#include <functional>
#include <memory>

#include <fixstep/input.hpp>

#include "method.hpp"

namespace spikes {

/// What a mode did, summed over rounds or trials.
struct Run {
    Mode mode = Mode::fixed;
    std::uint64_t spiked = 0;  ///< Rounds or trials.
    std::uint64_t frames = 0;
    std::uint64_t substeps = 0;
    double dropped_seconds = 0;
    double game_seconds = 0;
    double real_seconds = 0;
    bool has_lost_input = false;  ///< Its replay couldn't be saved whole.

    Run& operator+=(const Run& other);
};

/// The numbers are in saved replays, so they stay as they are.
enum class Button { left = 0, right = 1, jump = 2, end_round = 3 };

/// Its value is the place of the next round's scene in scene_kinds().
inline constexpr int next_scene_axis = 0;

/// One scene under one method. It can't move, since its history and its replay point into it.
class Pane {
public:
    Pane(Mode mode, const MethodSettings& settings, const SceneKind& kind, Start start);
    Pane(const Pane&) = delete;
    Pane& operator=(const Pane&) = delete;
    ~Pane() = default;

    void restart(const SceneKind& kind, Start start);

    /// `is_last` is asked in each substep, once it has its input.
    void run_frame(std::chrono::nanoseconds elapsed, const std::function<bool()>& is_last = {});
    void run_substep();
    void rewind(std::chrono::nanoseconds elapsed);

    /// Spiked, or safe for the whole of the scene.
    [[nodiscard]] bool is_decided() const;

    [[nodiscard]] fixstep::Input& input() { return input_; }
    [[nodiscard]] Method& method() { return *method_; }
    [[nodiscard]] const Method& method() const { return *method_; }
    [[nodiscard]] const Scene& scene() const { return *scene_; }
    [[nodiscard]] const Run& run() const { return run_; }
    [[nodiscard]] Stepped last_frame() const { return last_frame_; }

private:
    Steering read_steering();
    void count(const std::function<Stepped()>& step);

    MethodSettings settings_;
    fixstep::Input input_;
    std::unique_ptr<Scene> scene_;
    std::unique_ptr<Method> method_;  // after those two, which it points to
    Run run_;
    Stepped last_frame_;
};

}  // namespace spikes
