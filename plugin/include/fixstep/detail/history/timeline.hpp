#pragma once

#include <cstdint>
#include <optional>

#include <fixstep/detail/forces/outside_forces.hpp>
#include <fixstep/detail/history/saved_game.hpp>
#include <fixstep/detail/history/states.hpp>
#include <fixstep/detail/history/substep_inputs.hpp>
#include <fixstep/detail/loop/moment.hpp>
#include <fixstep/detail/loop/substep_kind.hpp>
#include <fixstep/settings.hpp>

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

    [[nodiscard]] Present present() const;

    // What happens to the stepper.

    /// The present must be held. The rest is as the substep finds it.
    void begin_substep(OutsideForces forces, std::uint64_t fingerprint, const Settings& settings);
    void end_substep(SubstepKind kind);
    void follow_reset();
    void follow_restore(Moment moment);

    /// Adds the present, whose image is in `states.draft()`. It finds the inputs by itself, apart
    /// from the length of the last substep. If it throws, it changes nothing.
    void add(Moment moment, double length, States::Extras extras);

    States states;

private:
    [[nodiscard]] SubstepInputs inputs_of_present(double length, const SavedGame& game) const;

    Present present_ = Present::elsewhere;
    std::uint64_t index_ = 0;  // of the state that the present is, or comes from
    std::optional<SubstepInputs> unsaved_inputs_;  // of the substep that isn't saved yet
};

}  // namespace fixstep::detail
