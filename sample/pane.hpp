#pragma once

#include <chrono>
#include <cstdint>
#include <memory>

#include <fixstep/latch.hpp>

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

    Run& operator+=(const Run& other);
};

struct Buttons {
    fixstep::Latch left, right, jump;
};

/// One scene under one method.
class Pane {
public:
    Pane(Mode mode, const MethodSettings& settings, const SceneKind& kind, Start start);

    void restart(const SceneKind& kind, Start start);
    void forget_taps();
    void run_frame(std::chrono::nanoseconds elapsed);

    /// Spiked, or safe for the whole of the scene.
    [[nodiscard]] bool is_decided() const;

    [[nodiscard]] Buttons& buttons() { return buttons_; }
    [[nodiscard]] Method& method() { return *method_; }
    [[nodiscard]] const Method& method() const { return *method_; }
    [[nodiscard]] const Scene& scene() const { return *scene_; }
    [[nodiscard]] const Run& run() const { return run_; }
    [[nodiscard]] Stepped last_frame() const { return last_frame_; }

private:
    MethodSettings settings_;
    std::unique_ptr<Scene> scene_;
    std::unique_ptr<Method> method_;
    Buttons buttons_;
    Run run_;
    Stepped last_frame_;
};

}  // namespace spikes
