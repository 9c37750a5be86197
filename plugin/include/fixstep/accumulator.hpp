#pragma once

#include <chrono>
#include <cstdint>
#include <optional>

#include <fixstep/clock.hpp>
#include <fixstep/detail/callback.hpp>
#include <fixstep/detail/finally.hpp>
#include <fixstep/elapsed.hpp>
#include <fixstep/frame.hpp>
#include <fixstep/settings.hpp>
#include <fixstep/stepping/detail/moment.hpp>
#include <fixstep/stepping/detail/phase.hpp>
#include <fixstep/stepping/detail/progress.hpp>
#include <fixstep/stepping/detail/smoother.hpp>
#include <fixstep/stepping/detail/steering.hpp>

namespace fixstep {

namespace detail {
template <class Stepper>
class Controls;
struct Backstage;
}  // namespace detail

/// Frame times in, equal substeps out, for any simulation. For Box2D, use Stepper.
///
/// Time is conserved: time in, after scaling = simulated + waiting + dropped.
/// A callback may use every member but advance() and run_substeps(); a change counts from the next
/// substep.
///
///     fixstep::Accumulator time;
///     time.advance(elapsed, [&](fixstep::Substep s) { update(s.dt); });  // each frame
class Accumulator {
public:
    explicit Accumulator(Settings settings = {});

    /// Calls `on_substep(Substep)`, which returns void or Flow, for each substep that is due.
    /// If it throws, finished substeps stand and the frame's other time waits for the next frame.
    /// Throws std::logic_error when called from its own callback.
    template <class OnSubstep>
    Frame advance(Elapsed elapsed, OnSubstep&& on_substep) {
        return run(elapsed, on_substep);
    }

    /// Runs exactly `count` substeps now, even while paused, unless one returns Flow::stop. There
    /// is no cap, and the waiting time stays as it is. Throws std::invalid_argument if negative.
    template <class OnSubstep>
    Frame run_substeps(int count, OnSubstep&& on_substep) {
        return run(Exactly(count), on_substep);
    }
    Frame run_substeps(int count) {
        return run_substeps(count, [](Substep) {});
    }

    /// The last frame's Frame::alpha.
    [[nodiscard]] double alpha() const { return picture_.alpha; }

    /// Time taken in and neither simulated nor dropped yet, the backlog included.
    [[nodiscard]] std::chrono::nanoseconds waiting() const;

    [[nodiscard]] Totals totals() const { return totals_; }

    /// Game seconds to a real second; 0 pauses. It changes how often substeps come, never their
    /// length. Throws std::invalid_argument if negative or not finite.
    void set_time_scale(double scale);
    [[nodiscard]] double time_scale() const { return time_scale_; }

    /// While paused, makes the next frame run one more substep, and draw its result. Does nothing
    /// unless paused.
    void queue_substep() { queued_ += time_scale_ == 0 ? 1 : 0; }

    /// Keeps the waiting time and the substep index. Changes nothing if it throws.
    void set_settings(Settings settings);
    [[nodiscard]] Settings settings() const { return settings_; }

    /// Replaces the clock that `time_budget` is measured on.
    void set_clock(Clock clock);

    /// For a new level: forgets the waiting time, and starts the index and the totals from 0.
    /// Keeps the settings and the time scale.
    void reset();

private:
    template <class Stepper>
    friend class detail::Controls;
    friend struct detail::Backstage;

    // What the rest of fixstep may ask, and every other way in which it changes time.

    [[nodiscard]] detail::Phase phase() const;
    [[nodiscard]] detail::Progress progress() const;
    [[nodiscard]] detail::Moment moment() const {
        return {totals_.substeps, moment_id_, is_midway_, played_};
    }

    /// Game seconds to a real second, with the inspector's pause and speed.
    [[nodiscard]] double speed() const;

    /// For the inspector's pause, speed and single substeps.
    void steer(const detail::Steering& steering) { steering_ = steering; }

    /// For a replay, during a substep. The next substep gets this rate, whatever the game sets
    /// until then. This one gets the other settings. False if no substep has begun.
    bool follow_replay(Settings settings);

    /// For a restore. The waiting time, alpha and the settings that only pace substeps stay. A
    /// moment with no id gets a new one.
    void go_back(detail::Moment moment, const Settings& saved);

    /// For a replay that has gone back too: the next substep gets this rate.
    void follow_replay_back(double hz);

    /// The moment that is drawn.
    struct Picture {
        double alpha = 0;
        bool stays_at_newest = false;  // alpha stays 1 until the next substep
    };
    [[nodiscard]] Picture picture() const { return picture_; }

    /// For the end of a rerun, which must not make the picture jump.
    void show(Picture picture) { picture_ = picture; }

    /// For a rewind: time goes on from this picture.
    void stand_at(Picture picture);

    // Input's way to two of those. See progress.hpp.
    friend detail::Progress progress_of(const Accumulator* time) { return time->progress(); }
    friend bool take_from_replay(Accumulator* time, const Settings& settings) {
        return time->follow_replay(settings);
    }

    // The loop.

    struct Exactly {
        explicit Exactly(int substeps);
        int count;
    };

    /// `amount` is an Elapsed or an Exactly.
    template <class Amount, class OnSubstep>
    Frame run(Amount amount, OnSubstep& on_substep) {
        Flow flow = Flow::proceed;
        return run(
            amount, [&](Substep substep) { flow = detail::call_for_flow(on_substep, substep); },
            [&](Substep) { return flow; });
    }

    /// A substep counts as finished between `work` and `then`, even if `then` throws.
    template <class Amount, class Work, class Then>
    Frame run(Amount amount, Work work, Then then) {
        begin_frame(amount);
        const detail::Finally if_thrown([this] { leave_frame(); });
        while (const std::optional<Substep> substep = begin_substep()) {
            work(*substep);
            end_substep();
            if (then(*substep) == Flow::stop) {
                return end_frame(Flow::stop);
            }
        }
        return end_frame(Flow::proceed);
    }

    void require_between_frames() const;
    void begin_frame(Elapsed elapsed);
    void begin_frame(Exactly exactly);
    bool claim_substep();  // false if the frame runs no more
    std::optional<Substep> begin_substep();
    void end_substep();
    Frame end_frame(Flow flow);
    void leave_frame();
    void update_alpha();
    void begin_moment();

    [[nodiscard]] double substep_length() const { return 1 / settings_.substep_hz; }
    [[nodiscard]] double substeps_due() const;
    [[nodiscard]] bool out_of_budget() const;

    /// The frame in progress. Here and below, a `double` time is in seconds.
    struct FrameSoFar {
        bool running = false;
        bool takes_time = false;     // not in a pause, nor in run_substeps()
        std::optional<int> exactly;  // the count of run_substeps()
        bool is_steered = false;     // the inspector chose that count, in a call of advance()
        int substeps = 0;
        double simulated = 0;
        std::optional<std::chrono::nanoseconds> started;  // read only under a time budget
    };

    /// The substep in progress.
    struct Running {
        double length = 0;
        double hz = 60;
        bool is_open = false;    // begun, and not ended
        bool is_extra = false;   // asked for, and not paid for with waiting time
        bool was_reset = false;  // reset() came in the middle, so it counts for nothing
    };

    /// A replay's rate for the substep that begins once so many have `finished`.
    struct PinnedRate {
        std::uint64_t finished;
        double hz;
    };

    Settings settings_;
    detail::Steering steering_;
    std::optional<PinnedRate> pinned_;
    detail::Progress counts_;
    std::uint64_t moment_id_ = 0;
    bool is_midway_ = false;
    std::uint64_t played_ = 0;
    Clock clock_;
    detail::Smoother smoother_;
    FrameSoFar frame_;
    Running substep_;
    Totals totals_;
    double time_scale_ = 1;
    double waiting_ = 0;
    double held_back_ = 0;  // by smoothing; negative if it has run ahead
    Picture picture_;
    double blend_length_ = 0;  // the length that alpha is a share of
    double lean_ = 1;          // with smoothing: +1 to run a borderline substep, -1 to leave it
    std::uint64_t queued_ = 0;

    // What rounding to nanoseconds has left over, so that sums of Frames don't drift.
    double simulated_rest_ = 0;
    double dropped_rest_ = 0;
};

}  // namespace fixstep
