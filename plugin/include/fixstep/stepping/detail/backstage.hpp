#pragma once

#include <fixstep/accumulator.hpp>
#include <fixstep/settings.hpp>
#include <fixstep/stepping/controls.hpp>
#include <fixstep/stepping/detail/cues.hpp>
#include <fixstep/stepping/detail/handle.hpp>
#include <fixstep/stepping/detail/link.hpp>
#include <fixstep/stepping/detail/moment.hpp>
#include <fixstep/stepping/detail/phase.hpp>
#include <fixstep/stepping/detail/steering.hpp>

namespace fixstep::detail {

/// The one way into a stepper for the classes that stand beside it, such as History. It only
/// lets calls through, and changes nothing itself.
struct Backstage {
    using Picture = Accumulator::Picture;

    template <class Stepper>
    static Link<Stepper> link_to(Stepper& stepper) {
        Handle& handle = static_cast<Controls<Stepper>&>(stepper);
        const auto as_stepper = [](Handle* found) {
            return static_cast<Stepper*>(static_cast<Controls<Stepper>*>(found));
        };
        return {handle.self(), as_stepper};
    }

    template <class Stepper>
    static Accumulator& time_of(Controls<Stepper>& stepper) {
        return stepper.accumulator_;
    }

    template <class Stepper>
    static Phase phase_of(const Controls<Stepper>& stepper) {
        return stepper.accumulator_.phase();
    }

    template <class Stepper>
    static Cues& cues_of(Controls<Stepper>& stepper) {
        return stepper.cues_;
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

    // Accumulator explains these.
    static void steer(Accumulator& time, const Steering& steering) { time.steer(steering); }
    static Phase phase_of(const Accumulator& time) { return time.phase(); }
    static double speed_of(const Accumulator& time) { return time.speed(); }
    static Moment moment_of(const Accumulator& time) { return time.moment(); }
    static void go_back(Accumulator& time, Moment moment, const Settings& saved) {
        time.go_back(moment, saved);
    }
    static void follow_replay_back(Accumulator& time, double hz) { time.follow_replay_back(hz); }
    static Picture picture_of(const Accumulator& time) { return time.picture(); }
    static void show(Accumulator& time, Picture picture) { time.show(picture); }
    static void stand_at(Accumulator& time, Picture picture) { time.stand_at(picture); }
};

}  // namespace fixstep::detail
