#pragma once

#include <chrono>
#include <cstdint>
#include <optional>

#include <fixstep/clock.hpp>
#include <fixstep/detail/loop/phase.hpp>
#include <fixstep/detail/loop/smoother.hpp>
#include <fixstep/elapsed.hpp>
#include <fixstep/frame.hpp>
#include <fixstep/settings.hpp>

namespace fixstep::detail {

/// The arithmetic of a fixed timestep: when a substep is due, what is dropped, and what is drawn.
/// It calls nobody. Time is conserved: time in, after scaling = simulated + waiting + dropped.
///
///     time.begin_frame(elapsed, 1);
///     while (const auto substep = time.begin_substep()) {
///         simulate(substep->dt);
///         time.end_substep();
///     }
///     const Frame frame = time.end_frame(Flow::proceed);
class Timestep {
public:
    /// The moment that is drawn.
    struct Picture {
        double alpha = 0;
        bool stays_at_newest = false;  ///< Alpha stays 1 until the next substep.
    };

    explicit Timestep(Settings settings);

    // A frame, in the order of its calls.

    /// `speed` multiplies the time scale, for this frame.
    void begin_frame(Elapsed elapsed, double speed);

    /// A frame of exactly so many substeps. It takes no time in, and uses none up.
    void begin_frame(int substeps);

    /// Nothing if the frame runs no more.
    std::optional<Substep> begin_substep();
    void end_substep();
    Frame end_frame(Flow flow);

    /// A frame that takes time runs no more substeps. Those that it would have run wait for the
    /// next.
    void put_off_the_rest() { frame_.is_put_off = true; }

    /// In place of end_frame(), after an exception. The time that is left waits for the next frame.
    void leave_frame();

    // TimeControls explains these.

    [[nodiscard]] double alpha() const { return picture_.alpha; }
    [[nodiscard]] std::chrono::nanoseconds waiting() const;
    [[nodiscard]] Totals totals() const { return totals_; }
    void set_time_scale(double scale);
    [[nodiscard]] double time_scale() const { return time_scale_; }
    void queue_substep();
    void set_settings(Settings settings);
    [[nodiscard]] const Settings& settings() const { return settings_; }
    void set_clock(Clock clock);
    void reset();

    // Where the frame has got to.

    [[nodiscard]] Phase phase() const;

    /// The rate of the substep that began last. A new rate counts only from the next.
    [[nodiscard]] double running_hz() const { return substep_.hz; }

    /// The seconds that substeps run on: waiting(), without what smoothing holds back.
    [[nodiscard]] double smoothed_waiting() const { return waiting_; }

    /// Most substeps in a frame of this speed.
    [[nodiscard]] int cap(double speed) const;

    /// How many more the cap allows in this frame, an unfinished one included.
    [[nodiscard]] int substeps_left() const;

    // Changes in which no time passes.

    void set_index(std::uint64_t index) { totals_.substeps = index; }
    [[nodiscard]] Picture picture() const { return picture_; }
    void show(Picture picture) { picture_ = picture; }

    /// As show(), and time goes on from there.
    void stand_at(Picture picture);

private:
    /// The frame in progress. Here and below, a `double` time is in seconds.
    struct FrameSoFar {
        bool is_running = false;
        bool takes_time = false;     // it is neither paused nor exact
        std::optional<int> exactly;  // its count of substeps, if that was given
        bool is_put_off = false;
        double speed = 1;
        int substeps = 0;
        double simulated = 0;
        std::optional<std::chrono::nanoseconds> started;  // only if real time can end it
    };

    /// The substep in progress, or else the last one.
    struct SubstepSoFar {
        double hz = 60;
        bool is_running = false;
        bool is_extra = false;   // asked for, and not paid for with waiting time
        bool was_reset = false;  // reset() came in the middle, so it counts for nothing
    };

    [[nodiscard]] double substep_length() const { return 1 / settings_.substep_hz; }
    [[nodiscard]] double substeps_due() const;
    bool is_out_of_time();
    bool claim_substep();
    void update_alpha();

    Settings settings_;
    Clock clock_;
    double time_scale_ = 1;
    std::uint64_t queued_ = 0;  // substeps that were asked for in a pause
    double waiting_ = 0;

    Smoother smoother_;
    double held_back_ = 0;  // by smoothing; negative if it has run ahead
    double lean_ = 1;       // with smoothing: +1 to run a borderline substep, -1 to leave it

    FrameSoFar frame_;
    SubstepSoFar substep_;

    Picture picture_;
    double blend_length_ = 0;  // the length that alpha is a share of

    Totals totals_;
    double simulated_rest_ = 0;  // what rounding to nanoseconds has left over,
    double dropped_rest_ = 0;    // so that sums of Frames don't drift
};

}  // namespace fixstep::detail
