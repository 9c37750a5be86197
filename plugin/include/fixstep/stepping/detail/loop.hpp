#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <vector>

#include <fixstep/detail/finally.hpp>
#include <fixstep/elapsed.hpp>
#include <fixstep/frame.hpp>
#include <fixstep/stepping/detail/moment.hpp>
#include <fixstep/stepping/detail/rider.hpp>
#include <fixstep/stepping/detail/timestep.hpp>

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

    /// One frame, of an Elapsed or an Exactly. It calls `begin()`, and for each substep
    /// `work(substep)` and `then(substep)`. A substep is finished between the two, even if `then`
    /// throws. If `work` throws, the next frame starts that substep again.
    template <class Amount, class Begin, class Work, class Then>
    Frame run(Amount amount, Begin begin, Work work, Then then) {
        require_no_refusal();
        finish_last_frame();
        begin();
        begin_frame(amount);
        const Finally if_thrown([this] { time.leave_frame(); });
        while (const std::optional<Substep> substep = begin_substep()) {
            work(*substep);
            end_substep();
            const Flow flow = is_closed_ ? Flow::stop : then(*substep);
            after_substep();
            if (flow == Flow::stop) {
                return time.end_frame(Flow::stop);
            }
        }
        return time.end_frame(Flow::proceed);
    }

    /// It rides along while it lives. To add it again does nothing.
    void add(const std::shared_ptr<Rider>& rider);

    /// Adds a rider that calls `look` after each substep, and returns it.
    [[nodiscard]] std::shared_ptr<Rider> watch(std::function<void()> look);

    /// What the riders ask for.
    [[nodiscard]] Pace pace() const;

    [[nodiscard]] Moment moment() const;
    [[nodiscard]] bool is_in_run_substeps() const { return is_in_run_substeps_; }

    /// Whether the substep that is due, or running, has begun once before and thrown.
    [[nodiscard]] bool is_retry() const { return tries_ > (is_in_substep() ? 1 : 0); }

    void reset();

    /// For a restore. A moment with no id gets a new one.
    void go_to(Moment moment);

    /// Its owner is gone. If a callback did that, no more of the frame runs.
    void close();
    [[nodiscard]] bool is_closed() const { return is_closed_; }

    /// Throws std::logic_error if there is a `refusal`.
    void require_no_refusal() const;

    Timestep time;

    /// While it isn't null, no substep can run, for this reason. A reset clears it.
    const char* refusal = nullptr;

    /// One rider may live with the loop, until that closes.
    std::shared_ptr<Rider> resident;

protected:
    void tell(void (Rider::*call)(Loop&));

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
    void end_substep();
    void after_substep();
    void begin_moment();
    [[nodiscard]] bool is_in_substep() const;

    std::vector<Seat> seats_;
    Moment now_;  // its index is the timestep's
    std::uint64_t last_id_ = 0;
    int tries_ = 0;  // at the substep that follows now_; it stops counting at 2
    bool is_in_run_substeps_ = false;
    bool is_closed_ = false;
};

}  // namespace fixstep::detail
