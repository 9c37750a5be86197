#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <vector>

#include <fixstep/detail/base/finally.hpp>
#include <fixstep/detail/loop/moment.hpp>
#include <fixstep/detail/loop/rider.hpp>
#include <fixstep/detail/loop/timestep.hpp>
#include <fixstep/elapsed.hpp>
#include <fixstep/frame.hpp>

namespace fixstep::detail {

/// The count of run_substeps(), which stands in place of a frame's time.
struct Exactly {
    explicit Exactly(int substeps);
    int count;
};

/// Runs a frame's substeps, and tells its riders.
class Loop {
public:
    explicit Loop(Timestep timestep);

    /// One frame, of an Elapsed or an Exactly. It calls `begin()`, and then `work(substep)` for
    /// each substep, which returns a Flow. If that throws before end_substep(), the next frame
    /// starts the substep again.
    template <class Amount, class Begin, class Work>
    Frame run(Amount amount, Begin begin, Work work) {
        require_unblocked();
        finish_last_frame();
        begin();
        begin_frame(amount);
        const Finally if_thrown([this] { time.leave_frame(); });
        while (const std::optional<Substep> substep = begin_substep()) {
            const Flow flow = work(*substep);
            if (is_in_substep()) {
                end_substep();
            }
            after_substep();
            if (flow == Flow::stop) {
                return time.end_frame(Flow::stop);
            }
        }
        return time.end_frame(Flow::proceed);
    }

    /// It rides along while it lives. To add it again does nothing.
    void add(const std::shared_ptr<Rider>& rider);

    /// The same for one rider that the loop keeps alive, until it closes.
    void add_owned(std::shared_ptr<Rider> rider);
    [[nodiscard]] const std::shared_ptr<Rider>& owned_rider() const { return owned_rider_; }

    /// Adds a rider that calls `look` after each substep, and returns it.
    [[nodiscard]] std::shared_ptr<Rider> watch(std::function<void()> look);

    /// What the riders ask for.
    [[nodiscard]] Pace pace() const;

    [[nodiscard]] Moment moment() const;
    [[nodiscard]] bool is_in_run_substeps() const { return is_in_run_substeps_; }

    /// Whether the substep that is due, or running, has begun once before and thrown.
    [[nodiscard]] bool is_retry() const { return tries_ > (is_in_substep() ? 1 : 0); }

    /// An update has returned Flow::stop, so it may have destroyed its world. Nothing may touch
    /// that until the game runs a frame, saves or restores.
    [[nodiscard]] bool may_have_lost_world() const { return may_have_lost_world_; }

    void reset();

    /// For a restore. A moment with no id gets a new one.
    void go_to(Moment moment);

    /// Its owner is gone. If a callback did that, no more of the frame runs.
    void close();
    [[nodiscard]] bool is_closed() const { return is_closed_; }

    /// Until unblock() or a reset, a substep throws std::logic_error with this `reason`.
    void block(const char* reason) { why_blocked_ = reason; }
    void unblock() { why_blocked_ = nullptr; }
    [[nodiscard]] bool is_blocked() const { return why_blocked_ != nullptr; }
    void require_unblocked() const;

    Timestep time;

protected:
    void tell(void (Rider::*call)(Loop&));

    /// Whether a substep has begun, and doesn't count yet.
    [[nodiscard]] bool is_in_substep() const;

    /// From here on it counts, even if the rest of its work throws.
    void end_substep();

    /// The world has stepped after a restore, still in one substep. The index follows it.
    void end_restored_substep();

    /// Whether the game's code has been called by a rider, such as a watch.
    [[nodiscard]] bool is_after_substep() const { return is_after_substep_; }

    void set_may_have_lost_world(bool may) { may_have_lost_world_ = may; }

private:
    struct Seat {
        std::weak_ptr<Rider> rider;
        bool saw_begin = false;
        bool awaits_after = false;
    };

    void finish_last_frame();
    void begin_frame(Elapsed elapsed);
    void begin_frame(Exactly exactly);
    std::optional<Substep> begin_substep();
    void after_substep();
    void begin_moment();

    std::vector<Seat> seats_;
    std::shared_ptr<Rider> owned_rider_;
    const char* why_blocked_ = nullptr;
    Moment now_;  // its index is the timestep's
    std::uint64_t last_id_ = 0;
    int tries_ = 0;  // at the substep that follows now_; it stops counting at 2
    bool is_in_run_substeps_ = false;
    bool is_after_substep_ = false;
    bool may_have_lost_world_ = false;
    bool is_closed_ = false;
};

}  // namespace fixstep::detail
