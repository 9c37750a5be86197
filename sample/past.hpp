#pragma once

// How a pane goes back in time.

#include <chrono>
#include <deque>

#include "scenes/scene.hpp"

#if FIXSTEP_BOX2D_VERSION != 31
#include <fixstep/history.hpp>
#include <fixstep/keep.hpp>
#endif

namespace spikes {

inline constexpr std::chrono::seconds longest_rewind{8};

#if FIXSTEP_BOX2D_VERSION == 31

inline constexpr bool can_rewind = false;

/// Box2D 3.1 can't go back, so these do nothing.
struct FixedPast {
    FixedPast(fixstep::Stepper& /*physics*/, Scene& /*scene*/, fixstep::Input& /*input*/) {}
    static void rewind(std::chrono::nanoseconds /*elapsed*/) {}
};

struct DirectPast {
    explicit DirectPast(Scene& /*scene*/) {}
    static void save() {}
    static void rewind(std::chrono::nanoseconds /*elapsed*/) {}
};

#else

inline constexpr bool can_rewind = true;

/// With a stepper, a History does it all. The input is kept, so a replay that is saved goes back
/// too.
struct FixedPast : fixstep::History {
    FixedPast(fixstep::Stepper& physics, Scene& scene, fixstep::Input& input)
        : History(physics, longest_rewind,
                  [&](fixstep::Keep& keep) { keep(scene.rules(), input); }) {}
};

/// For a pane that steps the world itself: a checkpoint after each frame, 60 a second at most.
class DirectPast {
public:
    explicit DirectPast(Scene& scene) : scene_(&scene), idle_(scene.world().get()) { save(); }

    void save() {
        shown_ = scene_->time();
        if (!moments_.empty() && shown_ < moments_.back().time() + 1.0 / 61) {
            return;
        }
        moments_.push_back({fixstep::Checkpoint(idle_), scene_->rules()});
        while (moments_.front().time() <
               shown_ - std::chrono::duration<double>(longest_rewind).count()) {
            moments_.pop_front();
        }
    }

    void rewind(std::chrono::nanoseconds elapsed) {
        shown_ -= std::chrono::duration<double>(elapsed).count();
        while (moments_.size() > 1 && moments_.back().time() > shown_ + 1e-3) {
            moments_.pop_back();
        }
        moments_.back().world.restore(idle_);
        scene_->rules() = moments_.back().rules;
    }

private:
    struct Moment {
        fixstep::Checkpoint world;
        Rules rules;

        [[nodiscard]] double time() const { return rules.time.current(); }
    };

    Scene* scene_;
    fixstep::Stepper idle_;  // never steps; a checkpoint needs one
    std::deque<Moment> moments_;
    double shown_ = 0;
};

#endif

}  // namespace spikes
