#pragma once

#include <cstdint>
#include <type_traits>

#include <fixstep/elapsed.hpp>
#include <fixstep/frame.hpp>

namespace fixstep {

/// A cooldown, a lifetime or a repeat, in game time. Use it in place of a real clock such as
/// sf::Clock: it stops in a pause, and ends in the same substep at every frame rate.
///
///     fixstep::Timer cooldown(100ms);
///     cooldown.tick(substep);  // in every substep
///     if (firing && cooldown.done()) { shoot(); cooldown.restart(); }
class Timer {
public:
    /// Seconds, a std::chrono::duration or an sf::Time. With no time, it is always done. With
    /// infinity, it never is.
    explicit Timer(Elapsed period);

    /// This one doesn't compile. It says what to write.
    template <class Whole, std::enable_if_t<std::is_integral_v<Whole>, int> = 0>
    explicit Timer(Whole /*period*/) : Timer(Elapsed(detail::refuse_as_time<Whole>())) {}

    /// Call once in each substep. True if a period ends in it. Periods repeat, and never drift.
    bool tick(Substep substep);

    /// The same, for an update that has only the substep's `dt`.
    template <class Seconds, std::enable_if_t<std::is_floating_point_v<Seconds>, int> = 0>
    bool tick(Seconds dt) {
        return tick(Substep{0, static_cast<float>(Elapsed(dt).seconds())});
    }

    /// Whether a whole period has passed since the start.
    [[nodiscard]] bool done() const { return period_ == 0 || periods_ > 0; }

    /// Game time since the start.
    [[nodiscard]] double seconds() const {
        return earlier_ + static_cast<double>(ticks_) * length_;
    }

    /// If the period ended inside the last substep, the next one starts at that moment. So a gun
    /// keeps its exact rate, also between whole substeps.
    void restart();

private:
    double period_;
    double periods_ = 0;  // that have ended

    // Counted and not summed, so that rounding doesn't add up.
    float dt_ = 0;
    double length_ = 0;  // what dt_ stands for
    std::uint64_t ticks_ = 0;
    double earlier_ = 0;  // seconds, in substeps of other lengths
};

}  // namespace fixstep
