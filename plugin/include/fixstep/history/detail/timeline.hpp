#pragma once

#include <memory>
#include <optional>

#include <fixstep/history/detail/states.hpp>
#include <fixstep/keep/detail/kept_values.hpp>
#include <fixstep/stepping/detail/moment.hpp>
#include <fixstep/stepping/detail/outside_forces.hpp>
#include <fixstep/stepping/detail/progress.hpp>

namespace fixstep::detail {

/// A History's states, and how the stepper's present stands to them. They are always of one try:
/// each is the parent of the next.
class Timeline {
public:
    enum class Present {
        held,       ///< It is one of the states.
        next,       ///< One substep has led to it from a state, and it isn't saved yet.
        midway,     ///< It is one of the states, but a callback may have left it otherwise.
        elsewhere,  ///< It is on another try, or after a reset.
    };

    explicit Timeline(double seconds) : states(seconds) {}

    [[nodiscard]] Present place_of(Moment moment, const Progress& progress) const;

    /// A substep starts from a state that is held.
    void begin_substep(const Progress& progress, OutsideForces forces);

    /// Adds the present, whose image is in `states.draft()`. If it throws, it changes nothing.
    void add(Moment moment, const Progress& progress, std::shared_ptr<const KeptValues> kept);

    States states;

private:
    std::optional<Progress> begun_;  // as the substep that isn't saved yet began
    OutsideForces forces_;           // of that substep
};

}  // namespace fixstep::detail
