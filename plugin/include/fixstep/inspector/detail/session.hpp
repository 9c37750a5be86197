#pragma once

#include <bitset>
#include <chrono>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <vector>

#include <fixstep/accumulator.hpp>
#include <fixstep/clock.hpp>
#include <fixstep/input.hpp>
#include <fixstep/inspector/detail/outlines.hpp>
#include <fixstep/inspector/detail/patch.hpp>
#include <fixstep/inspector/settings.hpp>
#include <fixstep/replay.hpp>

namespace fixstep::detail {

class Throttle;

/// All of an inspector that needs neither Box2D nor SFML. It never moves.
class Session {
public:
    struct Level {
        std::function<Accumulator*()> time;  ///< Null once the stepper is gone.
        Replay::Checksum checksum;
        Input* input;  ///< May be null. Used only during attach().
    };

    explicit Session(InspectorSettings given, Clock clock = {});
    Session(const Session&) = delete;
    Session& operator=(const Session&) = delete;
    ~Session();

    void attach(const Level& level);
    void end_substep();

    /// `number` is 1 for F1. True if it is one of the overlay's.
    bool take_key(int number, bool down, bool shift);

    /// What to draw: the outlines, and the panel for a window of this width.
    [[nodiscard]] std::vector<Line> lines() const;
    [[nodiscard]] std::vector<Patch> panel(unsigned width) const;

    /// Throttles or stalls.
    void end_frame();

    InspectorSettings settings;
    Outlines outlines;
    std::uint32_t seed = 0;
    bool is_hidden = false;

private:
    [[nodiscard]] Accumulator* time() const { return find_time_ ? find_time_() : nullptr; }
    [[nodiscard]] bool is_paused() const { return stop_at_ && *stop_at_ <= substeps_; }
    void use_key(int number, bool is_repeat, bool shift);
    void stop_at(std::optional<std::uint64_t> substep, bool hurries);
    void report();
    void end_level();

    std::unique_ptr<Throttle> throttle_;
    std::chrono::nanoseconds dropped_{0};  // until the last frame
    int substeps_in_frame_ = 0;

    std::function<Accumulator*()> find_time_;
    std::optional<Replay> replay_;
    std::optional<ReplayWriter> writer_;
    std::uint64_t substeps_ = 0;  // since attach()
    std::optional<std::uint64_t> stop_at_;
    bool hurries_ = false;
    bool is_slow_ = false;
    std::size_t back_ = 0;  // substeps that it looks back
    std::bitset<8> keys_down_;
    bool has_told_pause_ = false;
    bool has_told_difference_ = false;
};

}  // namespace fixstep::detail
