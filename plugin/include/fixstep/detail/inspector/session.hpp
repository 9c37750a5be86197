#pragma once

#include <bitset>
#include <chrono>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include <fixstep/clock.hpp>
#include <fixstep/detail/inspector/filled_rect.hpp>
#include <fixstep/detail/inspector/outlines.hpp>
#include <fixstep/detail/loop/loop.hpp>
#include <fixstep/detail/loop/rider.hpp>
#include <fixstep/input.hpp>
#include <fixstep/inspector/settings.hpp>

namespace fixstep::detail {

class Replays;
class SubstepCount;
class Throttle;

/// All of an inspector that needs neither Box2D nor SFML. Its own job is the keys and the pauses.
/// It never moves.
class Session {
public:
    struct Level {
        std::string name;
        std::weak_ptr<Loop> loop;
        std::function<std::uint64_t()> checksum;
        std::function<void(Outlines&)> trace;  ///< Gives them each shape of the world.
        Input* input;                          ///< May be null. Used only during attach().
    };

    explicit Session(InspectorSettings given, Clock clock = {});
    Session(const Session&) = delete;
    Session& operator=(const Session&) = delete;
    ~Session();

    void attach(const Level& level);

    /// `number` is 1 for F1. True if it is one of the overlay's.
    bool take_key(int number, bool down, bool shift);

    /// For when the window loses focus, since the releases then go elsewhere.
    void release_keys() { keys_down_.reset(); }

    /// What to draw: the outlines, and the panel for a window of this width.
    [[nodiscard]] std::vector<Line> lines() const;
    [[nodiscard]] std::vector<FilledRect> panel(unsigned width) const;

    /// Throttles or stalls.
    void end_frame();

    [[nodiscard]] std::uint32_t seed() const;
    [[nodiscard]] const std::string& level() const;

    InspectorSettings settings;
    bool is_hidden = false;

private:
    class SessionRider;

    void after_substep(Loop& loop);
    void follow_restore(const Loop& loop);
    void trace(const Loop& loop);
    [[nodiscard]] std::uint64_t count() const;
    [[nodiscard]] bool is_paused() const;
    [[nodiscard]] std::size_t back() const;
    void use_key(int number, bool is_repeat, bool shift);
    void stop_at(std::optional<std::uint64_t> substep, bool hurries);
    void stop_at_end_of_replay();
    void report();
    void end_level();

    std::unique_ptr<Throttle> throttle_;
    std::unique_ptr<Replays> replays_;
    std::unique_ptr<SubstepCount> count_;
    std::shared_ptr<Rider> rider_;  // null until the first attach()
    std::weak_ptr<Loop> loop_;
    std::function<void(Outlines&)> trace_;
    Outlines outlines_;
    bool has_input_ = false;
    std::chrono::nanoseconds dropped_{0};  // until the last frame
    int substeps_in_frame_ = 0;

    bool is_slow_ = false;
    std::size_t back_ = 0;  // substeps that it looks back
    std::bitset<8> keys_down_;
    bool has_told_pause_ = false;
    bool has_told_difference_ = false;
    bool owes_trace_ = false;  // of a substep that may have destroyed its world
};

}  // namespace fixstep::detail
