#pragma once

#include <cstdint>
#include <memory>
#include <tuple>

#include <fixstep/settings/detail/take_physics.hpp>
#include <fixstep/stepping/controls.hpp>

namespace fixstep::detail {

/// The one way into a stepper for the classes that stand beside it, such as History.
struct Backstage {
    /// Finds a stepper that may have been moved. Null once it is destroyed or replaced.
    template <class Stepper>
    class Link {
    public:
        explicit Link(Stepper& stepper) {
            Handle& handle = static_cast<Controls<Stepper>&>(stepper);
            if (!handle.self_) {
                handle.self_ = std::make_shared<Handle*>(&handle);
            }
            self_ = handle.self_;
        }

        [[nodiscard]] Stepper* get() const {
            const auto self = self_.lock();
            return self ? static_cast<Stepper*>(static_cast<Controls<Stepper>*>(*self)) : nullptr;
        }

    private:
        std::weak_ptr<Handle*> self_;
    };

    enum class Phase { between_frames, before, after };

    template <class Stepper>
    static Accumulator& time_of(Controls<Stepper>& stepper) {
        return stepper.accumulator_;
    }

    template <class Stepper>
    static Phase phase_of(const Controls<Stepper>& stepper) {
        const Accumulator& time = stepper.accumulator_;
        if (!time.frame_.running) {
            return Phase::between_frames;
        }
        return time.substep_.is_open ? Phase::before : Phase::after;
    }

    /// What the stepper keeps about its world. Each engine has its own.
    template <class Stepper>
    static auto& stores_of(Stepper& stepper) {
        return stepper.stores_;
    }

    template <class Stepper>
    static decltype(auto) world_of(const Stepper& stepper) {
        return stepper.world();
    }

    /// Whether Box2D is stepping, or holds the drawn poses.
    template <class Stepper>
    static bool is_busy(const Stepper& stepper) {
        return stepper.is_busy();
    }

    /// For a restore. The waiting time, alpha and the settings that only pace substeps stay.
    static void go_back(Accumulator& time, std::uint64_t index, const Settings& saved) {
        time.totals_.substeps = index;
        take_physics(time.settings_, saved);
        ++time.counts_.finished;
        ++(time.frame_.running ? time.counts_.restores_in_substeps
                               : time.counts_.restores_in_frames);
    }

    static auto& steering_of(Accumulator& time) { return time.steering_; }

    /// Where the picture is: alpha, and whether that stays 1 until the next substep.
    static auto drawing_of(Accumulator& time) { return std::tie(time.alpha_, time.draws_newest_); }

    /// For a rewind: time goes on from this picture.
    static void stand_at(Accumulator& time, double alpha, bool draws_newest) {
        drawing_of(time) = std::tuple(alpha, draws_newest);
        time.blend_length_ = time.substep_length();
        time.waiting_ = draws_newest ? 0 : alpha * time.blend_length_;
    }
};

}  // namespace fixstep::detail
