#include <fixstep/detail/history/timeline.hpp>

#include <algorithm>
#include <cassert>
#include <cstdint>
#include <utility>

#include <fixstep/detail/forces/outside_forces.hpp>
#include <fixstep/detail/history/saved_game.hpp>
#include <fixstep/detail/history/states.hpp>
#include <fixstep/detail/history/substep_inputs.hpp>
#include <fixstep/detail/input/input_parts.hpp>
#include <fixstep/detail/loop/moment.hpp>
#include <fixstep/detail/loop/substep_kind.hpp>
#include <fixstep/detail/loop/take_physics.hpp>
#include <fixstep/input.hpp>
#include <fixstep/settings.hpp>

namespace fixstep::detail {

Timeline::Present Timeline::present() const {
    return states.holds(index_) ? present_ : Present::elsewhere;  // the cap may have taken it
}

void Timeline::begin_substep(OutsideForces forces, std::uint64_t fingerprint,
                             const Settings& settings) {
    assert(present() == Present::held);
    const States::Extras& saved = states.extras_at(index_);
    unsaved_inputs_ = SubstepInputs();
    unsaved_inputs_->forces = std::move(forces);
    unsaved_inputs_->follows_a_change = fingerprint != saved.fingerprint;
    if (!same_physics(settings, saved.settings)) {
        unsaved_inputs_->new_settings = settings;
    }
}

void Timeline::end_substep(SubstepKind kind) {
    const bool is_a_state = present_ == Present::held || present_ == Present::midway;
    present_ = is_a_state && unsaved_inputs_ ? Present::next : Present::elsewhere;
    if (unsaved_inputs_) {
        unsaved_inputs_->kind = kind;
    }
}

void Timeline::follow_reset() {
    present_ = Present::elsewhere;
}

void Timeline::follow_restore(Moment moment) {
    index_ = moment.index;
    if (!states.holds(index_) || states.extras_at(index_).id != moment.id) {
        present_ = Present::elsewhere;
    } else {
        present_ = moment.is_midway ? Present::midway : Present::held;
    }
}

void Timeline::add(Moment moment, double length, States::Extras extras) {
    extras.inputs = inputs_of_present(length, *extras.game);
    const bool follows = present() != Present::elsewhere && states.holds(moment.index - 1);
    states.add(moment.index, std::move(extras), follows);
    present_ = moment.is_midway ? Present::midway : Present::held;
    index_ = moment.index;
    unsaved_inputs_.reset();
}

SubstepInputs Timeline::inputs_of_present(double length, const SavedGame& game) const {
    const auto& kept = game.inputs();
    if (present() == Present::elsewhere) {
        SubstepInputs inputs;
        inputs.length = length;
        return inputs;
    }
    if (present() == Present::next) {
        SubstepInputs inputs = *unsaved_inputs_;
        inputs.length = length;
        for (Input* input : kept) {
            inputs.seen.push_back({input, parts_of(*input).seen});
        }
        return inputs;
    }

    // The state is saved anew, and may no longer keep each of its inputs alive.
    SubstepInputs inputs = states.extras_at(index_).inputs;
    const auto is_gone = [&](const SubstepInputs::Seen& seen) {
        return std::find(kept.begin(), kept.end(), seen.input) == kept.end();
    };
    inputs.seen.erase(std::remove_if(inputs.seen.begin(), inputs.seen.end(), is_gone),
                      inputs.seen.end());
    return inputs;
}

}  // namespace fixstep::detail
