#pragma once

#include <chrono>
#include <optional>
#include <vector>

#include <fixstep/clock.hpp>
#include <fixstep/inspector/settings.hpp>

#include "frame_graph.hpp"
#include "pacer.hpp"

namespace fixstep::detail {

/// The real frames of an inspected game: it slows them, stalls one, and graphs them.
class Throttle {
public:
    /// Reads the capture, if there is one, and throws if it can't.
    Throttle(const InspectorSettings& settings, Clock clock);

    /// The stall of `--hitch` is due so long after this.
    void begin_level();

    void ask_for_hitch() { is_hitch_asked_ = true; }

    /// Takes what the stepper did in this frame. In a hurry, it neither waits nor stalls.
    void end_frame(int substeps, std::chrono::nanoseconds dropped, bool is_in_a_hurry);

    [[nodiscard]] const FrameGraph& graph() const { return graph_; }

private:
    std::chrono::nanoseconds take_stall();

    Clock clock_;
    double fps_;
    std::chrono::nanoseconds hitch_;
    std::chrono::nanoseconds hitch_at_;
    std::vector<std::chrono::nanoseconds> capture_;  // until the pacer takes it
    std::optional<Pacer> pacer_;                     // from the first frame on
    std::optional<std::chrono::nanoseconds> hitch_due_;
    bool is_hitch_asked_ = false;
    FrameGraph graph_;
    std::chrono::nanoseconds last_frame_{0};
};

}  // namespace fixstep::detail
